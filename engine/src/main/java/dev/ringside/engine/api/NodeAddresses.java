package dev.ringside.engine.api;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.TopologyMessage;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where drivers reach the nodes. Most drivers tell nodes apart by address alone, so node N has
 * 127.0.0.N, and all have one port. Node N also answers on 127.0.0.1, at that port + N - 1, which
 * is all that it has on a system without the other loopback addresses.
 *
 * @param hasOwnAddress whether this system has a node's 127.0.0.N
 */
public record NodeAddresses(int port, Predicate<NodeId> hasOwnAddress, Listening listening) {
  private static final NodeId FIRST = new NodeId(1);

  /** The command adds more addresses than are needed now, for nodes that join later. */
  private static final int SPARE_ADDRESSES = 8;

  public NodeAddresses(int port, Predicate<NodeId> hasOwnAddress) {
    this(port, hasOwnAddress, Listening.NOWHERE);
  }

  /** For a client that knows the cluster by that address, or with null by loopback. */
  public InetSocketAddress advertised(NodeId node, @Nullable InetAddress knownAs) {
    return knownAs == null
        ? advertised(node)
        : new InetSocketAddress(knownAs, shared(node).getPort());
  }

  /** The one that the system tables and events give on loopback. */
  public InetSocketAddress advertised(NodeId node) {
    return hasOwnAddress.test(node) ? node.at(checked(port)) : shared(node);
  }

  public List<InetSocketAddress> all(NodeId node) {
    return Stream.concat(Stream.of(advertised(node)), everywhere(shared(node)).stream())
        .distinct()
        .toList();
  }

  /** That address, and its port at each address beyond loopback. */
  public List<InetSocketAddress> everywhere(InetSocketAddress loopback) {
    return Stream.concat(
            Stream.of(loopback),
            listening.addresses().stream()
                .map(address -> new InetSocketAddress(address, loopback.getPort())))
        .distinct()
        .toList();
  }

  /** Open even while every node is stopped. */
  public InetSocketAddress lab() {
    return FIRST.at(checked(port - 1));
  }

  /** As a user writes it, such as 127.0.0.2:9042. */
  public static String text(InetSocketAddress address) {
    return address.getAddress().getHostAddress() + ":" + address.getPort();
  }

  /** The macOS command that gives each node its address; empty if each has it. */
  public Optional<String> commandForMissing(Collection<NodeId> nodes) {
    return nodes.stream()
        .filter(hasOwnAddress.negate())
        .max(NodeId::compareTo)
        .map(highest ->
            "for n in $(seq 2 %d); do sudo ifconfig lo0 alias 127.0.0.$n up; done"
                .formatted(Math.min(highest.number() + SPARE_ADDRESSES, NodeId.MAX_NUMBER)));
  }

  private InetSocketAddress shared(NodeId node) {
    return FIRST.at(checked(port + node.number() - 1));
  }

  private static int checked(int port) {
    if (port < 1 || port > 65_535) {
      throw CqlException.invalid(TopologyMessage.BAD_PORT.of(port));
    }
    return port;
  }
}
