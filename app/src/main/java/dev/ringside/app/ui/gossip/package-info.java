/** Who believes what of whom. */
@NullMarked
package dev.ringside.app.ui.gossip;

import org.jspecify.annotations.NullMarked;
