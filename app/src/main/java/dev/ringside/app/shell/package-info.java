/** The terminal's face on the script runner. */
@NullMarked
package dev.ringside.app.shell;

import org.jspecify.annotations.NullMarked;
