/** A report of findings and series, which the window draws and which is saved as HTML. */
@NullMarked
package dev.ringside.app.report;

import org.jspecify.annotations.NullMarked;
