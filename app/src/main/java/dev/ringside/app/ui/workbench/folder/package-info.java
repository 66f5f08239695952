/** A folder of scripts as a tree, the search across it, and the files that were opened last. */
@NullMarked
package dev.ringside.app.ui.workbench.folder;

import org.jspecify.annotations.NullMarked;
