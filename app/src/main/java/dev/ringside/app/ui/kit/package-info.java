/** What every view needs: texts, layouts, colours and dialogs. */
@NullMarked
package dev.ringside.app.ui.kit;

import org.jspecify.annotations.NullMarked;
