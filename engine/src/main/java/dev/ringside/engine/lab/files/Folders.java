package dev.ringside.engine.lab.files;

import java.util.function.ToLongFunction;
import java.util.function.Predicate;
import dev.ringside.engine.env.Disk;
import java.nio.file.Path;

/** What is asked of the user's folders, beyond what a node asks of its {@link Disk}. */
public record Folders(Disk disk, Predicate<Path> isFolder, ToLongFunction<Path> changedMicros) {}
