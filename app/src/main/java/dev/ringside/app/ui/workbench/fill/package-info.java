/** The form that fills a table with generated rows. */
@NullMarked
package dev.ringside.app.ui.workbench.fill;

import org.jspecify.annotations.NullMarked;
