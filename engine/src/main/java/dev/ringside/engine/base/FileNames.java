package dev.ringside.engine.base;

/** What a file may be called on every system. */
public final class FileNames {
  private FileNames() {}

  /** Windows takes a file of such a name for a device, whatever follows its first dot. */
  public static boolean isDevice(String name) {
    return name.matches("(?is)(con|prn|aux|nul|com[0-9]|lpt[0-9]) *(\\..*)?");
  }
}
