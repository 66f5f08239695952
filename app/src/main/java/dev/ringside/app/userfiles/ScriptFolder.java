package dev.ringside.app.userfiles;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;

/**
 * The scripts in a folder and below it. Hidden folders and links to folders are passed over.
 *
 * @param files relative to the root, in order of name
 * @param cut whether there were more entries than are looked at
 */
public record ScriptFolder(Path root, List<Path> files, boolean cut) {
  public static final int MOST_ENTRIES = 100_000;
  public static final int MOST_MATCHES = 500;
  private static final int LONGEST_SHOWN = 200;
  private static final Pattern SCRIPT = Pattern.compile("(?i).*\\.(cql|sql)");

  /** The line is counted from 1. */
  public record Match(Path file, int line, String text) {}

  /** The unread files are those that could not be searched. */
  public record Found(List<Match> matches, List<Path> unread) {}

  public interface Reader {
    String read(Path file) throws IOException;
  }

  public static ScriptFolder read(Path folder) throws IOException {
    // The walk follows no link, not even if the folder itself is one.
    Path root = folder.toRealPath();
    Walk walk = new Walk(root);
    Files.walkFileTree(root, walk);
    walk.files.sort(Comparator.comparing(Path::toString, String.CASE_INSENSITIVE_ORDER));
    return new ScriptFolder(root, List.copyOf(walk.files), walk.entries > MOST_ENTRIES);
  }

  /**
   * The first lines that hold the text in any letter case. A file whose name holds it matches too.
   */
  public Found search(String text, Reader reader, BooleanSupplier superseded) {
    String wanted = text.toLowerCase(Locale.ROOT);
    List<Match> matches = new ArrayList<>();
    List<Path> unread = new ArrayList<>();
    for (Path file : files) {
      if (matches.size() == MOST_MATCHES || superseded.getAsBoolean()) {
        break;
      }
      int before = matches.size();
      try {
        List<String> lines = reader.read(root.resolve(file)).lines().toList();
        for (int i = 0; i < lines.size() && matches.size() < MOST_MATCHES; i++) {
          int at = lines.get(i).toLowerCase(Locale.ROOT).indexOf(wanted);
          if (at >= 0) {
            matches.add(new Match(file, i + 1, excerpt(lines.get(i), at)));
          }
        }
      } catch (IOException _) {
        unread.add(file);
      }
      if (matches.size() == before && file.toString().toLowerCase(Locale.ROOT).contains(wanted)) {
        matches.add(new Match(file, 1, ""));
      }
    }
    return new Found(matches, unread);
  }

  /** It begins a little before the match, which a narrow list would otherwise cut off. */
  private static String excerpt(String line, int at) {
    int from = Math.clamp(at - 16, 0, line.length());
    String part = line.substring(from, Math.min(line.length(), from + LONGEST_SHOWN)).strip();
    return line.substring(0, from).isBlank() ? part : "…" + part;
  }

  private static final class Walk extends SimpleFileVisitor<Path> {
    private final Path root;
    private final List<Path> files = new ArrayList<>();
    private int entries;

    Walk(Path root) {
      this.root = root;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
      return !folder.equals(root) && String.valueOf(folder.getFileName()).startsWith(".")
          ? FileVisitResult.SKIP_SUBTREE
          : counted();
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
      if (SCRIPT.matcher(String.valueOf(file.getFileName())).matches()
          && Files.isRegularFile(file)) {
        files.add(root.relativize(file));
      }
      return counted();
    }

    /** A folder below the root that may not be read has no scripts for this user. */
    @Override
    public FileVisitResult visitFileFailed(Path file, IOException cause) throws IOException {
      if (file.equals(root)) {
        throw cause;
      }
      return counted();
    }

    private FileVisitResult counted() {
      return ++entries > MOST_ENTRIES ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
    }
  }
}
