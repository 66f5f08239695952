/**
 * What nodes say to each other, and the network between them, with its cuts and delays. Messages
 * are immutable and passed by reference.
 */
@NullMarked
package dev.ringside.engine.messaging;

import org.jspecify.annotations.NullMarked;
