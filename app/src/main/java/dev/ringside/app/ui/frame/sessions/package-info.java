/** The clusters that a window knows, and the tie between a tab and one of them. */
@NullMarked
package dev.ringside.app.ui.frame.sessions;

import org.jspecify.annotations.NullMarked;
