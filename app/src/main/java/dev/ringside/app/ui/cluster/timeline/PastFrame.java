package dev.ringside.app.ui.cluster.timeline;

import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Present;
import dev.ringside.app.ui.frame.model.ViewScope;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Holds a view that follows the timeline, and says so while it shows the past. */
public final class PastFrame extends VBox {
  private final Node view;

  public PastFrame(Node view, ViewScope scope) {
    this.view = view;
    Texts texts = scope.texts();
    Label banner = Parts.label("", "past-banner");
    banner.setMaxWidth(Double.MAX_VALUE);
    banner.setMinHeight(USE_PREF_SIZE);
    banner
        .textProperty()
        .bind(
            Present.map(
                    scope.cluster().timeline().shown(),
                    moment -> texts.get("timeline.past", texts.dateAndTime(moment.wallMicros())))
                .orElse(""));
    Parts.showWhile(banner, banner.textProperty().isNotEmpty());
    setVgrow(view, Priority.ALWAYS);
    if (view instanceof Region region) {
      region.setMinHeight(0);
    }
    getChildren().addAll(banner, view);
  }

  public Node view() {
    return view;
  }
}
