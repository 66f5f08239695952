package dev.ringside.app.core;

/** The loopback ports on which drivers reach the nodes. Both methods wait. */
public interface DriverPorts {
  int DEFAULT = 9042;

  /** Node N listens on {@code first + N - 1}. */
  void open(int first) throws StartFailure;

  void close();
}
