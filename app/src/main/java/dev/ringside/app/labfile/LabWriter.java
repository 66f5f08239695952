package dev.ringside.app.labfile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.backend.StoredClusters;
import dev.ringside.app.userfiles.AtomicFile;
import dev.ringside.engine.api.Timeline;
import dev.ringside.engine.assist.Secrets;
import dev.ringside.engine.base.CqlException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Saves a lab. It holds the engine's own files and the scripts, and nothing else of the user's. */
public record LabWriter(Backend backend, List<Script> scripts, boolean withTimeline) {
  /** The file is replaced only once the new one is whole. */
  public void write(Path file, Cancellation cancellation) throws IOException {
    Timeline timeline =
        backend.timeline().orElseThrow(() -> CqlException.invalid(LabFileMessage.ONLY_A_LAB.of()));
    try (AtomicFile draft = new AtomicFile(file).goneOnExit()) {
      // Beside the file, it is likely to be on the cluster's disk, where it takes no room.
      Path packed =
          Files.createTempDirectory(
              requireNonNull(file.toAbsolutePath().getParent()), ".ringside-");
      try {
        new Cancellation().await(timeline.pack(packed, withTimeline));
        zip(packed, draft.stream(), cancellation);
      } finally {
        StoredClusters.deleteTree(packed);
      }
      draft.commit();
    }
  }

  private void zip(Path packed, OutputStream out, Cancellation cancellation) throws IOException {
    Map<String, byte[]> texts =
        new LinkedHashMap<>(Map.of(LabFormat.MARK, (LabFormat.VERSION + "\n").getBytes(UTF_8)));
    scripts.forEach(script ->
        texts.put(
            LabFormat.nameOf(texts.size(), script), Secrets.hide(script.text()).getBytes(UTF_8)));
    Map<String, Path> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(packed)) {
      all.filter(Files::isRegularFile)
          .forEach(path ->
              files.put(
                  LabFormat.CLUSTER + packed.relativize(path).toString().replace('\\', '/'), path));
    }
    Map<String, Long> sizes = new HashMap<>();
    texts.forEach((name, text) -> sizes.put(name, (long) text.length));
    for (Map.Entry<String, Path> part : files.entrySet()) {
      sizes.put(part.getKey(), Files.size(part.getValue()));
    }
    LabFormat.check(sizes);
    try (ZipOutputStream zip = new ZipOutputStream(out)) {
      zip.setLevel(Deflater.BEST_SPEED);
      for (Map.Entry<String, byte[]> part : texts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue());
      }
      for (Map.Entry<String, Path> part : files.entrySet()) {
        cancellation.check();
        zip.putNextEntry(new ZipEntry(part.getKey()));
        Files.copy(part.getValue(), zip);
      }
    }
  }
}
