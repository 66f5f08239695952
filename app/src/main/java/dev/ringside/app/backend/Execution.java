package dev.ringside.app.backend;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ringside.app.text.Place;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.Response;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorDetail;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.cql.text.ScriptSplitter;
import dev.ringside.engine.language.CommonMessage;
import dev.ringside.engine.language.Message;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What came of one statement. */
public sealed interface Execution {
  String statement();

  /** The statement's first word, in capitals. */
  private static String verbOf(String statement) {
    int end = 0;
    while (end < statement.length() && Character.isLetter(statement.charAt(end))) {
      end++;
    }
    return statement.substring(0, end).toUpperCase(Locale.ROOT);
  }

  /** Whether the statement changes rows. */
  static boolean writes(String statement) {
    return switch (verbOf(statement)) {
      case "INSERT", "UPDATE", "DELETE" -> true;
      case "BEGIN" -> !ScriptSplitter.isCommand(statement);
      default -> false;
    };
  }

  /** The cluster answered. The keyspace is the one that was current then. */
  record Answered(Request request, @Nullable String keyspace, Response response)
      implements Execution {
    @Override
    public String statement() {
      return request.statement();
    }

    public Result.@Nullable Rows rows() {
      return response.result() instanceof Result.Rows rows ? rows : null;
    }

    public String verb() {
      return verbOf(statement());
    }

    /** The rows as running text, if they are nodetool's lines or DESCRIBE's statements. */
    public Optional<String> report() {
      Result.Rows rows = rows();
      if (rows == null || rows.columns().isEmpty()) {
        return Optional.empty();
      }
      int last = rows.columns().size() - 1;
      boolean describes =
          verb().startsWith("DESC") && rows.columns().get(last).name().equals("create_statement");
      if (!describes && !verb().equals("NODETOOL")) {
        return Optional.empty();
      }
      return Optional.of(
          rows.rows().stream()
              .map(row -> Bytes.toText(requireNonNullElse(row[last], Bytes.EMPTY)))
              .collect(joining(describes ? "\n\n" : "\n")));
    }
  }

  /** It was a command to the runner, such as CONSISTENCY. */
  record Noted(String statement, Message message) implements Execution {}

  record Failed(String statement, CqlException error) implements Execution {
    /** Its kind, which is English in every language, and then its cause. */
    public Message description() {
      return Cancellation.caused(error) ? error.message() : withKind(error.message());
    }

    /**
     * Names the fault's line and column in a script in which the statement begins at this place.
     */
    public Message description(Place start) {
      Place at = place(start);
      return position() == null
          ? description()
          : withKind(CommonMessage.AT_POSITION.of(at.line(), at.column(), error.message()));
    }

    private Message withKind(Message cause) {
      return SessionMessage.FAILED.of(error.code().label(), cause);
    }

    public Place place(Place start) {
      ErrorDetail.Position position = position();
      return position == null ? start : start.after(statement, 0, position.offset());
    }

    public ErrorDetail.@Nullable Position position() {
      return error.position();
    }
  }
}
