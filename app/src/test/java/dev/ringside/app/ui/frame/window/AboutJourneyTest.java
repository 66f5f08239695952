package dev.ringside.app.ui.frame.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class AboutJourneyTest extends Journey {
  @Test
  void aboutListsTheLibrariesWithTheirLicences() {
    command("About Ringside");
    read(
        "#licence",
        text ->
            assertThat(text)
                .startsWith("aalto-xml 1.")
                .contains("https://github.com/FasterXML", "TERMS AND CONDITIONS"));
    click("MIT License");
    read("#licence", text -> assertThat(text).contains("Permission is hereby granted"));
    click("Close");
  }

  @Test
  void filesFromASecondStartOpenInTabs() throws IOException {
    window.raise(List.of(Files.writeString(folder.resolve("second.cql"), "-- handed over")));
    read(".code-area", text -> assertThat(text).isEqualTo("-- handed over"));
  }
}
