/** The script editor: tabs, files, highlighting, and each statement's outcome in the margin. */
@NullMarked
package dev.ringside.app.ui.editor;

import org.jspecify.annotations.NullMarked;
