/** The guardrails that statements meet, and the settings that change what they mean. */
@NullMarked
package dev.ringside.engine.query.guard;

import org.jspecify.annotations.NullMarked;
