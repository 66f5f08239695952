package dev.ringside.app.labfile;

import dev.ringside.app.text.VisibleText;
import dev.ringside.app.userfiles.FileFailure;
import java.util.Map;
import java.util.regex.Pattern;

/** The names and the bounds of a lab file, which is a ZIP archive. */
final class LabFormat {
  static final String MARK = "ringside-lab";
  static final String VERSION = "1";
  static final String CLUSTER = "cluster/";
  static final String SCRIPTS = "scripts/";

  private static final int MOST_GIGABYTES = 4;
  private static final int MOST_PARTS = 100_000;
  private static final int MOST_SCRIPTS = 100;
  private static final int MOST_SCRIPT_MEGABYTES = 20;

  /** For the files of the cluster that have a name, which are read into memory whole. */
  private static final int MOST_NAMED_MEGABYTES = 64;

  private static final Pattern NUMBERED = Pattern.compile("cluster/timeline/[0-9]{1,18}");
  private static final Pattern NAMED =
      Pattern.compile(MARK + "|cluster/(activity|settings|timeline/index|timeline/rewind)");
  private static final Pattern SCRIPT =
      Pattern.compile("scripts/[0-9]{1,3}-([^/\\\\\\p{Cc}\\p{Cf}]{1,200})");

  private LabFormat() {}

  static String nameOf(int number, Script script) {
    String title =
        script.title().replaceAll("[/\\\\\\p{Cc}\\p{Cf}]", "_").replaceFirst("^(.{200}).+", "$1");
    return SCRIPTS + number + "-" + (title.isEmpty() ? "script.cql" : title);
  }

  static String titleOf(String name) {
    return name.substring(name.indexOf('-') + 1);
  }

  /**
   * Throws unless parts of these names and sizes may make a lab. No such name leaves its folder.
   */
  static void check(Map<String, Long> sizes) throws FileFailure {
    double all = 0;
    double scriptBytes = 0;
    int scripts = 0;
    for (Map.Entry<String, Long> part : sizes.entrySet()) {
      String name = part.getKey();
      all += part.getValue();
      if (SCRIPT.matcher(name).matches()) {
        scripts++;
        scriptBytes += part.getValue();
      } else if (!NUMBERED.matcher(name).matches() && !NAMED.matcher(name).matches()) {
        throw new FileFailure(LabFileMessage.FOREIGN_PART.of(VisibleText.line(name)));
      } else if (!NUMBERED.matcher(name).matches()
          && part.getValue() > MOST_NAMED_MEGABYTES * 1e6) {
        throw new FileFailure(LabFileMessage.PART_TOO_LARGE.of(name, MOST_NAMED_MEGABYTES));
      }
    }
    if (all > MOST_GIGABYTES * 1e9 || sizes.size() > MOST_PARTS) {
      throw new FileFailure(LabFileMessage.TOO_LARGE.of(MOST_GIGABYTES, MOST_PARTS));
    } else if (scripts > MOST_SCRIPTS || scriptBytes > MOST_SCRIPT_MEGABYTES * 1e6) {
      throw new FileFailure(
          LabFileMessage.TOO_MANY_SCRIPTS.of(MOST_SCRIPTS, MOST_SCRIPT_MEGABYTES));
    }
  }
}
