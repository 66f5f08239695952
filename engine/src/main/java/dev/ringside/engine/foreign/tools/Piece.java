package dev.ringside.engine.foreign.tools;

import dev.ringside.engine.base.Bytes;

/**
 * What stands between the values of a dump, which is most of it. In these texts, an apostrophe is a
 * quotation mark, a digit begins a line that is indented so many times, and ~ is a space that stays
 * when a partition is on one line.
 */
@SuppressWarnings("ImmutableEnumChecker") // Nothing changes its arrays.
enum Piece {
  NEXT_VALUE(", "),
  ARRAY("[ "),
  ARRAY_END(" ]"),
  OBJECT_END(" }"),
  DUMP_END("0]"),
  PARTITION("1{2'table~kind' : 'REGULAR',2'partition' : {3'key' : "),
  INDEX_PARTITION("1{2'table~kind' : 'INDEX',2'partition' : {3'key' : "),
  PARTITION_POSITION(",3'position' : "),
  IN_HEAD(",3"),
  ROWS("2},2'rows' : ["),
  ROWS_END("2]1}"),
  NO_ROWS_END(" ]1}"),
  ROW("3{4'type' : 'row',4'position' : "),
  STATIC_ROW("3{4'type' : 'static_block',4'position' : "),
  IN_ROW(",4"),
  CLUSTERING("'clustering' : [ "),
  LIVENESS(",4'liveness_info' : { 'tstamp' : "),
  CELLS(",4'cells' : ["),
  CELLS_END("4]3}"),
  NO_CELLS_END(" ]3}"),
  BOUND("3{4'type' : 'range_tombstone_bound'"),
  BOUNDARY("3{4'type' : 'range_tombstone_boundary'"),
  START(",4'start' : {5'type' : "),
  END(",4'end' : {5'type' : "),
  IN_EDGE(",5"),
  EDGE_END("4}"),
  BOUND_END("3}"),
  CELL("5{ 'name' : "),
  PATH(", 'path' : [ "),
  VALUE(", 'value' : "),
  TIMESTAMP(", 'tstamp' : "),
  TOMBSTONE(", 'deletion_info' : { 'local_delete_time' : "),
  TOMBSTONES_TIMESTAMP(",6'tstamp' : "),
  TOMBSTONE_END("5}"),
  DELETION("'deletion_info' : { 'marked_deleted' : "),
  DELETION_TIME(", 'local_delete_time' : "),
  TTL(", 'ttl' : "),
  EXPIRES(", 'expires_at' : "),
  EXPIRED(", 'expired' : true"),
  NOT_EXPIRED(", 'expired' : false");

  private final byte[] spaced;
  private final byte[] tight;

  Piece(String text) {
    String plain = text.replace('\'', '"');
    for (int depth = 0; depth <= 6; depth++) {
      plain = plain.replace(Integer.toString(depth), "\n".concat("  ".repeat(depth)));
    }
    spaced = Bytes.ofText(plain.replace('~', ' '));
    tight = Bytes.ofText(plain.replace("\n", "").replace(" ", "").replace('~', ' '));
  }

  /** The caller must not change them. */
  byte[] bytes(boolean onOneLine) {
    return onOneLine ? tight : spaced;
  }
}
