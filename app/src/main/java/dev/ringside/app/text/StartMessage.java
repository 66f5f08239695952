package dev.ringside.app.text;

import dev.ringside.engine.language.MessageKind;

/** Why the program, a command or the window could not start. */
public enum StartMessage implements MessageKind {
  DEMO_NOT_FILLED,
  BAD_BENCH_NUMBERS,
  BENCH_FAILED,
  NO_SUCH_LOAD,
  DATA_AND_TEMP,
  BAD_NODES,
  SEE_HELP,
  NOT_RINGSIDE,
  NO_NODETOOL_PORT,
  OPTIONS_NEED_HOST,
  PASSWORD_NOT_KEPT,
  PASSWORD_NEEDED,
  FILE_AND_EXECUTE,
  HOST_AND_CLUSTER,
  RESULTS_NOT_WRITTEN,
  NO_SUCH_COMMAND,
  HOME_UNUSABLE,
  NO_DISPLAY,
  DISPLAY_UNUSABLE,
  WINDOW_FAILED,
  ONE_LOOPBACK,
  PARTIAL,
  SSTABLES_ALONE,
  FILES_NOT_SERVED,
  NODETOOL_NEEDS_LOGIN
}
