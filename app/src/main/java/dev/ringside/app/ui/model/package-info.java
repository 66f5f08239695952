/** The state that several views share. All of it belongs to the UI thread, which never waits. */
@NullMarked
package dev.ringside.app.ui.model;

import org.jspecify.annotations.NullMarked;
