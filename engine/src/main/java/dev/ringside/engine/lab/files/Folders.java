package dev.ringside.engine.lab.files;

import dev.ringside.engine.env.Disk;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/** What is asked of the user's folders, beyond what a node asks of its {@link Disk}. */
public record Folders(Disk disk, Predicate<Path> isFolder, ToLongFunction<Path> changedMicros) {}
