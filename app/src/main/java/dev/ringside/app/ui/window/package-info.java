/** The window that holds the views, and its start and end. */
@NullMarked
package dev.ringside.app.ui.window;

import org.jspecify.annotations.NullMarked;
