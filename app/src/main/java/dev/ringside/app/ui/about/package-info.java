/** The About box, and the licences of what Ringside ships. */
@NullMarked
package dev.ringside.app.ui.about;

import org.jspecify.annotations.NullMarked;
