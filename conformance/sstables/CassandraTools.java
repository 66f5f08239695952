import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.security.Permission;
import java.util.Arrays;
import org.apache.cassandra.tools.SSTableExport;
import org.apache.cassandra.tools.SSTableMetadataViewer;
import org.slf4j.LoggerFactory;

/**
 * Runs Cassandra's tools many times in one JVM. Each line of its input is a file for the output,
 * "dump" or "metadata", and the arguments, with tabs between them. A failure goes to FILE.err.
 */
@SuppressWarnings("removal")
class CassandraTools {
  private static final class Exit extends SecurityException {}

  public static void main(String[] none) throws Exception {
    // Its log would go among the results.
    ((Logger) LoggerFactory.getLogger("ROOT")).setLevel(Level.OFF);
    // The tools end with System.exit.
    System.setSecurityManager(
        new SecurityManager() {
          @Override
          public void checkPermission(Permission any) {}

          @Override
          public void checkExit(int status) {
            throw new Exit();
          }
        });
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line; (line = in.readLine()) != null; ) {
      String[] words = line.split("\t", -1);
      String[] arguments = Arrays.copyOfRange(words, 2, words.length);
      try (PrintStream out = new PrintStream(new BufferedOutputStream(new FileOutputStream(words[0])), false, UTF_8)) {
        System.setOut(out);
        if (words[1].equals("dump")) {
          SSTableExport.main(arguments);
        } else {
          SSTableMetadataViewer.main(arguments);
        }
      } catch (Exit done) {
        continue;
      } catch (Exception | AssertionError failure) {
        try (PrintStream err = new PrintStream(words[0] + ".err")) {
          failure.printStackTrace(err);
        }
      }
    }
    System.setSecurityManager(null);
    Runtime.getRuntime().halt(0);
  }
}
