package dev.ringside.app.transfer.copy;

import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.values.Habits;
import dev.ringside.app.values.Literal;
import dev.ringside.app.values.ValueReader;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.ListType;
import dev.ringside.engine.types.NativeType;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A table for a file that has none, from all of its rows.
 *
 * @param keyField one whose values are all there and all differ, or -1
 */
public record TableProposal(List<String> names, List<CqlType> types, int keyField) {
  private static final int KEY_CANDIDATES = 3;
  private static final int MOST_KEYS_COMPARED = 500_000;
  private static final Pattern WHOLE = Pattern.compile("0|-?[1-9]\\d*");
  private static final Pattern NUMBER =
      Pattern.compile("(?!\\d+(\\.\\d+){3})-?(0(?!\\d)|[1-9])[\\d.,]*([eE][+-]?\\d{1,3})?");
  private static final ListType TEXTS = new ListType(NativeType.TEXT, true);

  /** The narrowest first. None changes a value: 007 stays text, and 0.1 is no double. */
  private static final List<CqlType> CANDIDATES =
      List.of(
          NativeType.BOOLEAN,
          NativeType.INT,
          NativeType.BIGINT,
          NativeType.VARINT,
          NativeType.DECIMAL,
          NativeType.UUID,
          NativeType.DATE,
          NativeType.TIMESTAMP,
          TEXTS);

  private static final class Field {
    private final List<CqlType> possible = new ArrayList<>(CANDIDATES);
    private final Set<ByteBuffer> seen = new HashSet<>();
    private long values;
    private boolean repeats;

    CqlType type() {
      return values == 0 || possible.isEmpty() ? NativeType.TEXT : possible.getFirst();
    }
  }

  public static TableProposal of(Shape shape, CopyOptions options, Cancellation cancellation) {
    ValueReader reader = new ValueReader(options.spelling(), new Habits());
    List<Field> fields =
        Stream.generate(Field::new)
            .limit(shape.names().size())
            .collect(Collectors.toCollection(ArrayList::new));
    AtomicLong rows = new AtomicLong();
    shape.forEachRow(row -> {
      if (!row.isBlank() && row.unreadable() == null) {
        boolean widens = row.original() != null || (rows.get() == 0 && shape.names().isEmpty());
        while (widens && fields.size() < row.fields().size()) {
          fields.add(new Field());
        }
        rows.incrementAndGet();
        for (int i = 0; i < Math.min(fields.size(), row.fields().size()); i++) {
          note(
              fields.get(i),
              row.fields().get(i),
              reader,
              row.original() != null,
              i < KEY_CANDIDATES);
        }
      }
      return !cancellation.isCancelled();
    });
    int key =
        IntStream.range(0, Math.min(KEY_CANDIDATES, fields.size()))
            .filter(i -> !fields.get(i).repeats && fields.get(i).values == rows.get())
            .filter(i ->
                Set.of(NativeType.INT, NativeType.BIGINT, NativeType.UUID, NativeType.TEXT)
                    .contains(fields.get(i).type()))
            .findFirst()
            .orElse(-1);
    return new TableProposal(
        names(shape.names(), fields.size()), fields.stream().map(Field::type).toList(), key);
  }

  private static void note(
      Field field, Literal value, ValueReader reader, boolean isJson, boolean mayBeKey) {
    if (value instanceof Literal.Fault
        || reader.field(NativeType.TEXT, value) == null
        || value.text().isBlank()) {
      return;
    }
    field.values++;
    field.possible.removeIf(type -> !fits(type, value, reader, isJson));
    if (mayBeKey && !field.repeats) {
      byte[] digest =
          Bytes.ofUuid(
              UUID.nameUUIDFromBytes(Bytes.ofText(value.text().strip().toLowerCase(Locale.ROOT))));
      field.repeats =
          field.seen.size() == MOST_KEYS_COMPARED || !field.seen.add(ByteBuffer.wrap(digest));
      if (field.repeats) {
        field.seen.clear();
      }
    }
  }

  private static boolean fits(CqlType type, Literal value, ValueReader reader, boolean isJson) {
    String text = value.text().strip();
    boolean bare = !isJson || value instanceof Literal.Constant;
    boolean plausible =
        switch (type) {
          case NativeType.BOOLEAN ->
              bare && (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false"));
          case NativeType.INT, NativeType.BIGINT, NativeType.VARINT ->
              bare && WHOLE.matcher(text).matches();
          case NativeType.DECIMAL -> bare && NUMBER.matcher(text).matches();
          case NativeType.DATE, NativeType.TIMESTAMP ->
              !text.matches("[+-]?\\d+([.,]\\d+)?|.*:\\d\\d\\.\\d{3}0*[1-9]\\d*(Z|[+-][\\d:]+)?");
          case ListType _ ->
              value instanceof Literal.Items list
                  && list.items().stream().allMatch(Literal.Scalar.class::isInstance);
          default -> true;
        };
    try {
      return plausible && reader.field(type, value) != null;
    } catch (CqlException mismatch) {
      return false;
    }
  }

  /** A name that CQL takes without quotes, where its letters allow. */
  public static String plainName(String written) {
    return written
        .strip()
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "_")
        .replaceAll("^_|_$", "");
  }

  private static List<String> names(List<String> header, int count) {
    List<String> names = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      String name = i < header.size() ? plainName(header.get(i)) : "";
      names.add(unused(name.isEmpty() ? "column" + (i + 1) : name, names));
    }
    return names;
  }

  public static String unused(String name, Collection<String> taken) {
    return IntStream.iterate(1, number -> number + 1)
        .mapToObj(number -> number == 1 ? name : name + "_" + number)
        .filter(free -> !taken.contains(free))
        .findFirst()
        .orElseThrow();
  }
}
