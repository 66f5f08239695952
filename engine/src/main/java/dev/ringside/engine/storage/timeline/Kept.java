package dev.ringside.engine.storage.timeline;

/**
 * A file of a moment: the first bytes of a numbered file in the {@link Pool}.
 *
 * @param name where it lay in the cluster's folder
 * @param growing whether the file went on after those bytes
 */
public record Kept(long number, String name, long bytes, boolean growing) {}
