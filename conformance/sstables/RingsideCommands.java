import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.app.launcher.Main;
import dev.ringside.app.shell.Streams;
import dev.ringside.app.userfiles.UserFolder;
import dev.ringside.engine.language.Translator;

/**
 * Runs Ringside's command line many times in one JVM. Each line of its input is a file for the
 * output and the arguments, with tabs between them. Standard error goes to FILE.err.
 */
void main(String[] home) throws IOException {
  for (String line; (line = IO.readln()) != null; ) {
    String[] words = line.split("\t", -1);
    try (OutputStream raw = Files.newOutputStream(Path.of(words[0]));
        PrintWriter out = new PrintWriter(raw, false, UTF_8);
        PrintWriter err = new PrintWriter(words[0] + ".err", UTF_8)) {
      Main.run(
          new UserFolder(Path.of(home[0])),
          new Streams(
              InputStream.nullInputStream(), raw, out, err, () -> false, () -> false, () -> false, Translator.ENGLISH),
          Arrays.copyOfRange(words, 1, words.length));
    }
  }
  System.exit(0);
}
