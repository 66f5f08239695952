package dev.ringside.engine.base;

/** The value of a {@link Promise} that has nothing to say but that it finished. */
public enum Done {
  DONE
}
