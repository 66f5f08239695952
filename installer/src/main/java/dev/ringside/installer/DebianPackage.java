package dev.ringside.installer;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Packs the app image with dpkg-deb. jpackage's own .deb would copy the jars, which voids the
 * start-up cache, and its install script fails on a system with no desktop menu.
 */
record DebianPackage(Path checkout, Path work) {
  Path build(Path image, String version, Path target) throws IOException, InterruptedException {
    Files.move(image, place("opt/ringside"));
    copy("installer/src/main/linux/ringside", "opt/ringside/bin/ringside");
    copy("scripts/utf8-locale.sh", "opt/ringside/lib/utf8-locale.sh");
    copy("installer/src/main/linux/ringside.desktop", "usr/share/applications/ringside.desktop");
    copy(AppImage.ICON, "usr/share/icons/hicolor/256x256/apps/ringside.png");
    copy("LICENSE", "usr/share/doc/ringside/copyright");
    Files.createSymbolicLink(place("usr/bin/ringside"), Path.of("/opt/ringside/bin/ringside"));

    String architecture = new Command("dpkg", "--print-architecture").run();
    String kibibytes = new Command("du", "-sk", root()).run().replaceFirst("\\s.*", "");
    Files.writeString(
        place("DEBIAN/control"),
        Files.readString(checkout.resolve("installer/src/main/linux/control"))
            .replace("@VERSION@", version)
            .replace("@ARCHITECTURE@", architecture)
            .replace("@KIBIBYTES@", kibibytes));

    Path deb = target.resolve("ringside_" + version + "_" + architecture + ".deb");
    new Command("chmod", "-R", "u+w,go=rX", root()).run();
    new Command("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root(), deb).run();
    return deb;
  }

  private void copy(String source, String installed) throws IOException {
    Files.copy(checkout.resolve(source), place(installed), COPY_ATTRIBUTES);
  }

  private Path place(String installed) throws IOException {
    Path path = root().resolve(installed);
    Files.createDirectories(path.getParent());
    return path;
  }

  private Path root() {
    return work.resolve("deb");
  }
}
