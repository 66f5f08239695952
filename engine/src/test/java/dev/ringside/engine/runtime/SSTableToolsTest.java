package dev.ringside.engine.runtime;

import static dev.ringside.engine.runtime.StoredSSTables.printed;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.foreign.CassandraFile;
import dev.ringside.engine.foreign.Description;
import dev.ringside.engine.foreign.FileSet;
import dev.ringside.engine.foreign.tools.Dump;
import dev.ringside.engine.foreign.tools.MetadataText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What Cassandra's own tools printed of its files is printed here, letter for letter. */
class SSTableToolsTest {
  /** The start of 2030: after the short TTLs of the files, and before the long ones. */
  private static final long NOW = 1_893_456_000;

  private static final List<String> NONE = List.of();

  static List<Path> files() {
    return StoredSSTables.dataFiles();
  }

  static Stream<Path> dumped() {
    return files().stream().filter(file -> !file.getParent().toString().endsWith("compact"));
  }

  static Stream<Path> tombstones() {
    return files().stream().filter(file -> file.getParent().toString().endsWith("tombstones"));
  }

  @Test
  void theFilesAreOfEachFormatWithEachCompressor() {
    assertThat(
            files().stream()
                .map(SSTableToolsTest::describe)
                .map(each -> each.files().version() + " " + each.compressor())
                .distinct())
        .hasSize(3 * 5);
  }

  @ParameterizedTest
  @MethodSource("dumped")
  void aDumpIsThatOfSstabledump(Path data) throws IOException {
    assertDump(data, ".json", new Dump.Options(NONE, NONE, false, false, false));
  }

  @ParameterizedTest
  @MethodSource("tombstones")
  void soIsOneWithOptions(Path data) throws IOException {
    assertDump(data, ".keys.json", new Dump.Options(NONE, NONE, true, false, false));
    assertDump(data, ".lines.json", new Dump.Options(NONE, NONE, false, true, true));
    assertDump(
        data,
        ".chosen.json",
        new Dump.Options(List.of("a\\:b:1", "whole:1"), NONE, false, false, false));
    assertDump(
        data,
        ".others.json",
        new Dump.Options(NONE, List.of("cells:1", "ranges:1"), false, false, false));
  }

  @ParameterizedTest
  @MethodSource("files")
  void theMetadataIsThatOfSstablemetadata(Path data) throws IOException {
    try (CassandraFile file = CassandraFile.open(describe(data))) {
      assertThat(timeless(MetadataText.of(file, NOW, ZoneOffset.UTC).stream().skip(1)))
          .isEqualTo(timeless(Files.readAllLines(printed(data, ".txt")).stream()));
    }
  }

  @Test
  void aCompactRowThatLacksAClusteringValueIsDumpedThoughSstabledumpFails() throws IOException {
    assertThat(
            dump(
                StoredSSTables.ROOT.resolve("nb-compact/nb-1-big-Data.db"),
                new Dump.Options(NONE, NONE, false, true, false)))
        .contains("\"clustering\":[1,2]", "\"clustering\":[2,null]", "\"short\"");
  }

  private static String timeless(Stream<String> lines) {
    return String.join(
        "\n", lines.filter(line -> !line.startsWith("Estimated droppable")).toList());
  }

  private static void assertDump(Path data, String ending, Dump.Options options)
      throws IOException {
    assertThat(dump(data, options)).isEqualTo(Files.readString(printed(data, ending)));
  }

  private static String dump(Path data, Dump.Options options) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (CassandraFile file = CassandraFile.open(describe(data))) {
      assertThat(Dump.write(file, options, NOW, out)).isEmpty();
    }
    return out.toString(UTF_8);
  }

  private static Description describe(Path data) {
    return Description.read(FileSet.of(new RealDisk(false), data));
  }
}
