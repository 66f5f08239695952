/** The Server tab: what a real cluster's nodes report of themselves, over time. */
@NullMarked
package dev.ringside.app.ui.cluster.server;

import org.jspecify.annotations.NullMarked;
