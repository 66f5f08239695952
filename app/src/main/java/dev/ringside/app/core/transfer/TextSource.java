package dev.ringside.app.core.transfer;

import dev.ringside.app.core.Messages;
import dev.ringside.app.core.TextFiles;
import dev.ringside.engine.base.CqlException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file, and the encoding that it is said to have. */
record TextSource(Path file, Charset encoding) {
  private static final char UNDECODED = '\uFFFF';

  interface Reading<T> {
    T read(BufferedReader text) throws IOException;
  }

  /** Every failure becomes an Invalid error that names the file. */
  <T> T read(Reading<T> reading) {
    try {
      try (BufferedReader text = Files.newBufferedReader(file, encoding)) {
        text.mark(1);
        if (text.read() != '\uFEFF') {
          text.reset();
        }
        return reading.read(text);
      } catch (CharacterCodingException e) {
        throw FileRows.refusal(
            file, firstUndecodedLine(), Messages.get("said.badEncoding", encoding.name()));
      }
    } catch (IOException e) {
      throw CqlException.invalid(Messages.get("said.cannotRead", file, TextFiles.explain(e)));
    }
  }

  private long firstUndecodedLine() throws IOException {
    var decoder =
        encoding
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE)
            .replaceWith(String.valueOf(UNDECODED));
    try (Reader text =
        new BufferedReader(new InputStreamReader(Files.newInputStream(file), decoder))) {
      long line = 1;
      for (int c = text.read(); c >= 0 && c != UNDECODED; c = text.read()) {
        line += c == '\n' ? 1 : 0;
      }
      return line;
    }
  }
}
