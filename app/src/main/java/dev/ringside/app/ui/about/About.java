package dev.ringside.app.ui.about;

import dev.ringside.app.core.Product;
import dev.ringside.app.ui.frame.Frame;
import dev.ringside.app.ui.kit.Parts;
import dev.ringside.app.ui.kit.Texts;
import dev.ringside.app.ui.model.Workspace;
import javafx.scene.control.ListView;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The version, and the licences of what Ringside is built on. */
public final class About {
  private About() {}

  public static void show(Frame frame) {
    Texts texts = frame.texts();
    Workspace workspace = frame.workspace();
    TextArea licence =
        Parts.named(Parts.styled(new TextArea(), "mono", "tiny"), texts.get("about.licence"));
    licence.setId("licence");
    licence.setEditable(false);
    licence.setWrapText(true);
    HBox.setHgrow(licence, Priority.ALWAYS);

    ListView<ThirdParty> parts =
        Parts.named(Parts.styled(new ListView<>(), "pick-list"), texts.get("about.parts"));
    parts.setId("third-party");
    parts.setFixedCellSize(40);
    parts.setMinWidth(300);
    Parts.drawItems(
        parts,
        part -> new VBox(Parts.label(part.title()), Parts.label(part.licence(), "tiny", "muted")));
    parts
        .getSelectionModel()
        .selectedItemProperty()
        .subscribe(part -> {
          if (part != null) {
            workspace.read(
                frame.disk(), () -> LicenceTexts.of(part), licence::setText, licence::setText);
          }
        });
    workspace.read(
        frame.disk(),
        ThirdParty::all,
        all -> {
          parts.getItems().setAll(all);
          parts.getSelectionModel().selectFirst();
        },
        licence::setText);

    HBox both = new HBox(10, parts, licence);
    both.setPrefHeight(320);
    VBox.setVgrow(both, Priority.ALWAYS);
    VBox content =
        new VBox(
            10,
            Parts.sentence(texts.get("about.what")),
            Parts.sentence(texts.get("about.folder", frame.home().root())),
            Parts.sentence(texts.get("about.parts")),
            both);
    content.setPrefWidth(940);
    frame.dialogs().show(Product.nameAndVersion(), content);
  }
}
