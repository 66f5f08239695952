package dev.ringside.app.simulate;

import static java.util.stream.Collectors.joining;

import dev.ringside.app.generate.Workload;
import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.TextEdit;
import dev.ringside.engine.assist.check.Assistant;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.cql.text.ScriptSplitter;
import dev.ringside.engine.schema.Schema;
import java.util.List;
import java.util.stream.Stream;

/**
 * A workload to simulate.
 *
 * @param options as after ALTER TABLE … WITH, for all the tables that it uses; may be empty
 * @param definitions statements that make its tables, and are run in the scratch copy alone
 */
public record Design(Workload workload, String options, List<String> definitions) {
  public Design(Workload workload, String options) {
    this(workload, options, List.of());
  }

  /** From a script of definitions that ends with a workload. Nothing of it is run. */
  public static Design of(String script, Context context) {
    List<String> statements =
        ScriptSplitter.split(script).stream().map(ScriptSplitter.Piece::text).toList();
    if (statements.isEmpty() || !ScriptSplitter.isCommand(statements.getLast())) {
      throw CqlException.invalid(SimulateMessage.NO_WORKLOAD.of());
    }
    List<String> definitions = statements.subList(0, statements.size() - 1);
    Schema schema = Assistant.after(definitions, context).schema();
    return new Design(
        Workload.read(statements.getLast(), schema, context.keyspace()), "", definitions);
  }

  public String name() {
    return options.isEmpty() ? workload.name() : workload.name() + " (" + options + ")";
  }

  /** Its definitions and its workload, with changes to the workload's text. */
  public String script(List<TextEdit> edits) {
    return Stream.concat(definitions.stream(), Stream.of(TextEdit.apply(workload.text(), edits)))
        .collect(joining("\n\n"));
  }
}
