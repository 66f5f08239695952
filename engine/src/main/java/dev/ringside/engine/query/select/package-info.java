/** SELECT: its selection, grouping and order, and the pages of its result. */
@NullMarked
package dev.ringside.engine.query.select;

import org.jspecify.annotations.NullMarked;
