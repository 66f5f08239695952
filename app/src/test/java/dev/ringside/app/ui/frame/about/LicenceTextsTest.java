package dev.ringside.app.ui.frame.about;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class LicenceTextsTest {
  @Test
  void everyPartWhoseLicenceAsksForItHasItsText() throws IOException {
    for (ThirdParty part : ThirdParty.all()) {
      assertThat(part.name()).doesNotContain("junit");
      // CC0 asks for nothing, the MPL for the way to the source, and the GPL's text is the
      // package's runtime's.
      if (!part.licence().matches("CC0.*|Mozilla.*|GPL-2.0 with.*|GPLv2\\+CE")) {
        assertThat(LicenceTexts.of(part))
            .as(part.title())
            .contains(part.site())
            .doesNotContain("${", "(c) \n")
            .containsAnyOf(
                "TERMS AND CONDITIONS FOR USE",
                "Permission is hereby granted",
                "Redistribution and use",
                "THE ACCOMPANYING PROGRAM IS PROVIDED");
      }
    }
  }

  @Test
  void aJarsOwnNoticesAreKeptAndOneWithoutNamesItsAuthors() throws IOException {
    assertThat(textOf("sshd-core"))
        .contains("Apache MINA SSHD")
        .containsOnlyOnce("TERMS AND CONDITIONS FOR USE");
    assertThat(textOf("big-math")).contains("Copyright (c) Eric Obermuhlner");
  }

  private static String textOf(String name) throws IOException {
    return LicenceTexts.of(
        ThirdParty.all().stream()
            .filter(part -> part.name().equals(name))
            .findFirst()
            .orElseThrow());
  }
}
