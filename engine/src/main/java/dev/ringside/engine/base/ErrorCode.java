package dev.ringside.engine.base;

/** The kinds of error that the native protocol tells apart. */
public enum ErrorCode {
  SERVER(0x0000, "ServerError"),
  PROTOCOL(0x000A, "ProtocolError"),
  BAD_CREDENTIALS(0x0100, "AuthenticationFailed"),
  UNAVAILABLE(0x1000, "Unavailable"),
  OVERLOADED(0x1001, "Overloaded"),
  IS_BOOTSTRAPPING(0x1002, "IsBootstrapping"),
  TRUNCATE(0x1003, "TruncateError"),
  WRITE_TIMEOUT(0x1100, "WriteTimeout"),
  READ_TIMEOUT(0x1200, "ReadTimeout"),
  READ_FAILURE(0x1300, "ReadFailure"),
  FUNCTION_FAILURE(0x1400, "FunctionFailure"),
  WRITE_FAILURE(0x1500, "WriteFailure"),
  CDC_WRITE_FAILURE(0x1600, "CdcWriteFailure"),
  CAS_WRITE_UNKNOWN(0x1700, "CasWriteUnknown"),
  SYNTAX(0x2000, "SyntaxException"),
  UNAUTHORIZED(0x2100, "Unauthorized"),
  INVALID(0x2200, "InvalidRequest"),
  CONFIG(0x2300, "ConfigurationException"),
  ALREADY_EXISTS(0x2400, "AlreadyExists"),
  UNPREPARED(0x2500, "Unprepared");

  private final int code;
  private final String label;

  ErrorCode(int code, String label) {
    this.code = code;
    this.label = label;
  }

  /** Its number in the native protocol. */
  public int code() {
    return code;
  }

  /** The name that cqlsh users know it by. */
  public String label() {
    return label;
  }
}
