package dev.ringside.engine.api;

import java.net.InetAddress;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a cluster listens beyond loopback. At each address, node N has the cluster's port + N - 1.
 *
 * @param advertised the address that clients from there are given for the nodes; null for the one
 *     that each has reached
 * @param allowsLab whether they may run lab statements while login is off
 */
public record Listening(
    List<InetAddress> addresses, @Nullable InetAddress advertised, boolean allowsLab) {
  public static final Listening NOWHERE = new Listening(List.of(), null, false);
}
