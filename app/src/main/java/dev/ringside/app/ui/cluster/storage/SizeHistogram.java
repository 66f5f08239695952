package dev.ringside.app.ui.cluster.storage;

import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.geometry.HPos;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.shape.Rectangle;

/** How many partitions there are of each size, as a bar for each doubling or few. */
final class SizeHistogram extends GridPane {
  private static final int MOST_BARS = 6;
  private static final double LONGEST = 80;
  private static final double TITLE_HEIGHT = 20;
  private static final double BAR_HEIGHT = 15;

  /** The partitions that are smaller than {@code below} bytes, and in no earlier bar. */
  record Bar(long below, long partitions) {}

  private final Texts texts;
  private List<Long> sizes = List.of();
  private int room = MOST_BARS;

  SizeHistogram(Texts texts) {
    this.texts = texts;
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    getStyleClass().add("size-histogram");
    setMinSize(USE_PREF_SIZE, 0);
    managedProperty().bind(visibleProperty());
    Rectangle clip = new Rectangle();
    clip.widthProperty().bind(widthProperty());
    clip.heightProperty().bind(heightProperty());
    setClip(clip);
    heightProperty()
        .map(height ->
            Math.clamp((long) ((height.doubleValue() - TITLE_HEIGHT) / BAR_HEIGHT), 1, MOST_BARS))
        .subscribe(fitting -> {
          room = fitting;
          Platform.runLater(() -> show(sizes));
        });
  }

  /** At index n, {@code sizes} counts the partitions from 2^n bytes on. */
  static List<Bar> bars(List<Long> sizes, int most) {
    int[] used = IntStream.range(0, sizes.size()).filter(n -> sizes.get(n) > 0).toArray();
    if (used.length == 0) {
      return List.of();
    }
    int end = used[used.length - 1] + 1;
    int span = Math.ceilDiv(end - used[0], most);
    return IntStream.iterate(used[0], from -> from < end, from -> from + span)
        .mapToObj(from -> {
          int to = Math.min(from + span, end);
          return new Bar(1L << to, sizes.subList(from, to).stream().mapToLong(n -> n).sum());
        })
        .toList();
  }

  /** Where there is less height, each bar takes in more sizes. */
  void show(List<Long> counts) {
    sizes = counts;
    List<Bar> bars = bars(counts, room);
    long most = bars.stream().mapToLong(Bar::partitions).max().orElse(1);
    setVisible(!bars.isEmpty());
    getChildren().clear();
    add(Parts.whole(texts.get("partitions.histogram"), "small", "muted"), 0, 0, 3, 1);
    List<String> spoken = new ArrayList<>(List.of(texts.get("partitions.histogram")));
    for (Bar bar : bars) {
      Label size = Parts.whole(texts.get("partitions.below", texts.size(bar.below())), "tiny");
      Label count = Parts.whole(texts.get("partitions.number", bar.partitions()), "tiny");
      double length = bar.partitions() == 0 ? 0 : Math.max(2, LONGEST * bar.partitions() / most);
      setHalignment(size, HPos.RIGHT);
      addRow(spoken.size(), size, Parts.styled(new Rectangle(length, 9), "share"), count);
      spoken.add(size.getText() + ": " + count.getText());
    }
    setAccessibleText(String.join(". ", spoken));
  }
}
