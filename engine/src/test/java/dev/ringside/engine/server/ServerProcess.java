package dev.ringside.engine.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.engine.runtime.Ringside;
import java.io.IOException;
import java.nio.file.Path;

/**
 * A cluster served by a process of its own, so that a test can give it a small heap, or kill it.
 */
public final class ServerProcess implements AutoCloseable {
  private final Process process;
  private final int port;

  public ServerProcess(Path folder, String heap) throws IOException {
    process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + heap,
                "-XX:+UseSerialGC",
                "-XX:+ExitOnOutOfMemoryError",
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow",
                "-cp",
                System.getProperty("java.class.path"),
                ServerProcess.class.getName(),
                folder.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    port = Integer.parseInt(process.inputReader(UTF_8).readLine());
  }

  /** It ends when its parent does. */
  public static void main(String[] arguments) throws IOException {
    try (Ringside ringside = Ringside.at(Path.of(arguments[0])).start()) {
      System.out.println(ServedCluster.openPorts(ringside));
      System.in.readAllBytes();
    }
  }

  public int port() {
    return port;
  }

  public long pid() {
    return process.pid();
  }

  /** As kill -9 does. */
  public void kill() {
    process.destroyForcibly().onExit().join();
  }

  @Override
  public void close() {
    kill();
  }
}
