/** Two results compared row by row, from any tabs and clusters. */
@NullMarked
package dev.ringside.app.ui.workbench.compare;

import org.jspecify.annotations.NullMarked;
