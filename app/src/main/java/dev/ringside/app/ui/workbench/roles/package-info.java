/** The page of roles, and of who may do what. */
@NullMarked
package dev.ringside.app.ui.workbench.roles;

import org.jspecify.annotations.NullMarked;
