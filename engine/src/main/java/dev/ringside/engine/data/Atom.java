package dev.ringside.engine.data;

/** What a partition is a sorted sequence of. */
public sealed interface Atom permits Row, RangeBound {
  Clustering clustering();
}
