package dev.ringside.app.ui.cluster.gossip;

import dev.ringside.app.ui.frame.kit.Explanation;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Redrawn;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.engine.observe.Opinion;
import dev.ringside.engine.topology.NodeId;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/**
 * For each node, a tile for each other: up or down, its heartbeat, and phi on its way to the
 * threshold.
 */
public final class GossipView extends VBox {

  private final Texts texts;
  private final ListView<GossipModel.Observer> observers;

  public GossipView(GossipModel model, Texts texts) {
    this.texts = texts;
    observers = Parts.styled(new ListView<>(model.observers()), "plain-list", "walked");
    observers.setAccessibleText(texts.get("gossip.title"));
    observers.setPrefHeight(0);

    observers.setPlaceholder(new Label());
    VBox.setVgrow(observers, Priority.ALWAYS);
    Parts.drawItems(observers, Beliefs::new);
    getChildren().addAll(observers, new Explanation(model.meaning()));
  }

  private final class Beliefs extends VBox implements Redrawn<GossipModel.Observer> {
    private final NodeId observer;
    private final List<OpinionTile> tiles;

    Beliefs(GossipModel.Observer first) {
      observer = first.node();
      tiles = first.opinions().stream().map(opinion -> new OpinionTile(opinion, texts)).toList();
      Label title = Parts.nodeName(observer, "small", "strong");
      title.setText(texts.get("gossip.believes", observer));
      FlowPane flow = Parts.styled(new FlowPane(), "opinions");
      flow.getChildren().addAll(tiles);
      flow.prefWrapLengthProperty().bind(observers.widthProperty().subtract(30));
      Parts.styled(this, "observer").getChildren().addAll(title, flow);
    }

    @Override
    public boolean show(GossipModel.Observer fresh) {
      List<Opinion> opinions = fresh.opinions();
      boolean sameNodes =
          fresh.node().equals(observer)
              && opinions.stream()
                  .map(Opinion::subject)
                  .toList()
                  .equals(tiles.stream().map(OpinionTile::subject).toList());
      for (int i = 0; sameNodes && i < tiles.size(); i++) {
        tiles.get(i).show(opinions.get(i));
      }
      return sameNodes;
    }
  }
}
