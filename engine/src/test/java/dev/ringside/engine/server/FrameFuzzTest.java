package dev.ringside.engine.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.base.Bytes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Damages good frames at random. Each must get an answer that is no internal error, or end its
 * connection. {@code -Dframes=1000000} runs more.
 */
class FrameFuzzTest {
  private static final int PREPARE = 9;
  private static final int EXECUTE = 10;
  private static final int REGISTER = 11;
  private static final int BATCH = 13;

  @Test
  void noFrameGivesAnInternalErrorOrAHang() throws IOException {
    Random random = new Random(Long.getLong("firstSeed", 1));
    Set<String> answers = new TreeSet<>();
    try (ServedCluster served = new ServedCluster(1)) {
      RawClient client = RawClient.started(served.port());
      List<byte[]> good = goodFrames(client);
      for (int i = 0; i < Integer.getInteger("frames", 20_000); i++) {
        byte[] frame = damage(good.get(random.nextInt(good.size())), random);
        client.send(frame);
        RawClient.Reply reply = client.reply();
        assertThat(String.valueOf(reply))
            .as(() -> Bytes.toHex(frame))
            .doesNotStartWith("ServerError")
            .doesNotContain("Ringside has a fault")
            .isNotEqualTo("null");
        answers.add(reply.toString().replaceAll("(?s):.*", ""));
        if (frame[0] != 4 || frame[4] == REGISTER) {
          client.close();
          client = RawClient.started(served.port());
        }
      }
      client.close();
    }
    assertThat(answers)
        .contains("ok", "ProtocolError", "SyntaxException", "InvalidRequest", "Unprepared");
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 5})
  void noiseAfterStartupEndsTheConnection(int version) throws IOException {
    Random random = new Random(version);
    try (ServedCluster served = new ServedCluster(1)) {
      for (int i = 0; i < 300; i++) {
        try (RawClient client = new RawClient(served.port())) {
          byte[] startup = RawClient.frame(RawClient.STARTUP, RawClient.startup());
          startup[0] = (byte) version;
          client.send(startup);
          assertThat(client.reply()).hasToString("ok");
          byte[] noise = new byte[1 + random.nextInt(200)];
          random.nextBytes(noise);
          client.send(noise);
          client.finishSending();
          assertThat(client.rest()).doesNotContain("Ringside has a fault");
        }
      }
    }
  }

  private static List<byte[]> goodFrames(RawClient client) throws IOException {
    client.ask(
        "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}");
    client.ask(
        "CREATE TABLE ks.t (k int, c text, m map<int, frozen<tuple<int, text>>>, PRIMARY KEY (k, c))");
    IntStream.range(0, 9)
        .mapToObj(i -> "INSERT INTO ks.t (k, c) VALUES (" + i % 3 + ", '" + i + "')")
        .forEach(insert -> assertThat(ask(client, RawClient.query(insert))).hasToString("ok"));
    byte[] prepare =
        RawClient.frame(
            PREPARE,
            sized(Bytes.ofText("INSERT INTO ks.t (k, c, m) VALUES (?, ?, ?) USING TTL ?")));
    byte[] id = Arrays.copyOfRange(ask(client, prepare).body(), 4, 22);
    byte[] map =
        new ByteWriter()
            .writeInt(1)
            .writeRaw(sized(Bytes.ofInt(1)))
            .writeRaw(
                sized(
                    new ByteWriter()
                        .writeRaw(sized(Bytes.ofInt(2)))
                        .writeRaw(sized(Bytes.ofText("two")))
                        .toBytes()))
            .toBytes();
    byte[] values =
        new ByteWriter()
            .writeShort(4)
            .writeRaw(sized(Bytes.ofInt(1)))
            .writeRaw(sized(Bytes.ofText("c")))
            .writeRaw(sized(map))
            .writeRaw(sized(Bytes.ofInt(100)))
            .toBytes();
    byte[] select = sized(Bytes.ofText("SELECT k, count(*) FROM ks.t GROUP BY k, c LIMIT 8"));
    byte[] page =
        ask(
                client,
                RawClient.frame(
                    RawClient.QUERY,
                    new ByteWriter()
                        .writeRaw(select)
                        .writeShort(1)
                        .writeByte(4)
                        .writeInt(2)
                        .toBytes()))
            .body();
    byte[] pagingState = Arrays.copyOfRange(page, 12, 16 + Bytes.getInt(page, 12));
    return List.of(
        prepare,
        RawClient.frame(RawClient.STARTUP, RawClient.startup()),
        RawClient.frame(REGISTER, Bytes.ofText("\0\1\0\15STATUS_CHANGE")),
        RawClient.query("SELECT c, m[1] FROM ks.t WHERE k IN (1, 2) AND c > 'a'"),
        RawClient.frame(
            EXECUTE,
            new ByteWriter()
                .writeRaw(id)
                .writeShort(1)
                .writeByte(0x31)
                .writeRaw(values)
                .writeShort(8)
                .writeLong(5)
                .toBytes()),
        RawClient.frame(
            BATCH,
            new ByteWriter()
                .writeByte(0)
                .writeShort(1)
                .writeByte(1)
                .writeRaw(id)
                .writeRaw(values)
                .writeShort(1)
                .writeByte(0)
                .toBytes()),
        RawClient.frame(
            RawClient.QUERY,
            new ByteWriter()
                .writeRaw(select)
                .writeShort(1)
                .writeByte(12)
                .writeInt(2)
                .writeRaw(pagingState)
                .toBytes()));
  }

  private static RawClient.Reply ask(RawClient client, byte[] frame) {
    try {
      client.send(frame);
      return client.reply();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static byte[] sized(byte[] bytes) {
    return new ByteWriter().writeInt(bytes.length).writeRaw(bytes).toBytes();
  }

  /** The length stays true, so that the server has a whole frame to answer. */
  private static byte[] damage(byte[] good, Random random) {
    byte[] frame =
        Arrays.copyOf(good, random.nextInt(6) == 0 ? 9 + random.nextInt(good.length) : good.length);
    for (int changes = random.nextInt(4); changes > 0; changes--) {
      int at =
          random.nextBoolean()
              ? random.nextInt(frame.length)
              : Math.max(0, frame.length - 1 - random.nextInt(40));
      frame[at] =
          (byte)
              (random.nextBoolean()
                  ? random.nextInt()
                  : List.of(0, 1, 0x7F, 0x80, 0xFF).get(random.nextInt(5)));
    }
    Bytes.putInt(frame, 5, frame.length - 9);
    return frame;
  }
}
