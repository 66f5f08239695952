package dev.ringside.app.ui.workbench.folder;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;

/** The files that were opened or saved last, newest first, kept in one setting. */
record RecentFiles(StringProperty setting) {
  private static final int MOST = 12;

  List<Path> all() {
    return setting.get().lines().map(Path::of).toList();
  }

  void add(Path file) {
    setting.set(
        Stream.concat(Stream.of(file.toAbsolutePath().normalize()), all().stream())
            .distinct()
            .limit(MOST)
            .map(Path::toString)
            .collect(joining("\n")));
  }
}
