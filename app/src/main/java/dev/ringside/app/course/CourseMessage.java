package dev.ringside.app.course;

import dev.ringside.engine.language.MessageKind;

/** What is said of lessons outside the window. */
public enum CourseMessage implements MessageKind {
  LESSON,
  FAILED,
  NEVER_RUN,
  UNEXPECTED,
  AT_LINE,
  TOO_LARGE,
  PICTURE_ELSEWHERE,
  PICTURE_UNREADABLE,
  NOT_A_PICTURE,
  PICTURE_TOO_LARGE,
  NO_TITLE,
  NO_SPACE,
  REPEAT_OUTSIDE_SETUP,
  BAD_ROLE,
  BAD_VIEW,
  BAD_NUMBER,
  BAD_SETTING,
  BAD_PREDICTION,
  BAD_GOALS,
  TOO_MANY_REPEATS,
  DONE_UNTRIED,
  FIX,
  NOT_REPEATABLE,
  THINNED_STATEMENTS,
  START_TOO_LARGE,
  NO_STATEMENTS,
  DOES_NOT_REPLAY,
  WRITTEN_SUMMARY
}
