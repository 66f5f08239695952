/** What the window and the shell share: back ends, the script runner and the user's files. */
@NullMarked
package dev.ringside.app.core;

import org.jspecify.annotations.NullMarked;
