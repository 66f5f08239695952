package dev.ringside.app.ui.workbench.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.ui.Windowless;
import dev.ringside.app.userfiles.SavedQueries;
import dev.ringside.app.userfiles.UserFolder;
import dev.ringside.engine.language.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class HistoryModelTest {
  @RegisterExtension final Windowless app = new Windowless();
  @TempDir Path folder;

  private HistoryModel open() {
    HistoryModel model = new HistoryModel(app.scope, Runnable::run, new UserFolder(folder));
    model.showing().set(true);
    return model;
  }

  @Test
  void theHistoryOutlivesTheWindowAndACrashButKeepsNoPassword() throws IOException {
    HistoryModel first = open();
    first.add("demo", new Execution.Noted("SELECT '문\t%'\nFROM t", Message.NONE));
    Files.writeString(folder.resolve("history"), "\n17\tok\tcut+sh%E", StandardOpenOption.APPEND);
    first.add(
        "demo", new Execution.Noted("ALTER ROLE ada WITH PASSWORD = 'hunter2'", Message.NONE));
    first.save("mine", "CREATE ROLE ada WITH PASSWORD = 'hunter2'");

    HistoryModel second = open();
    app.await(() ->
        assertThat(second.items())
            .extracting(HistoryModel.Item::text)
            .containsExactly("ALTER ROLE ada WITH PASSWORD = <hidden>", "SELECT '문\t%'\nFROM t"));
    second.search().set("from 문");
    assertThat(second.items()).hasSize(1);
    app.await(() ->
        assertThat(second.saved())
            .containsExactly(
                new SavedQueries.Query("mine", "CREATE ROLE ada WITH PASSWORD = <hidden>")));
    assertThat(folder.resolve("history")).content().doesNotContain("hunter2");
  }
}
