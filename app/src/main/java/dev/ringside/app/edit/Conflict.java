package dev.ringside.app.edit;

/**
 * Something in the table that is not as the grid showed it, and that a staged change would replace.
 *
 * @param row the key, as in a WHERE clause
 * @param column empty unless it is about one cell, whose values are then spelled as in CQL
 */
public record Conflict(
    Changes.Change change, Kind kind, String row, String column, String seen, String now) {
  public enum Kind {
    CELL_CHANGED,
    ROW_DELETED,
    ROW_EXISTS
  }
}
