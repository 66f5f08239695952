package dev.ringside.app.ui.workbench.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.text.Samples;
import dev.ringside.app.ui.Windowless;
import dev.ringside.app.userfiles.Drafts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class DocumentsTest {
  @RegisterExtension final Windowless app = new Windowless();
  @TempDir Path folder;

  private Drafts drafts;
  private Documents documents;

  @BeforeEach
  void claim() throws IOException {
    drafts = Drafts.claim(folder.resolve("drafts"));
    documents = new Documents(app.clusters, Runnable::run, drafts);
  }

  @AfterEach
  void release() throws IOException {
    drafts.close();
  }

  private Document open(Path file) {
    documents.open(file);
    app.await(() -> assertThat(documents.all()).extracting(Document::file).contains(file));
    return documents.all().getLast();
  }

  @Test
  void unsavedTextComesBackEvenIfItsFileIsGone() throws IOException {
    Path file = Files.writeString(folder.resolve("a.cql"), "old");
    documents.edit(open(file), 0, 3, " 새 글\n\\n");
    documents.addEmpty();
    documents.edit(documents.all().getLast(), 0, 0, "草稿");
    documents.keep(() -> {}, app.scope::complain);
    Files.delete(file);
    List<Document> restored =
        Documents.restore(drafts, Locale.ENGLISH).stream()
            .map(Documents.Restored::document)
            .toList();
    assertThat(restored).extracting(Document::text).containsExactly(" 새 글\n\\n", "草稿");
    assertThat(restored).allMatch(document -> document.unsaved().getValue());
  }

  @Test
  void theTourFollowsAChangeOfLanguageUnlessItWasEdited() throws IOException {
    documents.addTour();
    documents.addTour();
    documents.edit(documents.all().getLast(), 0, 0, "mine");
    documents.keep(() -> {}, app.scope::complain);

    List<Documents.Restored> tabs = Documents.restore(drafts, Locale.KOREAN);

    assertThat(tabs.getFirst().document().text()).isEqualTo(Samples.tour(Locale.KOREAN));
    assertThat(tabs.getFirst().document().unsaved().getValue()).isFalse();
    assertThat(tabs.getLast().document().text()).isEqualTo("mine" + Samples.tour(Locale.ENGLISH));
  }

  @Test
  void savingKeepsTheFilesLineEndings() throws IOException {
    Path file = Files.writeString(folder.resolve("a.cql"), "one;\r\ntwo;\r\n");
    Document document = open(file);
    documents.edit(document, 5, 0, "new;\n");
    documents.save(document, file, () -> {});
    app.await(() -> assertThat(document.unsaved().getValue()).isFalse());
    assertThat(Files.readString(file)).isEqualTo("one;\r\nnew;\r\ntwo;\r\n");
  }

  @Test
  void aFailedSaveSaysWhyAndLeavesTheTabOpen() {
    documents.addEmpty();
    Document document = documents.all().getFirst();
    documents.edit(document, 0, 0, "text");
    documents.save(document, folder.resolve("absent/a.cql"), () -> documents.close(document));
    app.await(() ->
        assertThat(app.scope.notice().get().text()).contains("a.cql", "no such file or folder"));
    assertThat(documents.all()).containsExactly(document);
  }

  @Test
  void aChangeOnDiskIsTakenUnlessTheTabHasItsOwn() throws IOException {
    Path file = Files.writeString(folder.resolve("a.cql"), "one");
    Document document = open(file);
    Files.writeString(file, "second");
    app.await(() -> assertThat(document.text()).isEqualTo("second"));
    assertThat(document.unsaved().getValue()).isFalse();

    documents.edit(document, 0, 0, "my ");
    Files.writeString(file, "the third");
    app.await(() -> assertThat(document.rival().getValue()).isEqualTo("the third"));
    document.settle(false);
    assertThat(document.text()).isEqualTo("my second");
    assertThat(document.unsaved().getValue()).isTrue();
  }

  @Test
  void aDraftKeepsNoPassword() throws IOException {
    documents.add(new Document("roles", null, "", "CREATE ROLE ada WITH PASSWORD = 'hunter2';"));
    documents.keep(() -> {}, app.scope::complain);
    assertThat(Documents.restore(drafts, Locale.ENGLISH).getFirst().document().text())
        .isEqualTo("CREATE ROLE ada WITH PASSWORD = <hidden>;");
  }

  @Test
  void aChangeOnDiskWhileTheWindowWasClosedIsNoticedToo() throws IOException {
    Path file = Files.writeString(folder.resolve("a.cql"), "one");
    documents.edit(open(file), 0, 0, "my ");
    documents.keep(() -> {}, app.scope::complain);
    Files.writeString(file, "theirs");
    Document restored = Documents.restore(drafts, Locale.ENGLISH).getFirst().document();
    documents.add(restored);
    app.await(() -> assertThat(restored.rival().getValue()).isEqualTo("theirs"));
    assertThat(restored.text()).isEqualTo("my one");
  }

  @Test
  void aRestoredDraftIsNotSavedOverThePasswordThatItLacks() throws IOException {
    String role = "CREATE ROLE ada WITH PASSWORD = 'hunter2';";
    Path file = Files.writeString(folder.resolve("a.cql"), role);
    documents.edit(open(file), 0, 0, "USE k; ");
    documents.keep(() -> {}, app.scope::complain);
    Document restored = Documents.restore(drafts, Locale.ENGLISH).getFirst().document();
    documents.save(restored, file, () -> {});
    assertThat(file).hasContent(role);
    app.await(() -> assertThat(app.scope.notice().get().text()).contains("a.cql", "<hidden>"));

    Path copy = folder.resolve("b.cql");
    documents.save(restored, copy, () -> {});
    assertThat(copy).hasContent(restored.text());

    documents.edit(restored, restored.text().indexOf("<hidden>"), "<hidden>".length(), "'new'");
    documents.save(restored, file, () -> {});
    assertThat(file).hasContent("USE k; CREATE ROLE ada WITH PASSWORD = 'new';");
  }
}
