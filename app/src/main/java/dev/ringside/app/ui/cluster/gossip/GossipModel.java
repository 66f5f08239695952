package dev.ringside.app.ui.cluster.gossip;

import dev.ringside.app.ui.frame.kit.Meaning;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.Latest;
import dev.ringside.app.ui.frame.model.Lists;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.api.ActivityInspector;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.observe.Opinion;
import dev.ringside.engine.topology.NodeId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** Each running node's opinion of every node, afresh five times a second while it is showing. */
public final class GossipModel {
  /** An opinion of a node that the observer has never heard of is missing. */
  public record Observer(NodeId node, List<Opinion> opinions) {}

  private final ViewScope scope;
  private final Texts texts;
  private final BooleanProperty showing = new SimpleBooleanProperty();
  private final ObservableList<Observer> observers = FXCollections.observableArrayList();
  private final ObjectProperty<Meaning> meaning = new SimpleObjectProperty<>(Meaning.NONE);

  public GossipModel(ViewScope scope) {
    this.scope = scope;
    this.texts = scope.texts();
    Latest<List<Opinion>> latest =
        scope
            .watch()
            .asking(
                ActivityInspector.class,
                inspector -> showing.get() ? inspector.gossip() : null,
                this::show,
                _ -> {});
    Changes.onEach(scope.watch().snapshot(), latest::refresh);
    showing.subscribe(on -> scope.watch().hurry(on));
  }

  private void show(List<Opinion> opinions) {
    Lists.update(
        observers,
        opinions.stream()
            .map(GossipModel::rounded)
            .sorted(Comparator.comparing(Opinion::subject))
            .collect(Collectors.groupingBy(Opinion::observer, TreeMap::new, Collectors.toList()))
            .entrySet()
            .stream()
            .map(each -> new Observer(each.getKey(), each.getValue()))
            .toList());
    ClusterSnapshot cluster = scope.snapshot();
    Set<NodeId> running = opinions.stream().map(Opinion::observer).collect(Collectors.toSet());
    Optional<Opinion> suspecting =
        opinions.stream()
            .filter(opinion ->
                opinion.up()
                    && (opinion.phi() > Opinion.THRESHOLD / 2
                        || !running.contains(opinion.subject())))
            .max(Comparator.comparingDouble(Opinion::phi));
    Optional<Opinion> mistaken =
        opinions.stream()
            .filter(opinion -> !opinion.up() && running.contains(opinion.subject()))
            .findFirst();
    if (scope.watch().showsPast()) {
      meaning.set(new Meaning(texts.get("timeline.noGossip"), ""));
    } else if (suspecting.isPresent()) {
      meaning.set(
          new Meaning(
              texts.get("gossip.suspects", suspecting.get().observer(), suspecting.get().subject()),
              texts.get("gossip.suspects.detail", Opinion.THRESHOLD)));
    } else if (mistaken.isPresent()) {
      meaning.set(
          new Meaning(
              texts.get("gossip.mistaken", mistaken.get().observer(), mistaken.get().subject()),
              texts.get("gossip.mistaken.detail")));
    } else if (cluster != null && opinions.size() < running.size() * cluster.nodes().size()) {
      meaning.set(new Meaning(texts.get("gossip.islands"), texts.get("gossip.islands.detail")));
    } else {
      meaning.set(
          new Meaning(
              texts.get(running.isEmpty() ? "gossip.nobody" : "gossip.agree"),
              texts.get("gossip.agree.detail")));
    }
  }

  /** So that a row is drawn again only when it looks different. */
  private static Opinion rounded(Opinion opinion) {
    return new Opinion(
        opinion.observer(),
        opinion.subject(),
        opinion.up(),
        opinion.generation(),
        opinion.version(),
        Math.min(99, Math.round(opinion.phi() * 10) / 10.0));
  }

  public BooleanProperty showing() {
    return showing;
  }

  public ObservableList<Observer> observers() {
    return observers;
  }

  public ObservableValue<Meaning> meaning() {
    return meaning;
  }
}
