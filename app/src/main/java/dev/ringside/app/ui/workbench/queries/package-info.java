/** The form that proposes tables and indexes for the queries that are wanted. */
@NullMarked
package dev.ringside.app.ui.workbench.queries;

import org.jspecify.annotations.NullMarked;
