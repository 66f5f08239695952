package dev.ringside.app.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.ringside.app.script.ScriptFiles;
import dev.ringside.app.userfiles.FileFailure;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.language.Message;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Image;
import org.jspecify.annotations.Nullable;

/**
 * Reads a lesson's images into it, so that no view opens a file or an address. A lesson comes from
 * someone else, so they must be files in its own folder, and of bounded size.
 */
final class LessonPictures extends AbstractVisitor {
  private static final int MOST_MEGABYTES = 20;
  private static final int MOST_MEGAPIXELS = 50;
  private static final Set<String> FORMATS = Set.of("png", "jpeg", "gif");

  private static final Pattern ENCODED = Pattern.compile("(%\\p{XDigit}{2})++");

  private final @Nullable Path folder;
  private long bytesLeft = MOST_MEGABYTES * 1_000_000L;
  private long pixelsLeft = MOST_MEGAPIXELS * 1_000_000L;

  /** With no folder, every image is refused. */
  LessonPictures(@Nullable Path folder) {
    this.folder = folder;
  }

  @Override
  public void visit(Image image) {
    String description =
        LessonReader.childrenOf(image).stream().map(LessonReader::plain).collect(joining(" "));
    String name = decoded(image.getDestination());
    Picture picture;
    try {
      picture = new Picture(description, read(name), Message.NONE);
    } catch (FileFailure refusal) {
      picture = new Picture(description, Bytes.EMPTY, TextFiles.explain(refusal));
    } catch (IOException e) {
      picture =
          new Picture(
              description,
              Bytes.EMPTY,
              CourseMessage.PICTURE_UNREADABLE.of(name, TextFiles.explain(e)));
    }
    image.insertAfter(picture);
    image.unlink();
  }

  private static String decoded(String destination) {
    return ENCODED
        .matcher(destination)
        .replaceAll(run ->
            Matcher.quoteReplacement(
                new String(HexFormat.of().parseHex(run.group().replace("%", "")), UTF_8)));
  }

  private byte[] read(String name) throws IOException {
    byte[] content;
    try (InputStream in = Files.newInputStream(locate(name), LinkOption.NOFOLLOW_LINKS)) {
      content = in.readNBytes((int) bytesLeft + 1);
    }
    long pixels = content.length > bytesLeft ? Long.MAX_VALUE : pixelsOf(content, name);
    if (pixels > pixelsLeft) {
      throw new FileFailure(
          CourseMessage.PICTURE_TOO_LARGE.of(name, MOST_MEGABYTES, MOST_MEGAPIXELS));
    }
    bytesLeft -= content.length;
    pixelsLeft -= pixels;
    return content;
  }

  private Path locate(String name) throws IOException {
    Optional<Path> file = folder == null ? Optional.empty() : ScriptFiles.shippedIn(folder, name);
    return file.orElseThrow(() -> new FileFailure(CourseMessage.PICTURE_ELSEWHERE.of(name)));
  }

  /** From the headers alone, as a small file may unpack to a huge picture. Each frame counts. */
  private static long pixelsOf(byte[] content, String name) throws IOException {
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(content))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      ImageReader reader = readers.hasNext() ? readers.next() : null;
      if (reader == null || !FORMATS.contains(reader.getFormatName().toLowerCase(Locale.ROOT))) {
        throw new FileFailure(CourseMessage.NOT_A_PICTURE.of(name));
      }
      reader.setInput(in);
      double area = (double) reader.getWidth(0) * reader.getHeight(0);
      if (reader.getFormatName().equalsIgnoreCase("gif")) {
        // Every frame is drawn on a screen, whose size follows the signature.
        ByteBuffer header = ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN);
        area =
            Math.max(area, (double) header.getChar(6) * header.getChar(8))
                * reader.getNumImages(true);
      }
      return (long) area;
    } catch (IndexOutOfBoundsException | IllegalArgumentException damaged) {
      throw new FileFailure(CourseMessage.NOT_A_PICTURE.of(name), damaged);
    }
  }
}
