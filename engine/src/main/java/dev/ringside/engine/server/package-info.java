/**
 * The CQL native protocol, versions 4 and 5. One network thread frames, decodes, parses and
 * encodes; statements run on the event loop.
 */
@NullMarked
package dev.ringside.engine.server;

import org.jspecify.annotations.NullMarked;
