/**
 * The system tables that drivers read. Nothing of them is stored: each read makes its rows from the
 * cluster's state.
 */
@NullMarked
package dev.ringside.engine.query.system;

import org.jspecify.annotations.NullMarked;
