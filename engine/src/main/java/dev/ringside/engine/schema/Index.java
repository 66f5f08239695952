package dev.ringside.engine.schema;

import dev.ringside.engine.base.Bytes;
import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * A secondary index.
 *
 * @param id new for each CREATE INDEX
 * @param isSai whether it is a storage-attached index, rather than one of the legacy kind
 * @param options as the schema tables show them, with {@code target} and any {@code class_name}
 */
public record Index(
    UUID id,
    String name,
    int columnId,
    IndexTarget target,
    boolean isSai,
    SortedMap<String, String> options) {
  private static final Pattern ACCENTS = Pattern.compile("(?<=\\p{IsLatin})\\p{M}+");

  /** Letters that have no decomposition, each followed by its spelling in ASCII. */
  private static final List<String> SPELLINGS =
      List.of(
          "ÆAE", "æae", "ŒOE", "œoe", "ßss", "ØO", "øo", "ĐD", "đd", "ÐD", "ðd", "ŁL", "łl", "ÞTH",
          "þth", "ĦH", "ħh", "ıi", "ŦT", "ŧt", "‘'", "’'", "“\"", "”\"", "–-", "—-");

  public Index {
    options = Collections.unmodifiableSortedMap(new TreeMap<>(options));
  }

  /** Whether {@link #normalize} may change a value. */
  public boolean normalizes() {
    return isSai
        && (!flag("case_sensitive", true) || flag("normalize", false) || flag("ascii", false));
  }

  /** The form in which a value is indexed and looked up. */
  public byte[] normalize(byte[] value) {
    if (!normalizes()) {
      return value;
    }
    String text = Bytes.toText(value);
    if (!flag("case_sensitive", true)) {
      text = text.toLowerCase(Locale.ROOT);
    }
    if (flag("normalize", false)) {
      text = Normalizer.normalize(text, Normalizer.Form.NFC);
    }
    return Bytes.ofText(flag("ascii", false) ? foldToAscii(text) : text);
  }

  private static String foldToAscii(String text) {
    String bare = ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD)).replaceAll("");
    for (String spelling : SPELLINGS) {
      bare = bare.replace(spelling.substring(0, 1), spelling.substring(1));
    }
    return Normalizer.normalize(bare, Normalizer.Form.NFC);
  }

  private boolean flag(String option, boolean otherwise) {
    String value = options.get(option);
    return value == null ? otherwise : Boolean.parseBoolean(value);
  }
}
