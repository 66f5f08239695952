/**
 * Puts folders of Cassandra's SSTables under the nodes of a cluster, and says what is wrong in
 * them.
 */
@NullMarked
package dev.ringside.engine.lab.files;

import org.jspecify.annotations.NullMarked;
