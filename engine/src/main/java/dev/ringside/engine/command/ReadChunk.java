package dev.ringside.engine.command;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some of a read's answer, in order. It may hold fewer rows than the limit, or none, and still not
 * be the last: ask again from {@code next} until that is null. If {@code next} is inside the last
 * partition, more of its rows may follow, and its static row comes again with them.
 */
public record ReadChunk(List<LivePartition> partitions, @Nullable ReadPosition next) {}
