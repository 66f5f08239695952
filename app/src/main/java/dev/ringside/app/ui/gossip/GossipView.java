package dev.ringside.app.ui.gossip;

import dev.ringside.app.ui.kit.Explanation;
import dev.ringside.app.ui.kit.Parts;
import dev.ringside.app.ui.kit.Texts;
import dev.ringside.app.ui.kit.Tone;
import dev.ringside.engine.observe.Opinion;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/**
 * For each node, a tile for each other: up or down, its heartbeat, and phi on its way to the
 * threshold.
 */
public final class GossipView extends VBox {
  private static final double TILE_WIDTH = 88;

  private final Texts texts;
  private final ListView<GossipModel.Observer> observers;

  public GossipView(GossipModel model, Texts texts) {
    this.texts = texts;
    observers = Parts.styled(new ListView<>(model.observers()), "plain-list");
    observers.setAccessibleText(texts.get("gossip.title"));
    observers.setPrefHeight(0);
    observers.setFocusTraversable(false);
    observers.setPlaceholder(new Label());
    VBox.setVgrow(observers, Priority.ALWAYS);
    Parts.drawItems(observers, this::draw);
    getChildren().addAll(observers, new Explanation(model.meaning()));
  }

  private Node draw(GossipModel.Observer observer) {
    Label title = Parts.nodeName(observer.node(), "small", "strong");
    title.setText(texts.get("gossip.believes", observer.node()));
    FlowPane tiles = Parts.styled(new FlowPane(), "opinions");
    tiles.prefWrapLengthProperty().bind(observers.widthProperty().subtract(30));
    observer.opinions().forEach(opinion -> tiles.getChildren().add(draw(opinion)));
    return Parts.styled(new VBox(title, tiles), "observer");
  }

  private Node draw(Opinion opinion) {
    boolean itself = opinion.observer().equals(opinion.subject());
    Tone tone = !opinion.up() ? Tone.BAD : opinion.phi() > 2 ? Tone.WARNING : Tone.GOOD;
    Label name = Parts.nodeName(opinion.subject(), "tiny");
    name.setText(
        texts.get(
            itself ? "gossip.itself" : opinion.up() ? "gossip.up" : "gossip.down",
            opinion.subject().number()));
    Region phi = Parts.styled(new Region(), "phi");
    phi.setMaxWidth((TILE_WIDTH - 12) * Math.min(1, opinion.phi() / Opinion.THRESHOLD));
    VBox tile =
        tone.paint(
            Parts.styled(
                new VBox(
                    name,
                    Parts.label(
                        opinion.version() == 0
                            ? texts.get("gossip.unheard")
                            : texts.get(
                                itself ? "gossip.version" : "gossip.beat",
                                opinion.version(),
                                opinion.phi()),
                        "tiny",
                        "muted"),
                    Parts.styled(new VBox(phi), "phi-track")),
                "opinion",
                opinion.up() ? "up" : "down"));
    tile.setPrefWidth(TILE_WIDTH);
    return Parts.explained(
        tile,
        texts.get(
            "gossip.explained",
            opinion.subject(),
            String.valueOf(opinion.generation()),
            opinion.version(),
            opinion.phi(),
            Opinion.THRESHOLD));
  }
}
