package dev.ringside.app.script;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.generate.GenerateMessage;
import dev.ringside.app.print.OutputFormat;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.language.Message;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.List;

/** What the shell or the editor lends to a script that runs. */
public interface Face {
  /** For results. */
  PrintWriter out();

  /** A message, which is no result. */
  void tell(Message message);

  /** Why a statement failed, with its place. */
  default void complain(Message message) {
    tell(message);
  }

  /** Called after the complaint, to say more. */
  default void explain(Execution.Failed failed) {}

  /** A line that the next one, or a message, replaces. */
  void progress(Message line);

  default OutputFormat format() {
    return OutputFormat.TABLE;
  }

  default boolean outIsTerminal() {
    return false;
  }

  default boolean hasColour() {
    return false;
  }

  /** Asked between pages. */
  default boolean wantsMore() {
    return true;
  }

  /** The rows of a COPY FROM STDIN that has none after it in its script. */
  default Reader input() {
    throw CqlException.invalid(ScriptMessage.STDIN_ROWS.of());
  }

  default String password() {
    throw CqlException.invalid(ScriptMessage.NO_TERMINAL.of());
  }

  /** Asked before generated rows are written to a real cluster. It may wait. */
  default boolean agrees(Message question) {
    throw CqlException.invalid(GenerateMessage.NEEDS_CONSENT.of());
  }

  default void clear() {}

  /** What was typed, oldest first. */
  default List<String> history() {
    return List.of();
  }
}
