package dev.ringside.app.ui.learning;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrowserTest {
  @ParameterizedTest
  @CsvSource({
    "https://lesson.invalid/a b, true",
    "HTTP://lesson.invalid, true",
    "file:///etc/passwd, false",
    "javascript:alert(1), false",
    "http:-rf, false",
    "other.md, false",
    "smb://lesson.invalid/x, false"
  })
  void onlyALinkToTheWebIsFollowed(String address, boolean followed) {
    assertThat(Browser.webPageOf(address).isPresent()).isEqualTo(followed);
  }
}
