package dev.ringside.engine.base;

/** Cassandra's consistency levels. */
public enum Consistency {
  ANY(0),
  ONE(1),
  TWO(2),
  THREE(3),
  QUORUM(4),
  ALL(5),
  LOCAL_QUORUM(6),
  EACH_QUORUM(7),
  SERIAL(8),
  LOCAL_SERIAL(9),
  LOCAL_ONE(10);

  private final int code;

  Consistency(int code) {
    this.code = code;
  }

  /** Its number in the native protocol. */
  public int code() {
    return code;
  }

  public boolean isSerial() {
    return this == SERIAL || this == LOCAL_SERIAL;
  }

  /** Whether only replicas in the coordinator's datacenter count. */
  public boolean isLocal() {
    return this == LOCAL_ONE || this == LOCAL_QUORUM || this == LOCAL_SERIAL;
  }
}
