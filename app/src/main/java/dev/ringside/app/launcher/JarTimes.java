package dev.ringside.app.launcher;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;

/**
 * The JVM uses a package's start-up cache only while the jars have the modification time that they
 * were trained with. A Windows installer or a plain copy loses it, so the first start puts it back.
 */
final class JarTimes {
  private JarTimes() {}

  static void restore() {
    Long trained = Long.getLong("ringside.jarTime");
    if (trained == null) {
      return;
    }
    FileTime time = FileTime.fromMillis(trained);
    Path first = Path.of(System.getProperty("java.class.path").split(File.pathSeparator, 2)[0]);
    try {
      if (!Files.getLastModifiedTime(first).equals(time)) {
        try (DirectoryStream<Path> jars =
            Files.newDirectoryStream(requireNonNull(first.getParent()), "*.jar")) {
          for (Path jar : jars) {
            Files.setLastModifiedTime(jar, time);
          }
        }
      }
    } catch (IOException notOurs) {
      // It starts more slowly, and that is all.
    }
  }
}
