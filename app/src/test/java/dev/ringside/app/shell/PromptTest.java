package dev.ringside.app.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Bench;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import org.jline.terminal.Size;
import org.jline.terminal.impl.DumbTerminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class PromptTest {
  @RegisterExtension static final Bench BENCH = new Bench();
  @TempDir Path folder;
  private final ByteArrayOutputStream screen = new ByteArrayOutputStream();

  private Prompt typing(String keys) throws IOException {
    DumbTerminal terminal =
        new DumbTerminal(
            "test", "ansi", new ByteArrayInputStream(keys.getBytes(UTF_8)), screen, UTF_8);
    terminal.setSize(new Size(80, 24));
    return new Prompt(terminal, folder.resolve("history"), BENCH.backend, false);
  }

  @Test
  void aStatementGoesOnUntilItsSemicolonAndACommandNeedsNone() throws IOException {
    try (Prompt prompt = typing("SELECT ';'\rFROM t;\rCONSISTENCY\r")) {
      assertThat(prompt.read("> ")).isEqualTo("SELECT ';'\nFROM t;");
      assertThat(prompt.read("> ")).isEqualTo("CONSISTENCY");
      assertThat(prompt.read("> ")).isNull();
    }
  }

  @Test
  void tabCompletesFromTheSchema() throws IOException {
    BENCH.run("CREATE TABLE readings (sensor int PRIMARY KEY)");
    try (Prompt prompt = typing("SELECT * FROM readi\tWHERE sens\t= 1;\r")) {
      assertThat(prompt.read("> ")).isEqualTo("SELECT * FROM readings WHERE sensor = 1;");
    }
  }

  @Test
  void noPasswordReachesTheHistoryOrTheScreen() throws IOException {
    try (Prompt prompt = typing("ALTER ROLE ada WITH PASSWORD = 'hunter2';\rsesame\r")) {
      assertThat(prompt.read("> ")).contains("hunter2");
      assertThat(prompt.password("Password:")).isEqualTo("sesame");
      assertThat(prompt.history()).singleElement().asString().startsWith("ALTER ROLE ada");
    }
    assertThat(folder.resolve("history"))
        .content()
        .contains("ALTER ROLE")
        .doesNotContain("hunter2", "sesame");
    assertThat(screen.toString(UTF_8)).doesNotContain("sesame");
  }

  @Test
  void rowsEndAtTheirMarkAndPagingAtAnyLetter() throws IOException {
    try (Prompt prompt = typing("1,a\\b\r\\.\r\rq\r")) {
      assertThat(prompt.rows()).isEqualTo("1,a\\b\n\\.\n");
      assertThat(prompt.wantsMore("More?")).isTrue();
      assertThat(prompt.wantsMore("More?")).isFalse();
    }
  }
}
