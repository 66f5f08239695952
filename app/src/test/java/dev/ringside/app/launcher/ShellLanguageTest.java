package dev.ringside.app.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.text.Language;
import dev.ringside.app.text.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShellLanguageTest {
  private static final String SCRIPT =
      """
      SELECT cluster_name FROM system.local;
      SELECT * FROM system.absent;
      SELECT * FROM system.local ALLOW FILTERING LIMIT 1;
      SOURCE 'absent.cql';
      """;

  @TempDir Path home;

  @ParameterizedTest
  @CsvSource({"CHINESE, Han", "KOREAN, Hangul"})
  void errorsFollowTheLanguageWhileResultsAndPrefixesStayEnglish(Language language, String script)
      throws IOException {
    Launched english = Launched.with(home, SCRIPT, false, "shell", "--temp");
    Files.writeString(home.resolve("settings.properties"), "language=" + language.name());
    Launched own = Launched.with(home, SCRIPT, false, "shell", "--temp");

    assertThat(own.out()).isEqualTo(english.out()).contains("(1 rows)");
    assertThat(own.err().lines().filter(line -> line.startsWith("<stdin>")))
        .allMatch(line -> line.matches(".*\\p{Is" + script + "}.*"))
        .map(line -> line.replaceFirst("(.*?: .*?: ).*", "$1"))
        .containsExactly(
            "<stdin>:2: InvalidRequest: ",
            "<stdin>:3: SyntaxException: ",
            "<stdin>:4: InvalidRequest: ");
  }

  @ParameterizedTest
  @CsvSource({"CHINESE, Han", "KOREAN, Hangul"})
  void theFirstScriptDiffersInItsCommentsAlone(Language language, String script) {
    String tour = Samples.tour(language.locale());
    assertThat(tour.lines().filter(line -> line.startsWith("--")))
        .isNotEmpty()
        .allMatch(line -> line.matches(".*\\p{Is" + script + "}.*"));
    assertThat(tour.replaceAll("--.*", ""))
        .isEqualTo(Samples.DEMO_TOUR.text().replaceAll("--.*", ""));
  }

  @Test
  void theEnglishOfAnErrorCanBeAskedFor() throws IOException {
    Launched english = Launched.with(home, SCRIPT, false, "shell", "--temp");
    Files.writeString(home.resolve("settings.properties"), "language=KOREAN");
    assertThat(Launched.with(home, SCRIPT, false, "shell", "--temp", "--english"))
        .isEqualTo(english);
    assertThat(Launched.with(home, "", false, "shell", "--english", "-f", "absent.cql").err())
        .contains("absent.cql")
        .doesNotContainPattern("\\p{IsHangul}");
  }
}
