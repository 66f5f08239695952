/** How each node forms its own opinion of who is alive. */
@NullMarked
package dev.ringside.engine.cluster.gossip;

import org.jspecify.annotations.NullMarked;
