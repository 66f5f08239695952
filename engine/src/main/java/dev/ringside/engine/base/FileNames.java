package dev.ringside.engine.base;

import java.util.regex.Pattern;

/** What a file may be called on every system. */
public final class FileNames {
  /** Letters of any script, with nothing that a file system minds or hides. */
  private static final Pattern NAME =
      Pattern.compile("[\\p{L}\\p{N}]([\\p{L}\\p{M}\\p{N} _.-]{0,48}[\\p{L}\\p{M}\\p{N}])?");

  private FileNames() {}

  /** Whether a cluster or a checkpoint may be called so. */
  public static boolean isName(String name) {
    return NAME.matcher(name).matches() && !isDevice(name);
  }

  /** Windows takes a file of such a name for a device, whatever follows its first dot. */
  public static boolean isDevice(String name) {
    return name.matches("(?is)(con|prn|aux|nul|com[0-9]|lpt[0-9]) *(\\..*)?");
  }
}
