/** Rows as a sheet of an Excel workbook. */
@NullMarked
package dev.ringside.app.transfer.xlsx;

import org.jspecify.annotations.NullMarked;
