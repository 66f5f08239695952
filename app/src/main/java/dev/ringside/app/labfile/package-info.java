/** A cluster, its faults and its scripts in one file. See docs/formats/lab.md. */
@NullMarked
package dev.ringside.app.labfile;

import org.jspecify.annotations.NullMarked;
