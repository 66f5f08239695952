/** The back end that runs the engine inside this process. */
@NullMarked
package dev.ringside.app.backend.embedded;

import org.jspecify.annotations.NullMarked;
