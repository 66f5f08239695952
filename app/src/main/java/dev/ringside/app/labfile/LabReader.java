package dev.ringside.app.labfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.app.backend.StoredClusters;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.text.VisibleText;
import dev.ringside.app.userfiles.FileFailure;
import dev.ringside.app.userfiles.FileMessage;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.engine.language.Message;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Opens a lab file, which comes from someone else. Its names and sizes are checked before anything
 * is written, and a file that is refused leaves nothing behind.
 */
public record LabReader(Path file) {
  public static final String ENDING = ".ringside";

  /** The folder of a lab's new cluster, and its scripts, of which none has been run. */
  public record Opened(Path folder, List<Script> scripts, List<Message> notices) {}

  public static String withEnding(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(ENDING) ? name : name + ENDING;
  }

  public static boolean isLab(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(ENDING);
  }

  /** The cluster is named after the file, with a number if that name is taken. */
  public Opened addTo(StoredClusters stored) throws StartFailure {
    String stem =
        String.valueOf(file.getFileName())
            .replaceFirst("\\.[^.]*$", "")
            .replaceAll("[^\\p{L}\\p{M}\\p{N} _.-]", "")
            .replaceFirst("^(.{44}).+", "$1")
            .replaceAll("^[ _.-]+|[ _.-]+$", "");
    try {
      return into(
          stored.folderOf(stored.freeName(StoredClusters.isName(stem) ? stem : "lab")), stored);
    } catch (IOException e) {
      throw refusal(TextFiles.explain(e), e);
    }
  }

  /** The folder must not be there yet. It appears only when it is whole. */
  public Opened into(Path folder, StoredClusters stored) throws StartFailure {
    if (Files.exists(folder)) {
      throw refusal(LabFileMessage.FOLDER_TAKEN.of(folder), null);
    }
    List<Script> scripts = new ArrayList<>();
    try (ZipFile zip = openZip()) {
      List<ZipEntry> parts = partsOf(zip);
      List<Message> notices =
          stored.unpack(folder, draft -> scripts.addAll(extract(zip, parts, draft)));
      return new Opened(folder, List.copyOf(scripts), notices);
    } catch (IOException e) {
      throw refusal(TextFiles.explain(e), e);
    } catch (StartFailure e) {
      throw refusal(e.message(), e);
    }
  }

  private StartFailure refusal(Message reason, @Nullable Throwable cause) {
    return new StartFailure(LabFileMessage.CANNOT_OPEN.of(file, reason), cause);
  }

  private ZipFile openZip() throws IOException {
    if (Files.isDirectory(file)) {
      throw new FileFailure(FileMessage.IS_AFOLDER.of());
    }
    try {
      return new ZipFile(file.toFile());
    } catch (ZipException | EOFException e) {
      throw new FileFailure(LabFileMessage.NOT_A_LAB.of(), e);
    }
  }

  private static List<ZipEntry> partsOf(ZipFile zip) throws IOException {
    ZipEntry mark = zip.getEntry(LabFormat.MARK);
    if (mark == null || mark.getSize() > 100) {
      throw new FileFailure(LabFileMessage.NOT_A_LAB.of());
    } else if (!textOf(zip, mark).strip().equals(LabFormat.VERSION)) {
      throw new FileFailure(LabFileMessage.NEWER.of());
    }
    List<ZipEntry> parts =
        zip.stream().filter(part -> !part.isDirectory()).<ZipEntry>map(part -> part).toList();
    Map<String, Long> sizes = new LinkedHashMap<>();
    for (ZipEntry part : parts) {
      if (part.getSize() < 0 || sizes.put(part.getName(), part.getSize()) != null) {
        throw damaged(part, null);
      }
    }
    LabFormat.check(sizes);
    return parts;
  }

  private static List<Script> extract(ZipFile zip, List<ZipEntry> parts, Path folder)
      throws IOException {
    Files.createDirectories(folder.resolve("timeline"));
    List<Script> scripts = new ArrayList<>();
    for (ZipEntry part : parts) {
      String name = part.getName();
      if (name.startsWith(LabFormat.SCRIPTS)) {
        scripts.add(new Script(LabFormat.titleOf(name), textOf(zip, part)));
      } else if (name.startsWith(LabFormat.CLUSTER)) {
        try (OutputStream out =
            Files.newOutputStream(folder.resolve(name.substring(LabFormat.CLUSTER.length())))) {
          copy(zip, part, out);
        }
      }
    }
    return scripts;
  }

  private static String textOf(ZipFile zip, ZipEntry part) throws IOException {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    copy(zip, part, text);
    return text.toString(UTF_8);
  }

  /** The sizes that were checked are the archive's own claims, so no part may give more. */
  private static void copy(ZipFile zip, ZipEntry part, OutputStream out) throws IOException {
    CRC32 checksum = new CRC32();
    long left = part.getSize();
    byte[] buffer = new byte[64 << 10];
    try (InputStream in = zip.getInputStream(part)) {
      for (int read; left >= 0 && (read = in.read(buffer)) >= 0; left -= read) {
        checksum.update(buffer, 0, read);
        out.write(buffer, 0, read);
      }
    } catch (ZipException | EOFException e) {
      throw damaged(part, e);
    }
    if (left != 0 || checksum.getValue() != part.getCrc()) {
      throw damaged(part, null);
    }
  }

  private static FileFailure damaged(ZipEntry part, @Nullable Throwable cause) {
    return new FileFailure(LabFileMessage.DAMAGED.of(VisibleText.line(part.getName())), cause);
  }
}
