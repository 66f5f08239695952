/** How findings are shown, wherever they come from. */
@NullMarked
package dev.ringside.app.ui.frame.report;

import org.jspecify.annotations.NullMarked;
