package dev.ringside.app.ui.workbench.folder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.ui.Windowless;
import dev.ringside.app.userfiles.ScriptFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleStringProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class FolderModelTest {
  @RegisterExtension final Windowless app = new Windowless();
  @TempDir Path folder;
  private final FolderModel model = new FolderModel(app.scope, new SimpleStringProperty(""));

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  @Test
  void scriptsAreListedAndSearchedInAnyLetterCase() throws IOException {
    write("b/Users.CQL", "USE k;\r\n  select * from USERS;\r\n");
    write("a.cql", "-- nothing");
    write("users.txt", "users");
    write(".git/users.cql", "users");
    Files.write(folder.resolve("broken.cql"), new byte[] {'a', (byte) 0xC3, '('});
    Files.createSymbolicLink(folder.resolve("loop"), folder);
    model.path().set(folder.toString());
    model.showing().set(true);
    app.await(() -> assertThat(model.folder().getValue()).isNotNull());
    assertThat(model.folder().getValue().files())
        .containsExactly(Path.of("a.cql"), Path.of("b/Users.CQL"), Path.of("broken.cql"));

    model.search().set("From users");
    app.await(() ->
        assertThat(model.matches().getValue())
            .containsExactly(
                new ScriptFolder.Match(Path.of("b/Users.CQL"), 2, "select * from USERS;")));
    assertThat(model.status().getValue().text()).contains("broken.cql");
  }

  @Test
  void aFolderThatIsGoneIsNamed() {
    model.showing().set(true);
    model.path().set(folder.resolve("absent").toString());
    app.await(() -> assertThat(model.status().getValue().text()).contains("absent"));
  }

  @Test
  void theFileOpenedLastComesFirstAndOnlyOnce() {
    RecentFiles recent = new RecentFiles(new SimpleStringProperty(""));
    IntStream.of(1, 2, 1).forEach(n -> recent.add(folder.resolve(n + ".cql")));
    assertThat(recent.all()).containsExactly(folder.resolve("1.cql"), folder.resolve("2.cql"));
  }
}
