/** The log of what was run, and what came of it. */
@NullMarked
package dev.ringside.app.ui.messages;

import org.jspecify.annotations.NullMarked;
