/** The one chart: curves over time or over a count, with axes and marks for events. */
@NullMarked
package dev.ringside.app.ui.frame.chart;

import org.jspecify.annotations.NullMarked;
