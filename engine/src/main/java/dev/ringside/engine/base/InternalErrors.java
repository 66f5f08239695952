package dev.ringside.engine.base;

import dev.ringside.engine.language.Message;
import java.util.Arrays;

/** Turns what the JVM throws at a request into that request's answer. */
public final class InternalErrors {
  private InternalErrors() {}

  /** It never throws, though the log needs memory, classes and files of its own. */
  public static void log(String what, Throwable fault) {
    try {
      System.getLogger("dev.ringside.engine").log(System.Logger.Level.ERROR, what, fault);
    } catch (RuntimeException | Error unlogged) {
      // The clients have been told.
    }
  }

  public static CqlException asAnswer(Throwable fault) {
    CqlException error = new CqlException(ErrorCode.SERVER, causeOf(fault));
    error.addSuppressed(fault);
    return error;
  }

  private static Message causeOf(Throwable fault) {
    return switch (fault) {
      case OutOfMemoryError _ -> FaultMessage.OUT_OF_MEMORY.of(fault.getMessage());
      // The JVM may report a mapped page that is gone only after the code that knows its file.
      case InternalError _
          when String.valueOf(fault.getMessage()).contains("unsafe memory access") ->
          FaultMessage.FILE_UNREADABLE.of();
      default ->
          FaultMessage.FAULT.of(fault, Arrays.stream(fault.getStackTrace()).limit(3).toList());
    };
  }
}
