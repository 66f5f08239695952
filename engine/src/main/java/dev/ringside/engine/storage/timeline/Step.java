package dev.ringside.engine.storage.timeline;

import dev.ringside.engine.observe.Moment;
import java.util.List;

/** A moment, with its files. */
public record Step(Moment moment, List<Kept> files) {
  public long id() {
    return moment.id();
  }
}
