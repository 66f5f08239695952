package dev.ringside.engine.observe;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Every moment that a cluster can go back to, oldest first. They form a tree, as going back leaves
 * a branch.
 *
 * @param keptBytes the disk that they take beyond the cluster's present files
 * @param mostBytes past this, moments without a name are dropped
 */
public record TimelineSnapshot(List<Moment> moments, Moment now, long keptBytes, long mostBytes) {
  /** The present too. */
  public Optional<Moment> find(long id) {
    return id == Moment.NOW
        ? Optional.of(now)
        : moments.stream().filter(moment -> moment.id() == id).findFirst();
  }

  /** The moments that led to this one, and then itself. */
  public List<Moment> lineTo(Moment end) {
    List<Moment> line = new ArrayList<>(List.of(end));
    for (Moment earlier : moments.reversed()) {
      if (earlier.id() == line.getLast().parent()) {
        line.add(earlier);
      }
    }
    return List.copyOf(line.reversed());
  }

  /** The last moment of each branch that does not lead to the present, newest first. */
  public List<Moment> branches() {
    Set<Long> followed = moments.stream().map(Moment::parent).collect(Collectors.toSet());
    return moments.reversed().stream()
        .filter(moment -> moment.id() != now.parent() && !followed.contains(moment.id()))
        .toList();
  }
}
