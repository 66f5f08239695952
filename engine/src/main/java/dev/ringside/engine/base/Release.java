package dev.ringside.engine.base;

/** The Cassandra release that the engine answers as. */
public final class Release {
  public static final String CASSANDRA = "5.0.9";

  private Release() {}
}
