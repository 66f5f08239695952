package dev.ringside.app.ui.cluster.gossip;

import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.Lists;
import dev.ringside.engine.observe.Opinion;
import dev.ringside.engine.topology.NodeId;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/**
 * What one node believes of another: up or down, its heartbeat, and phi on its way to the
 * threshold.
 */
final class OpinionTile extends VBox {
  private static final double WIDTH = 88;

  private final Texts texts;
  private final Label name;
  private final Label heartbeat = Parts.label("", "tiny", "muted");
  private final Region phi = Parts.styled(new Region(), "phi");
  private Opinion opinion;

  OpinionTile(Opinion first, Texts texts) {
    this.texts = texts;
    opinion = first;
    name = Parts.nodeName(first.subject(), "tiny");
    getChildren().addAll(name, heartbeat, Parts.styled(new VBox(phi), "phi-track"));
    setPrefWidth(WIDTH);
    Parts.explained(this, this::explanation);
    draw();
  }

  NodeId subject() {
    return opinion.subject();
  }

  /** Another opinion of the same node. */
  void show(Opinion fresh) {
    if (!fresh.equals(opinion)) {
      opinion = fresh;
      draw();
    }
  }

  private void draw() {
    boolean itself = opinion.observer().equals(opinion.subject());
    Tone tone = !opinion.up() ? Tone.BAD : opinion.phi() > 2 ? Tone.WARNING : Tone.GOOD;
    Lists.update(
        getStyleClass(), List.of("opinion", opinion.up() ? "up" : "down", tone.styleClass()));
    name.setText(
        texts.get(
            itself ? "gossip.itself" : opinion.up() ? "gossip.up" : "gossip.down",
            opinion.subject().number()));
    heartbeat.setText(
        opinion.version() == 0
            ? texts.get("gossip.unheard")
            : texts.get(
                itself ? "gossip.version" : "gossip.beat", opinion.version(), opinion.phi()));
    setAccessibleText(name.getText() + ". " + explanation());
    phi.setMaxWidth((WIDTH - 12) * Math.min(1, opinion.phi() / Opinion.THRESHOLD));
  }

  private String explanation() {
    return texts.get(
        "gossip.explained",
        opinion.subject(),
        String.valueOf(opinion.generation()),
        opinion.version(),
        opinion.phi(),
        Opinion.THRESHOLD);
  }
}
