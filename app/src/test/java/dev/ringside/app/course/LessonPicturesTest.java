package dev.ringside.app.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.commonmark.node.Node;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LessonPicturesTest {
  @TempDir Path outside;
  private Path folder;

  @BeforeEach
  void drawPictures() throws IOException {
    folder = Files.createDirectories(outside.resolve("lesson/pictures")).getParent();
    for (Path file :
        List.of(outside.resolve("secret.png"), folder.resolve("pictures/a ring.png"))) {
      ImageIO.write(new BufferedImage(3, 2, BufferedImage.TYPE_INT_RGB), "png", file.toFile());
    }
  }

  private Node firstIn(String markdown) throws IOException {
    return LessonReader.read(Files.writeString(folder.resolve("l.md"), "# T\n## S\n" + markdown))
        .steps()
        .getFirst()
        .before()
        .getFirst()
        .getFirstChild();
  }

  private Picture picture(String address) throws IOException {
    return (Picture) firstIn("![The ring](<" + address + ">)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"pictures/a ring.png", "./pictures/a%20ring.png"})
  void aFileBesideTheLessonIsReadIntoIt(String address) throws IOException {
    Picture picture = picture(address);
    assertThat(picture.description()).isEqualTo("The ring");
    assertThat(picture.content())
        .hasBinaryContent(Files.readAllBytes(folder.resolve("pictures/a ring.png")));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void nothingElseIs() throws IOException {
    Path secret = outside.resolve("secret.png");
    Files.createSymbolicLink(folder.resolve("link.png"), secret);
    Files.createSymbolicLink(folder.resolve("up"), outside);
    for (String address :
        List.of(
            "../secret.png",
            "%2e%2e/secret.png",
            "pictures/../../secret.png",
            secret.toString(),
            secret.toUri().toString(),
            "link.png",
            "up/secret.png",
            "http://lesson.invalid/a.png",
            "//lesson.invalid/a.png",
            "pictures",
            "a%00.png")) {
      assertThat(picture(address).content()).as(address).isEmpty();
      assertThat(picture(address).refusal().is(CourseMessage.PICTURE_ELSEWHERE))
          .as(address)
          .isTrue();
    }
  }

  @Test
  void aMissingAFalseAndAHugePictureEachSayWhy() throws IOException {
    assertThat(picture("absent.png").refusal().english()).startsWith("absent.png cannot be read");
    assertThat(picture("l.md").refusal().is(CourseMessage.NOT_A_PICTURE)).isTrue();
    ByteBuffer png = ByteBuffer.wrap(Files.readAllBytes(outside.resolve("secret.png")));
    Files.write(folder.resolve("huge.png"), png.putInt(16, 20_000).putInt(20, 20_000).array());
    assertThat(picture("huge.png").refusal().is(CourseMessage.PICTURE_TOO_LARGE)).isTrue();
  }
}
