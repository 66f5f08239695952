package dev.ringside.app.ui.cluster.tombstones;

import dev.ringside.app.ui.frame.kit.Explanation;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Sheet;
import dev.ringside.app.ui.frame.model.ViewScope;
import javafx.scene.layout.VBox;

/**
 * Warnings, the worst partitions, and the counts. A click on a line leads the other views there.
 */
public final class TombstonesView extends VBox {
  public TombstonesView(TombstonesModel model, ViewScope scope) {
    super(
        Parts.named(
            Parts.styled(new Sheet(model.lines(), scope.focus()::pick), "entrance"),
            scope.texts().get("tab.tombstones")),
        new Explanation(model.meaning()));
  }
}
