package dev.ringside.installer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** Builds the package for this system. Its arguments are the checkout's folder and the version. */
public final class Packager {
  private Packager() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    if (!System.getProperty("os.name").equals("Linux")) {
      throw new IOException("The package is a .deb, so it must be built on Linux.");
    }
    Path checkout = Path.of(args[0]).normalize();
    String version = args[1];
    Path target = checkout.resolve("installer/target");
    Path work = target.resolve("work");
    emptyFolder(work);
    Path image = new AppImage(checkout, work).build(version);
    System.out.println("Built " + new DebianPackage(checkout, work).build(image, version, target));
  }

  private static void emptyFolder(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> paths = Files.walk(folder)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
    Files.createDirectories(folder);
  }
}
