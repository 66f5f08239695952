package dev.ringside.app.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SSTableCommandTest {
  private static final Path STORED = Path.of("../engine/src/test/stored/cassandra");
  private static final Path DATA = STORED.resolve("nb-tombstones/nb-1-big-Data.db");

  @TempDir Path home;

  @Test
  void eachOptionPrintsWhatSstabledumpDoes() throws IOException {
    assertThat(run("dump", DATA)).isEqualTo(printed(""));
    assertThat(run("dump", "-e", DATA)).isEqualTo(printed(".keys"));
    assertThat(run("dump", DATA, "-l", "-t")).isEqualTo(printed(".lines"));
    assertThat(run("dump", DATA, "-k", "a\\:b:1", "whole:1")).isEqualTo(printed(".chosen"));
    assertThat(run("dump", DATA, "-x", "cells:1", "-x", "ranges:1")).isEqualTo(printed(".others"));
  }

  @Test
  void nothingToReadIsStatusOne() throws IOException {
    assertRefused(run("dump", home.resolve("nb-9-big-Data.db")), "no such file");
    assertRefused(run("dump", DATA, "-k", "whole:one"), "whose keys are text:int");
    assertRefused(
        run("dump", Files.createFile(home.resolve("la-1-big-Data.db"))), "before Cassandra 3.0");
    assertRefused(run("dump", Files.createFile(home.resolve("zz-1-big-Data.db"))), "zz-big");
    assertRefused(
        run("metadata", Files.copy(DATA, home.resolve("nb-1-big-Data.db"))),
        "nb-1-big-Statistics.db is missing");
  }

  @Test
  void damageAfterTheStartLeavesWholeJsonAndStatusTwo() throws IOException {
    try (Stream<Path> files = Files.list(STORED.resolve("nb-wide"))) {
      for (Path file : files.toList()) {
        Files.copy(file, home.resolve(file.getFileName()));
      }
    }
    Path data = home.resolve("nb-1-big-Data.db");
    byte[] bytes = Files.readAllBytes(data);
    bytes[bytes.length - 20] ^= 1;
    Files.write(data, bytes);

    Launched dump = run("dump", data);

    assertThat(dump.status()).isEqualTo(2);
    assertThat(dump.err()).contains("partial", "nb-1-big-Data.db", "checksum");
    assertThat(dump.out()).contains("row 0 ").doesNotContain("row 59 ");
    try (JsonParser json = new JsonFactory().createParser(dump.out())) {
      json.nextToken();
      assertThat(json.skipChildren().nextToken()).isNull();
    }
  }

  @Test
  void metadataGoesOnAfterAFileThatCannotBeRead() {
    assertThat(run("metadata", DATA).status()).isZero();
    Launched both = run("metadata", home.resolve("nb-9-big-Data.db"), DATA);
    assertThat(both.status()).isEqualTo(2);
    assertThat(both.err()).contains("nb-9-big-Data.db");
    assertThat(both.out()).contains("Partitioner: org.apache.cassandra.dht.Murmur3Partitioner");
  }

  private static void assertRefused(Launched run, String cause) {
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(cause);
  }

  private static Launched printed(String kind) throws IOException {
    return new Launched(
        0, Files.readString(STORED.resolve("printed/nb-tombstones/nb-1-big" + kind + ".json")), "");
  }

  private Launched run(Object... words) {
    return Launched.with(
        home,
        "",
        false,
        Stream.concat(Stream.of("sstable"), Stream.of(words).map(Object::toString))
            .toArray(String[]::new));
  }
}
