/**
 * What nodes do together: coordinated reads and writes, hints, the batch log, Paxos, views, repair
 * and streaming. An operation is a small object that reacts to replies and timers.
 */
@NullMarked
package dev.ringside.engine.cluster;

import org.jspecify.annotations.NullMarked;
