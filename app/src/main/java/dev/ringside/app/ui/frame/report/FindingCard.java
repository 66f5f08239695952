package dev.ringside.app.ui.frame.report;

import dev.ringside.app.ui.frame.commands.Remedies;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.assist.check.Finding;
import dev.ringside.engine.assist.check.Fix;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A finding: its evidence, its remedy, and links to its fixes and its lesson. */
public final class FindingCard extends HBox {
  public FindingCard(Finding finding, Consumer<Fix> apply, ViewScope scope) {
    Texts texts = scope.texts();
    VBox words =
        new VBox(
            2,
            Parts.sentence(texts.say(finding.evidence()), "strong", "evidence"),
            Parts.sentence(texts.say(finding.remedy()), "small", "muted"));
    words.setMinWidth(0);
    setHgrow(words, Priority.ALWAYS);
    VBox links = Parts.styled(new VBox(), "finding-links");
    links.setMinWidth(USE_PREF_SIZE);
    for (Hyperlink link : Remedies.links(Remedies.of(List.of(finding), apply, scope))) {
      link.setFocusTraversable(true);
      links.getChildren().add(link);
    }
    Tone tone =
        switch (finding.severity()) {
          case ERROR -> Tone.BAD;
          case WARNING -> Tone.WARNING;
          case NOTE -> Tone.PLAIN;
        };
    setMinHeight(USE_PREF_SIZE);
    tone.paint(Parts.styled(this, "finding-card")).getChildren().addAll(words, links);
  }
}
