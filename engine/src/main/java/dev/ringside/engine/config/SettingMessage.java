package dev.ringside.engine.config;

import dev.ringside.engine.language.MessageKind;

/** Why a setting is refused. */
public enum SettingMessage implements MessageKind {
  ONE_VALUE,
  ONE_OF,
  SOME_OF,
  WHOLE_NUMBER,
  A_THRESHOLD,
  A_TIME,
  A_TIMEOUT,
  A_SIZE,
  TAKES_NOT,
  NO_SUCH_SETTING,
  FAILS_FIRST,
  NEEDS_LOGIN,
  NEEDS_CERTIFICATES,
  ONLY_AT_START,
  NOT_OVER_A_PORT,
  AT_NEXT_START,
  SWITCHED_OFF,
  INDEX_NEEDS_USING,
  GUARDRAILS_IDLE
}
