package dev.ringside.app.ui.frame.kit;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * The system's file choosers. Each starts in its file's folder, or else where the last one ended.
 */
public final class Choosers {
  private static @Nullable File lastFolder;

  private Choosers() {}

  public static Optional<Path> toOpen(Window owner, File likely, ExtensionFilter... kinds) {
    return noted(Stream.ofNullable(chooser(likely, kinds).showOpenDialog(owner))).stream()
        .findFirst();
  }

  public static Optional<Path> folder(Window owner) {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setInitialDirectory(lastFolder != null && lastFolder.isDirectory() ? lastFolder : null);
    return noted(Stream.ofNullable(chooser.showDialog(owner))).stream().findFirst();
  }

  /** A file of that name where the last chooser ended, or else in the user's home. */
  public static String suggest(String name) {
    return new File(
            lastFolder == null ? new File(System.getProperty("user.home")) : lastFolder, name)
        .toString();
  }

  static List<Path> severalToOpen(Window owner, ExtensionFilter... kinds) {
    return noted(
        Stream.ofNullable(chooser(new File(""), kinds).showOpenMultipleDialog(owner))
            .flatMap(List::stream));
  }

  public static Optional<Path> toSave(Window owner, File suggested, ExtensionFilter... kinds) {
    return noted(
            Stream.ofNullable(chooser(suggested, kinds).showSaveDialog(owner))
                .map(file -> withEnding(file, suggested)))
        .stream()
        .findFirst();
  }

  /**
   * GTK adds no ending to a bare name, and its filter then hides the file. It has not asked about
   * replacing a file of the longer name, so such a file is left alone.
   */
  static File withEnding(File chosen, File suggested) {
    File longer = new File(chosen + suggested.getName().replaceFirst("^.*?(\\.\\w+)?$", "$1"));
    return chosen.getName().contains(".") || chosen.exists() || longer.exists() ? chosen : longer;
  }

  static FileChooser chooser(File likely, ExtensionFilter... kinds) {
    FileChooser chooser = new FileChooser();
    chooser.getExtensionFilters().addAll(kinds);
    chooser.setInitialFileName(likely.getName());
    Stream.of(likely.getParentFile(), lastFolder)
        .filter(folder -> folder != null && folder.isDirectory())
        .findFirst()
        .ifPresent(chooser::setInitialDirectory);
    return chooser;
  }

  static List<Path> noted(Stream<File> chosen) {
    List<File> files = chosen.toList();
    files.forEach(file -> lastFolder = file.getParentFile());
    return files.stream().map(File::toPath).toList();
  }
}
