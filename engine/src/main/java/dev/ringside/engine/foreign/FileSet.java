package dev.ringside.engine.foreign;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.env.DiskMessage;
import dev.ringside.engine.language.Message;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The files of one SSTable, which differ only in the last part of their names.
 *
 * @param prefix such as {@code nb-1-big}
 * @param version two letters
 */
public record FileSet(Disk disk, Path folder, String prefix, String version) {
  private static final Pattern NAME =
      Pattern.compile("(([a-z]{2})-[0-9a-z_]+-([a-z]+))-([^-]+\\.\\w+)");
  private static final Pattern BEFORE_3 =
      Pattern.compile(".*\\b[j-l][a-z]-\\d+-(big-)?\\w+\\.\\w+");
  private static final Set<String> KNOWN =
      Set.of(
          "ma-big", "mb-big", "mc-big", "md-big", "me-big", "na-big", "nb-big", "oa-big", "da-bti");

  /**
   * From any one of them. Throws a {@link DiskException} if its name is of no format that is read.
   */
  public static FileSet of(Disk disk, Path file) {
    String name = String.valueOf(file.getFileName());
    Matcher parts = NAME.matcher(name);
    if (!disk.exists(file)) {
      throw unreadable(file, ForeignMessage.NO_FILE.of());
    } else if (BEFORE_3.matcher(name).matches()) {
      throw unreadable(file, ForeignMessage.TOO_OLD.of());
    } else if (!parts.matches()) {
      throw unreadable(file, ForeignMessage.BAD_NAME.of());
    }
    String format = parts.group(2) + "-" + parts.group(3);
    if (!KNOWN.contains(format)) {
      throw unreadable(file, ForeignMessage.OTHER_FORMAT.of(format));
    }
    return new FileSet(
        disk, requireNonNull(file.toAbsolutePath().getParent()), parts.group(1), parts.group(2));
  }

  static DiskException unreadable(Path file, Message reason) {
    return DiskException.failed(DiskMessage.CANNOT_READ, file, reason, null);
  }

  public Path data() {
    return path("Data.db");
  }

  Path path(String component) {
    return folder.resolve(prefix + "-" + component);
  }

  boolean has(String component) {
    return disk.exists(path(component));
  }

  /** The path of a component that must be there. */
  Path need(String component) {
    if (!has(component)) {
      throw unreadable(data(), ForeignMessage.INCOMPLETE.of(prefix + "-" + component));
    }
    return path(component);
  }

  boolean isBti() {
    return version.equals("da");
  }

  /** Whether it has what that version of the big format brought. Bti came after them all. */
  boolean isSince(String first) {
    return isBti() || version.compareTo(first) >= 0;
  }
}
