package dev.ringside.app.bench;

import java.nio.file.Path;

/** One interface through which a user reaches a cluster. */
public interface Way extends AutoCloseable {
  /** Runs the whole script, or throws. Gives the last row of the last answer, as text. */
  String run(String script) throws Exception;

  /** Whether it has the shell's commands, such as FILL and RUN WORKLOAD. */
  default boolean hasCommands() {
    return true;
  }

  /** Runs what is not timed, which may have the shell's commands. */
  default void prepare(String script) throws Exception {
    run(script);
  }

  /** A way that can leave its cluster for Cassandra's own files. A server cannot. */
  interface Mounting extends Way {
    void mount(Path sstables) throws Exception;
  }

  @Override
  void close();
}
