package dev.ringside.app.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.core.ThirdParty;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class AboutJourneyTest extends Journey {
  @Test
  void aboutListsTheLibrariesWithTheirLicences() {
    command("About Ringside");
    see(
        "#third-party .table-cell",
        texts ->
            assertThat(texts)
                .contains("BSD-3-Clause", "https://www.antlr.org")
                .anyMatch(text -> text.startsWith("antlr4-runtime 4.")));
    assertThat(ThirdParty.all())
        .noneMatch(part -> part.licence().isBlank() || part.name().contains("junit"));
    click("Close");
  }

  @Test
  void filesFromASecondStartOpenInTabs() throws IOException {
    window.raise(List.of(Files.writeString(folder.resolve("second.cql"), "-- handed over")));
    read(".code-area", text -> assertThat(text).isEqualTo("-- handed over"));
  }
}
