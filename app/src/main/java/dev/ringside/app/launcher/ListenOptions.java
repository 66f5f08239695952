package dev.ringside.app.launcher;

import dev.ringside.app.text.StartFailure;
import dev.ringside.app.text.StartMessage;
import dev.ringside.engine.api.Listening;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.topology.NodeId;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that open a cluster's ports to other machines. */
final class ListenOptions {
  @Option(
      names = "--listen",
      paramLabel = "ADDRESS",
      description =
          "Also listen at this IPv4 address, or with 0.0.0.0 at all. Node N has the port P + N - 1 there.")
  private @Nullable String listen;

  @Option(
      names = "--advertise",
      paramLabel = "ADDRESS",
      description = "The address that clients from there are given for the nodes.")
  private @Nullable String advertise;

  @Option(
      names = "--allow-remote-lab",
      description = "Take lab statements from there with no login.")
  private boolean allowsLab;

  Listening listening() throws StartFailure {
    if (listen == null) {
      if (advertise != null || allowsLab) {
        throw new StartFailure(StartMessage.NEEDS_LISTEN.of());
      }
      return Listening.NOWHERE;
    }
    InetAddress given = address("--listen", listen);
    return new Listening(
        given.isAnyLocalAddress()
            ? ofThisMachine()
            : given.equals(new NodeId(1).at(0).getAddress()) ? List.of() : List.of(given),
        advertise == null ? null : address("--advertise", advertise),
        allowsLab);
  }

  private static InetAddress address(String option, String text) throws StartFailure {
    try {
      return Inet4Address.ofLiteral(text);
    } catch (IllegalArgumentException e) {
      throw new StartFailure(StartMessage.NO_ADDRESS.of(option, text), e);
    }
  }

  /** One socket for all addresses would take the ports of the nodes' own loopback addresses too. */
  private static List<InetAddress> ofThisMachine() throws StartFailure {
    try {
      return NetworkInterface.networkInterfaces()
          .flatMap(NetworkInterface::inetAddresses)
          .filter(address -> address instanceof Inet4Address && !address.isLoopbackAddress())
          .toList();
    } catch (SocketException e) {
      throw new StartFailure(Message.of(e), e);
    }
  }
}
