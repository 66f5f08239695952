package dev.ringside.app.labfile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.ClusterShape;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.backend.StoredClusters;
import dev.ringside.app.script.ScriptFiles;
import dev.ringside.app.script.ScriptRunner;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.ui.Windowless;
import dev.ringside.app.userfiles.UserFolder;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.observe.ClusterSnapshot;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LabFileTest {
  /** Saved with its timeline at the moment of {@code moment.cql}, and never changed. */
  private static final Path STORED = Path.of("../engine/src/test/stored/lab-1.ringside");

  @TempDir Path folder;

  private StoredClusters stored() {
    return Windowless.TEMPORARY.stored(new UserFolder(folder.resolve("home")));
  }

  private Backend open(Path cluster) throws StartFailure {
    return stored().opener().apply(cluster, ClusterShape.of(1, 1, 1, 1)).open();
  }

  private static Map<String, byte[]> partsOf(Path file) throws IOException {
    Map<String, byte[]> parts = new LinkedHashMap<>();
    try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(file))) {
      for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
        parts.put(entry.getName(), zip.readAllBytes());
      }
    }
    return parts;
  }

  private static byte[] changed(Consumer<Map<String, byte[]>> change) throws IOException {
    Map<String, byte[]> parts = partsOf(STORED);
    change.accept(parts);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue());
      }
    }
    return bytes.toByteArray();
  }

  private void assertRefused(byte[] content, String reason) throws IOException {
    Path file = Files.write(folder.resolve("given.ringside"), content);
    assertThatThrownBy(() -> new LabReader(file).addTo(stored()))
        .isInstanceOf(StartFailure.class)
        .hasMessageContainingAll("given.ringside", reason);
    try (Stream<Path> left = Files.walk(folder)) {
      assertThat(left.filter(Files::isRegularFile)).containsExactly(file);
    }
    assertThat(stored().clusters()).isEmpty();
  }

  /** The same envelope, with one text in place of another of its length. */
  private static byte[] forged(byte[] sealed, String old, String replacement) {
    byte[] bytes = new String(sealed, ISO_8859_1).replace(old, replacement).getBytes(ISO_8859_1);
    Bytes.putInt(bytes, bytes.length - 4, Bytes.checksum(bytes, 0, bytes.length - 4));
    return bytes;
  }

  /** In the archive's directory, which is where the reader takes it from. */
  private static byte[] claimingSize(byte[] zip, String part, int size) {
    int name = new String(zip, ISO_8859_1).lastIndexOf(part);
    ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).putInt(name - 22, size);
    return zip;
  }

  @Test
  void theStoredLabOpensAsANewClusterEachTime() throws Exception {
    LabReader.Opened lab = new LabReader(STORED).addTo(stored());
    assertThat(lab.scripts()).map(Script::title).containsExactly("moment.cql");
    try (Backend backend = open(lab.folder())) {
      ClusterSnapshot cluster = backend.ring().orElseThrow().cluster().join();
      assertThat(cluster.nodes())
          .map(ClusterSnapshot.NodeState::running)
          .containsExactly(true, true, false);
      assertThat(cluster.network().cuts()).hasSize(1);
      assertThat(
              ((Result.Rows) backend.session().execute("SELECT * FROM stored.t").result()).rows())
          .hasSize(2);
      backend.session().execute("REWIND TO empty");
      assertThat(backend.session().schema().keyspace("stored")).isNull();
    }
    new LabReader(STORED).addTo(stored());
    assertThat(stored().clusters()).containsExactly("lab-1", "lab-1 2");
    assertThatThrownBy(() -> new LabReader(STORED).into(lab.folder(), stored()))
        .hasMessageContaining("is there already");
  }

  @Test
  void aLabHoldsNoPasswordNoStrayFileAndUnaskedNoPast() throws Exception {
    Path cluster = new LabReader(STORED).addTo(stored()).folder();
    Files.writeString(cluster.resolve("keystore.p12"), "sesame");
    try (Backend backend = open(cluster)) {
      ScriptRunner runner =
          new ScriptRunner(backend, 0, ScriptFiles.confinedTo(folder.resolve("out"), _ -> {}))
              .saving(() ->
                  CompletableFuture.completedFuture(
                      List.of(new Script("../내 탭", "LOGIN ada 'sesame';"))));
      assertThat(runner.run("SAVE LAB 'mine';")).isInstanceOf(Execution.Noted.class);
      for (String refused :
          List.of(
              "SAVE LAB '../mine'", "SAVE LAB 'no/such'", "SAVE LAB mine", "SAVE LAB 'a' WITH")) {
        assertThat(runner.run(refused)).as(refused).isInstanceOf(Execution.Failed.class);
      }
      assertThatThrownBy(() -> backend.session().execute("SAVE LAB 'driver'"))
          .isInstanceOf(CqlException.class);
    }
    assertThat(folder.resolve("out").toFile().list()).containsExactly("mine.ringside");
    Path file = folder.resolve("out/mine.ringside");
    assertThat(partsOf(file).values())
        .noneMatch(part -> new String(part, ISO_8859_1).contains("sesame"));
    LabReader.Opened again = new LabReader(file).addTo(stored());
    assertThat(again.scripts()).containsExactly(new Script(".._내 탭", "LOGIN ada <hidden>;"));
    try (Backend backend = open(again.folder())) {
      assertThat(backend.timeline().orElseThrow().snapshot().join().moments()).hasSize(1);
    }
  }

  @Test
  void aPathThatLeavesTheFolderIsRefused() throws IOException {
    for (String name :
        List.of(
            "cluster/../../out",
            "../out",
            "cluster/timeline/../../1",
            "cluster\\..\\out",
            "scripts/1-../../out",
            "cluster/lock")) {
      assertRefused(changed(parts -> parts.put(name, new byte[1])), "no part of a lab");
    }
    assertRefused(
        changed(parts ->
            parts.compute(
                "cluster/timeline/index",
                (_, index) -> forged(index, "node1/manifest", "../../manifest"))),
        "../../manifest");
    assertRefused(
        changed(parts ->
            parts.replaceAll((_, part) ->
                new String(part, ISO_8859_1).startsWith("RMAN")
                    ? forged(part, "stored.t-", "../../.t-")
                    : part)),
        "no file of a cluster");
  }

  @Test
  void aFileThatUnpacksTooFarIsRefused() throws IOException {
    assertRefused(changed(parts -> parts.put("scripts/2-big", new byte[21_000_000])), "20 MB");
    byte[] three =
        changed(parts ->
            List.of("901", "902", "903")
                .forEach(number -> parts.put("cluster/timeline/" + number, new byte[100_000])));
    assertRefused(claimingSize(three.clone(), "cluster/timeline/901", 10), "901 is damaged");
    List.of("901", "902", "903")
        .forEach(number -> claimingSize(three, "cluster/timeline/" + number, 2_000_000_000));
    assertRefused(three, "4 GB");
  }

  @Test
  void aDamagedFileIsRefused() throws IOException {
    byte[] whole = Files.readAllBytes(STORED);
    assertRefused(new byte[0], "no lab file");
    assertRefused(Arrays.copyOf(whole, whole.length / 2), "cut short");
    assertRefused(changed(parts -> parts.put("ringside-lab", Bytes.ofText("2"))), "newer Ringside");
    assertRefused(changed(parts -> parts.remove("cluster/timeline/2")), "does not exist");
    assertRefused(changed(parts -> parts.remove("cluster/timeline/rewind")), "does not exist");
    whole[new String(whole, ISO_8859_1).indexOf("cluster/timeline/index") + 60] ^= 1;
    assertRefused(whole, "index is damaged");
  }

  /** With {@code -Dstride=1}, every byte. */
  @Test
  void aChangedByteIsRefusedOrChangesNothing() throws IOException {
    byte[] whole = Files.readAllBytes(STORED);
    Path file = folder.resolve("flipped.ringside");
    String script = Bytes.toText(partsOf(STORED).get("scripts/1-moment.cql"));
    for (int at = 0; at < whole.length; at += Integer.getInteger("stride", 151)) {
      whole[at] ^= (byte) 0x85;
      Files.write(file, whole);
      whole[at] ^= (byte) 0x85;
      try {
        LabReader.Opened lab = new LabReader(file).addTo(stored());
        assertThat(lab.scripts()).as("byte %d", at).map(Script::text).containsExactly(script);
        StoredClusters.deleteTree(lab.folder());
      } catch (StartFailure refusal) {
        assertThat(refusal).as("byte %d", at).hasMessageContaining("flipped.ringside");
      }
      try (Stream<Path> left = Files.walk(folder)) {
        assertThat(left.filter(Files::isRegularFile)).as("byte %d", at).containsExactly(file);
      }
    }
  }
}
