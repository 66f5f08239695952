package dev.ringside.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.print.OutputFormat;
import dev.ringside.app.text.Language;
import dev.ringside.app.transfer.TransferMessage;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.language.Translator;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShellFaceTest {
  @Test
  void theEnglishOfTheLastErrorIsOfferedOnceAndShownOnRequest() {
    StringWriter err = new StringWriter();
    Streams streams =
        new Streams(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                new PrintWriter(new StringWriter()),
                new PrintWriter(err),
                () -> true,
                () -> true,
                () -> true,
                Translator.ENGLISH)
            .speaking(Language.KOREAN);
    ShellFace face = new ShellFace(streams, OutputFormat.TABLE, false, null);
    face.offerEnglish();
    assertThat(err.toString()).isEmpty();
    for (Message error : List.of(TransferMessage.ALTERED.of(), TransferMessage.NO_ROWS.of())) {
      face.complain(error);
      face.offerEnglish();
    }
    face.showLastErrorInEnglish();
    assertThat(err.toString())
        .containsOnlyOnce("SHOW ERROR")
        .containsOnlyOnce("The statement gives no rows.")
        .doesNotContain("columns have changed");
  }
}
