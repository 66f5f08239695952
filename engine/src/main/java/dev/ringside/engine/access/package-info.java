/** Roles, their permissions, and who runs a statement. */
@NullMarked
package dev.ringside.engine.access;

import org.jspecify.annotations.NullMarked;
