package dev.ringside.engine.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.engine.runtime.ExitHook;
import dev.ringside.engine.runtime.Ringside;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.spi.ToolProvider;

/**
 * A cluster served by a process of its own, so that a test can give it a small heap, or kill it.
 */
public final class ServerProcess implements AutoCloseable {
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  private static final int FILL = 'F';

  private static Object[] ballast = {};

  private final Process process;
  private final int port;

  /** It ends at the first OutOfMemoryError. */
  public ServerProcess(Path folder, String heap) throws IOException {
    this(folder, List.of(), "-Xmx" + heap, "-XX:+ExitOnOutOfMemoryError");
  }

  static ServerProcess survivingErrors(Path folder, String... options) throws IOException {
    return new ServerProcess(folder, List.of(), options);
  }

  /** It runs from a jar, as users' does: a class in a folder takes a descriptor to load. */
  static ServerProcess withDescriptors(Path folder, int limit) throws IOException {
    String jar = folder.resolve("engine.jar").toString();
    ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(System.out, System.err, "-c0f", jar, "-C", "target/classes", ".");
    return new ServerProcess(
        folder,
        List.of("sh", "-c", "ulimit -n " + limit + " && exec \"$@\"", "sh"),
        "-Xmx256m",
        "-cp",
        jar + File.pathSeparator + CLASS_PATH);
  }

  private ServerProcess(Path folder, List<String> launcher, String... options) throws IOException {
    List<String> command = new ArrayList<>(launcher);
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "-XX:+UseSerialGC",
            "--enable-native-access=ALL-UNNAMED",
            "--sun-misc-unsafe-memory-access=allow",
            "-cp",
            CLASS_PATH));
    command.addAll(List.of(options));
    command.addAll(List.of(ServerProcess.class.getName(), folder.toString()));
    process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    port = Integer.parseInt(process.inputReader(UTF_8).readLine());
  }

  /** It ends when its parent does. */
  public static void main(String[] arguments) throws IOException {
    try (Ringside ringside = Ringside.at(Path.of(arguments[0])).start()) {
      ExitHook.closing(ringside);
      System.out.println(ServedCluster.openPorts(ringside));
      List<FileChannel> hoard = new ArrayList<>();
      for (int order; (order = System.in.read()) >= 0; ) {
        if (order == FILL) {
          takeAllMemory();
        } else if (hoard.isEmpty()) {
          takeAllDescriptors(Path.of(arguments[0], "catalog"), hoard);
        } else {
          while (!hoard.isEmpty()) {
            hoard.removeLast().close();
          }
        }
        System.out.println(hoard.size());
      }
    }
  }

  /** It says so once nothing fits, and goes on taking whatever comes free. */
  private static void takeAllMemory() throws IOException {
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    byte[] full = "full\n".getBytes(UTF_8);
    out.write(full, 0, 0);
    for (int size = 1 << 16, failures = 0; ; ) {
      try {
        Object[] more = new Object[size];
        more[0] = ballast;
        ballast = more;
      } catch (OutOfMemoryError noRoom) {
        if (size > 1) {
          size /= 16;
        } else if (++failures == 3) {
          out.write(full);
        }
      }
    }
  }

  /** Another part of the process takes all of the heap, and keeps it. */
  void fillHeap() throws IOException {
    process.getOutputStream().write(FILL);
    process.getOutputStream().flush();
    process.inputReader(UTF_8).readLine();
    // A signal that comes before the fallback's thread has had its turn is lost, as the manual
    // says.
    for (int tries = 0; tries < 600 && catchesSigterm(); tries++) {
      LockSupport.parkNanos(100_000_000);
    }
  }

  private boolean catchesSigterm() throws IOException {
    Path status = Path.of("/proc", Long.toString(pid()), "status");
    return Files.exists(status)
        && Files.readAllLines(status).stream()
            .filter(line -> line.startsWith("SigCgt:"))
            .anyMatch(line -> new BigInteger(line.substring(7).strip(), 16).testBit(14));
  }

  private static void takeAllDescriptors(Path file, List<FileChannel> hoard) {
    try {
      while (true) {
        hoard.add(FileChannel.open(file));
      }
    } catch (IOException noneLeft) {
      // That was all of them.
    }
  }

  /** Another part of the process takes every free descriptor, or gives them back. */
  int toggleHoarding() throws IOException {
    process.getOutputStream().write('\n');
    process.getOutputStream().flush();
    return Integer.parseInt(process.inputReader(UTF_8).readLine());
  }

  /** Sends SIGTERM, and gives the exit status. */
  int terminate() {
    process.toHandle().destroy();
    return process.onExit().orTimeout(1, TimeUnit.MINUTES).join().exitValue();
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
