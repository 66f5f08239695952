package dev.ringside.app.ui.frame.messages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.ui.Windowless;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Tone;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class MessagesModelTest {
  @RegisterExtension final Windowless app = new Windowless(Locale.KOREAN);
  private final MessagesModel model = new MessagesModel(app.clusters);

  @Test
  void aFailureIsShownInTheUsersLanguageAndKeepsItsEnglish() {
    app.attempt(app.scope.console(), "SELECT absent FROM t");
    Remark notice = app.scope.notice().get();
    assertThat(notice.text())
        .startsWith("InvalidRequest: ")
        .contains("absent")
        .containsPattern("\\p{IsHangul}");
    assertThat(notice.english()).contains("Undefined column name absent");
    assertThat(model.messages())
        .singleElement()
        .extracting(MessagesModel.Entry::outcome)
        .isEqualTo(notice);
  }

  @Test
  void aWarningBecomesTheNoticeAndAPasswordIsHidden() {
    app.run("SELECT count(*) FROM t");
    assertThat(app.scope.notice().get().tone()).isEqualTo(Tone.WARNING);
    app.attempt(app.scope.console(), "ALTER ROLE ada WITH PASSWORD = 'hunter2'");
    assertThat(model.messages().getLast().statement())
        .startsWith("ALTER ROLE")
        .doesNotContain("hunter2");
  }
}
