/** CREATE, ALTER and DROP, each as a function from one schema to the next. */
@NullMarked
package dev.ringside.engine.query.ddl;

import org.jspecify.annotations.NullMarked;
