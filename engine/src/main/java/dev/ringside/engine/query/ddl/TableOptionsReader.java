package dev.ringside.engine.query.ddl;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.base.ErrorDetail;
import dev.ringside.engine.cql.WithOptions;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.schema.TableOption;
import dev.ringside.engine.schema.TableOptions;
import dev.ringside.engine.types.MapType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.Numbers;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** Checks the options of a table or view, and puts them in their normal form. */
final class TableOptionsReader {
  private static final String ID = "id";
  private static final List<String> NAMES =
      Stream.concat(Stream.of(TableOption.values()).map(TableOption::cql), Stream.of(ID)).toList();

  /** The least that Cassandra's table of Bloom filter sizes reaches. */
  private static final double LEAST_FP_CHANCE = 6.71e-5;

  private TableOptionsReader() {}

  /** For CREATE. Leveled tables get a laxer Bloom filter, since a read meets few of their files. */
  static TableOptions create(WithOptions given) {
    TableOptions options = apply(given, TableOptions.DEFAULT);
    boolean leveled =
        options.compaction().containsValue(CompactionOptions.PACKAGE + CompactionOptions.LEVELED);
    TableOption bloom = TableOption.BLOOM_FILTER_FP_CHANCE;
    return leveled && !given.has(bloom.cql())
        ? options.with(bloom, Numbers.ofDouble(0.1))
        : options;
  }

  /**
   * For ALTER. As in Cassandra, what is given must agree with the defaults as well as with what is
   * there.
   */
  static TableOptions alter(WithOptions given, TableOptions current) {
    create(given);
    if (given.has(ID)) {
      throw CqlException.config("A table's id never changes");
    }
    return apply(given, current);
  }

  /** The id that WITH ID asks for, or a new one. */
  static UUID id(WithOptions given, Draft draft) {
    String text = given.text(ID);
    if (text == null) {
      return draft.ids().get();
    }
    UUID id =
        new OptionMap("WITH", Map.of(ID, text))
            .read(ID, UUID::fromString, _ -> true, "a UUID", new UUID(0, 0));
    Table owner = draft.namespace().schema().table(id);
    if (owner != null) {
      throw new CqlException(
          ErrorCode.ALREADY_EXISTS,
          owner.cql() + " already has this id: leave out WITH ID",
          new ErrorDetail.AlreadyExists(owner.keyspace(), owner.name()));
    }
    return id;
  }

  private static TableOptions apply(WithOptions given, TableOptions base) {
    given.allowOnly(NAMES);
    TableOptions options = withValues(given, base);
    checkRanges(options);
    return options;
  }

  /**
   * Checks the form of each known option alone, which Cassandra does before it looks for the table.
   */
  static TableOptions withValues(WithOptions given, TableOptions base) {
    TableOptions options = base;
    for (TableOption option : TableOption.values()) {
      if (given.has(option.cql()) && option != TableOption.EXTENSIONS) {
        options = options.with(option, read(option, given));
      }
    }
    return options;
  }

  private static byte[] read(TableOption option, WithOptions given) {
    String name = option.cql();
    return switch (option.type()) {
      case NativeType.INT -> Bytes.ofInt(requireNonNull(given.number(name, Integer::valueOf)));
      case NativeType.DOUBLE ->
          Numbers.ofDouble(requireNonNull(given.number(name, Double::valueOf)));
      case NativeType.BOOLEAN -> Numbers.ofBoolean(given.flag(name, false));
      case NativeType.TEXT -> Bytes.ofText(text(option, requireNonNull(given.text(name))));
      default -> MapType.ofTexts(map(option, requireNonNull(given.map(name))));
    };
  }

  private static String text(TableOption option, String text) {
    OptionMap alone = new OptionMap("WITH", Map.of(option.cql(), text));
    return switch (option) {
      case READ_REPAIR -> alone.choice(option.cql(), true, "BLOCKING", "NONE");
      case MEMTABLE -> alone.choice(option.cql(), false, "default");
      case SPECULATIVE_RETRY, ADDITIONAL_WRITE_POLICY ->
          alone.read(
              option.cql(),
              RetryPolicies::normalize,
              _ -> true,
              "ALWAYS, NEVER, or like 99p, 50ms or MAX(99p,50ms)",
              "");
      default -> text;
    };
  }

  private static Map<String, String> map(TableOption option, Map<String, String> entries) {
    return switch (option) {
      case COMPACTION -> CompactionOptions.normalize(entries);
      case COMPRESSION -> CompressionOptions.normalize(entries);
      default -> caching(new OptionMap("caching", entries));
    };
  }

  private static Map<String, String> caching(OptionMap options) {
    String keys = options.choice("keys", true, "NONE", "ALL");
    String rows =
        options.read(
            "rows_per_partition",
            TableOptionsReader::cachedRows,
            _ -> true,
            "ALL, NONE or a number of rows",
            "NONE");
    options.checkAllUsed();
    return Map.of("keys", keys, "rows_per_partition", rows);
  }

  private static String cachedRows(String text) {
    if (text.equalsIgnoreCase("ALL") || text.equalsIgnoreCase("NONE")) {
      return text.toUpperCase(Locale.ROOT);
    }
    int rows = Integer.parseInt(text.matches("\\d+") ? text : "");
    return rows == 0 ? "NONE" : rows == Integer.MAX_VALUE ? "ALL" : Integer.toString(rows);
  }

  private static void checkRanges(TableOptions options) {
    double chance = options.bloomFilterFpChance();
    int ttl = options.defaultTimeToLive();
    require(
        !(chance <= LEAST_FP_CHANCE || chance > 1),
        "bloom_filter_fp_chance must be above " + LEAST_FP_CHANCE + " and at most 1");
    require(
        !(options.crcCheckChance() < 0 || options.crcCheckChance() > 1),
        "crc_check_chance must be from 0 to 1");
    require(
        ttl >= 0 && ttl <= TableOptions.MAX_TTL,
        "default_time_to_live must be from 0 to " + TableOptions.MAX_TTL + " seconds");
    require(options.gcGraceSeconds() >= 0, "gc_grace_seconds cannot be negative");
    require(options.memtableFlushPeriodMs() >= 0, "memtable_flush_period_in_ms cannot be negative");
    require(
        options.minIndexInterval() >= 1 && options.minIndexInterval() <= options.maxIndexInterval(),
        "min_index_interval must be from 1 to max_index_interval; when you change one, give both");
  }

  static void require(boolean holds, String rule) {
    if (!holds) {
      throw CqlException.config(rule);
    }
  }
}
