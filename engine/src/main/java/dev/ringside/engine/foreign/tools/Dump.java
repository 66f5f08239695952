package dev.ringside.engine.foreign.tools;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.Cell;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.Deletion;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.RangeBound;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.data.Source;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.foreign.CassandraFile;
import dev.ringside.engine.foreign.ForeignMessage;
import dev.ringside.engine.foreign.Header;
import dev.ringside.engine.foreign.StoredType;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.Identifiers;
import dev.ringside.engine.types.ListType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.Numbers;
import dev.ringside.engine.types.SetType;
import dev.ringside.engine.types.UserType;
import java.io.IOException;
import java.io.OutputStream;
import java.time.DateTimeException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An SSTable as the JSON that sstabledump 5.0 writes. */
public final class Dump {
  /**
   * What to write.
   *
   * @param keys only these partitions, if there is any; the parts of a key have colons between them
   * @param lines a line for each partition, and no array round them
   * @param rawTimes numbers in the place of dates
   */
  public record Options(
      List<String> keys,
      List<String> excluded,
      boolean onlyKeys,
      boolean lines,
      boolean rawTimes) {}

  private final CassandraFile file;
  private final Header header;
  private final List<Header.Field> fields;
  private final List<String> names;
  private final Options options;
  private final long now;
  private final JsonGenerator json;
  private final Layout objects = new Layout();
  private final Layout arrays = new Layout();
  private final Dates dates;
  private final String kind;

  private Dump(CassandraFile file, Options options, long now, JsonGenerator json) {
    this.file = file;
    this.options = options;
    this.now = now;
    this.json = json;
    header = file.description().header();
    fields = header.fields();
    names = fields.stream().map(field -> Identifiers.quoteIfNeeded(field.name())).toList();
    dates = new Dates(options.rawTimes());
    kind =
        String.valueOf(file.description().files().folder().getFileName()).startsWith(".")
            ? "INDEX"
            : "REGULAR";
    json.setPrettyPrinter(
        options.lines() && !options.onlyKeys()
            ? new MinimalPrettyPrinter("\n")
            : new DefaultPrettyPrinter().withObjectIndenter(objects).withArrayIndenter(arrays));
  }

  /**
   * What has expired is judged at second {@code now}. If the file turns out to be damaged, what
   * came before is still written as whole JSON, and the cause is returned. If nothing came before,
   * it is thrown.
   */
  public static Optional<Message> write(
      CassandraFile file, Options options, long now, OutputStream out) throws IOException {
    JsonFactory factory =
        JsonFactory.builder()
            .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();
    try (JsonGenerator json = factory.createGenerator(out)) {
      return new Dump(file, options, now, json).write();
    }
  }

  private Optional<Message> write() throws IOException {
    Source<CassandraFile.Cursor> partitions = options.onlyKeys() ? all() : chosen();
    CassandraFile.Cursor next = partitions.next();
    boolean inArray = options.onlyKeys() || !options.lines();
    if (inArray) {
      json.writeStartArray();
    }
    try {
      for (; next != null; next = partitions.next()) {
        write(next);
      }
      return Optional.empty();
    } catch (DiskException damage) {
      return Optional.of(damage.message());
    }
  }

  private void write(CassandraFile.Cursor partition) throws IOException {
    try {
      if (options.onlyKeys()) {
        key(partition.key());
      } else if (options.excluded().isEmpty()
          || !options.excluded().contains(Spelling.key(header, partition.key()))) {
        partition(partition);
      }
    } catch (CqlException
        | IndexOutOfBoundsException
        | IllegalArgumentException
        | ArithmeticException
        | DateTimeException _) {
      throw DiskException.damaged(
          file.description().files().data(), ForeignMessage.BAD_VALUE.of(partition.position()));
    }
  }

  private Source<CassandraFile.Cursor> all() {
    return new Source<>() {
      private CassandraFile.@Nullable Cursor last;

      @Override
      public CassandraFile.@Nullable Cursor next() {
        last = last == null ? file.first() : last.following();
        return last;
      }
    };
  }

  private Source<CassandraFile.Cursor> chosen() {
    if (options.keys().isEmpty()) {
      return all();
    }
    List<PartitionKey> keys =
        options.keys().stream()
            .flatMap(text -> Spelling.parseKey(header, text).stream())
            .map(PartitionKey::of)
            .sorted()
            .distinct()
            .toList();
    if (file.description().isMurmur3() && !keys.isEmpty()) {
      return Source.of(keys).map(key -> file.find(key.bytes()));
    }
    return all()
        .map(each ->
            keys.contains(PartitionKey.of(each.key()))
                    || (keys.isEmpty() && options.keys().contains(Spelling.key(header, each.key())))
                ? each
                : null);
  }

  private void runOn(boolean on) {
    objects.runsOn = on;
    arrays.runsOn = on;
  }

  private void key(byte[] key) throws IOException {
    runOn(true);
    json.writeStartArray();
    List<byte[]> parts = Spelling.parts(header.key(), key);
    for (int i = 0; i < parts.size(); i++) {
      json.writeString(Spelling.text(header.keyParts().get(i).type(), parts.get(i)));
    }
    json.writeEndArray();
    runOn(false);
  }

  private void partition(CassandraFile.Cursor partition) throws IOException {
    json.writeStartObject();
    json.writeStringField("table kind", kind);
    json.writeObjectFieldStart("partition");
    json.writeFieldName("key");
    key(partition.key());
    json.writeNumberField("position", partition.position());
    deletion(partition.deletion());
    json.writeEndObject();
    json.writeArrayFieldStart("rows");
    if (!partition.staticRow().isEmpty()) {
      row(partition.staticRow(), "static_block", partition.position());
    }
    long position = partition.position();
    for (Atom atom; (atom = partition.next()) != null; position = partition.position()) {
      switch (atom) {
        case Row row -> row(row, "row", position);
        case RangeBound bound -> bound(bound);
      }
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void row(Row row, String type, long position) throws IOException {
    json.writeStartObject();
    json.writeStringField("type", type);
    json.writeNumberField("position", position);
    clustering(row.clustering());
    Cell marker = row.marker();
    if (marker != null) {
      beginInline("liveness_info");
      json.writeStringField("tstamp", dates.ofMicros(marker.timestamp()));
      if (marker.ttl() != 0) {
        expiry(marker, marker.localTime() < now);
      }
      endInline();
    }
    deletion(row.deletion());
    json.writeArrayFieldStart("cells");
    for (Cell cell : row.cells()) {
      cell(cell, marker);
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void bound(RangeBound bound) throws IOException {
    boolean both = !bound.before().isNone() && !bound.after().isNone();
    boolean before = bound.clustering().side() == Clustering.BEFORE;
    json.writeStartObject();
    json.writeStringField("type", both ? "range_tombstone_boundary" : "range_tombstone_bound");
    edge("start", before, bound.clustering(), bound.after());
    edge("end", !before, bound.clustering(), bound.before());
    json.writeEndObject();
  }

  private void edge(String name, boolean inclusive, Clustering place, Deletion deletion)
      throws IOException {
    if (!deletion.isNone()) {
      json.writeObjectFieldStart(name);
      json.writeStringField("type", inclusive ? "inclusive" : "exclusive");
      clustering(place);
      deletion(deletion);
      json.writeEndObject();
    }
  }

  private void clustering(Clustering place) throws IOException {
    if (place.values().length == 0) {
      return;
    }
    json.writeArrayFieldStart("clustering");
    runOn(true);
    for (int i = 0; i < header.clustering().size(); i++) {
      byte[] value = i < place.values().length ? place.values()[i] : null;
      if (i >= place.values().length) {
        json.writeString("*");
      } else if (value != null) {
        value(header.clustering().get(i).type(), value);
      } else {
        json.writeNull();
      }
    }
    json.writeEndArray();
    runOn(false);
  }

  private void deletion(Deletion deletion) throws IOException {
    if (!deletion.isNone()) {
      beginInline("deletion_info");
      json.writeStringField("marked_deleted", dates.ofMicros(deletion.timestamp()));
      json.writeStringField("local_delete_time", dates.ofSeconds(deletion.localTime()));
      endInline();
    }
  }

  private void cell(Cell cell, @Nullable Cell marker) throws IOException {
    StoredType stored = fields.get(cell.column()).stored();
    byte[] path = cell.path();
    json.writeStartObject();
    objects.runsOn = true;
    json.writeStringField("name", names.get(cell.column()));
    if (path == null && stored.type().isMultiCell()) {
      deletion(new Deletion(cell.timestamp(), cell.localTime()));
      objects.runsOn = true;
      endInline();
      return;
    }
    CqlType type = path == null ? stored.type() : path(stored.type(), path);
    byte[] value = cell.value();
    if (value == null) {
      beginInline("deletion_info");
      json.writeStringField("local_delete_time", dates.ofSeconds(cell.localTime()));
      endInline();
    } else {
      json.writeFieldName("value");
      value(stored.width() == 0 ? NativeType.TEXT : type, value);
    }
    if (marker == null || marker.timestamp() != cell.timestamp()) {
      json.writeStringField("tstamp", dates.ofMicros(cell.timestamp()));
    }
    if (cell.ttl() != 0 && (marker == null || marker.ttl() != cell.ttl())) {
      expiry(cell, !cell.isLive(now));
    }
    endInline();
  }

  /** Returns the type of the value at that path. */
  private CqlType path(CqlType column, byte[] path) throws IOException {
    json.writeArrayFieldStart("path");
    arrays.runsOn = true;
    json.writeString(
        switch (column) {
          case UserType user -> user.fieldNames().get((int) Numbers.toLong(path));
          case ListType _ -> Spelling.text(NativeType.TIMEUUID, path);
          default -> Spelling.text(column.subtypes().getFirst(), path);
        });
    json.writeEndArray();
    arrays.runsOn = false;
    return switch (column) {
      case UserType user -> user.fieldTypes().get((int) Numbers.toLong(path));
      case SetType _ -> NativeType.TEXT;
      default -> column.subtypes().getLast();
    };
  }

  /** The commonest types go out with no string made of them. */
  private void value(CqlType type, byte[] value) throws IOException {
    if (type == NativeType.TEXT || type == NativeType.ASCII) {
      json.writeUTF8String(value, 0, value.length);
    } else if ((type == NativeType.INT || type == NativeType.BIGINT)
        && value.length == type.fixedWidth()) {
      json.writeNumber(Numbers.toLong(value));
    } else {
      json.writeRawValue(Spelling.json(type, value));
    }
  }

  private void expiry(Cell cell, boolean expired) throws IOException {
    json.writeNumberField("ttl", cell.ttl());
    json.writeStringField("expires_at", dates.ofSeconds(cell.localTime()));
    json.writeBooleanField("expired", expired);
  }

  private void beginInline(String name) throws IOException {
    json.writeObjectFieldStart(name);
    objects.runsOn = true;
  }

  private void endInline() throws IOException {
    json.writeEndObject();
    objects.runsOn = false;
  }
}
