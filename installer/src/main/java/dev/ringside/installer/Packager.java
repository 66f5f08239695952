package dev.ringside.installer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Builds the packages for this system. Its arguments are the checkout's folder and the version. */
public final class Packager {
  private Packager() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Path checkout = Path.of(args[0]).toAbsolutePath().normalize();
    Path target = checkout.resolve("installer/target");
    AppImage app =
        new AppImage(OperatingSystem.current(), checkout, target.resolve("work"), args[1]);
    emptyFolder(app.work());
    Path image = app.build();
    List<Path> packages =
        switch (app.system()) {
          case LINUX ->
              List.of(
                  new PortableArchive(app, image, target).build(),
                  new DebianPackage(app, image, target).build());
          case WINDOWS -> List.of(new NativeInstaller(app, image, target).msi());
          case MAC -> List.of(new NativeInstaller(app, image, target).dmg());
        };
    packages.forEach(file -> System.out.println("Built " + file));
  }

  private static void emptyFolder(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> paths = Files.walk(folder)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          // Windows refuses to delete jpackage's read-only launchers.
          if (path.toString().endsWith(".exe")) {
            Files.setAttribute(path, "dos:readonly", false);
          }
          Files.delete(path);
        }
      }
    }
    Files.createDirectories(folder);
  }
}
