/** The statements about roles, and the permissions that every other statement needs. */
@NullMarked
package dev.ringside.engine.query.access;

import org.jspecify.annotations.NullMarked;
