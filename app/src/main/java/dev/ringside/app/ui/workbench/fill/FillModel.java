package dev.ringside.app.ui.workbench.fill;

import static java.util.stream.Collectors.joining;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.backend.RunSettings;
import dev.ringside.app.generate.Fill;
import dev.ringside.app.text.Language;
import dev.ringside.app.transfer.Transfer;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.Latest;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.assist.Lexeme;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Table;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** The FILL that a form stands for, and its first rows. */
final class FillModel {
  private static final int ROWS_SHOWN = 5;

  final StringProperty rows = new SimpleStringProperty("1000");
  final StringProperty seed = new SimpleStringProperty("1");
  final ObjectProperty<Language> language = new SimpleObjectProperty<>();
  final SequencedMap<Column, StringProperty> patterns = new LinkedHashMap<>();

  private final ViewScope scope;
  private final Table table;
  private final StringProperty preview = new SimpleStringProperty("");
  private final ObjectProperty<Remark> problem = new SimpleObjectProperty<>(Remark.NONE);
  private final BooleanProperty ready = new SimpleBooleanProperty();
  private final Latest<Runnable> checking;
  private Cancellation cancellation = new Cancellation();

  FillModel(ViewScope scope, Table table) {
    this.scope = scope;
    this.table = table;
    language.set(
        Stream.of(Language.values())
            .filter(
                each -> each.locale().getLanguage().equals(scope.texts().locale().getLanguage()))
            .findFirst()
            .orElse(Language.ENGLISH));
    table.columns().forEach(column -> patterns.put(column, new SimpleStringProperty("")));
    checking =
        new Latest<>(
            scope.ui(),
            this::check,
            Runnable::run,
            reason -> {
              problem.set(scope.texts().failure(reason));
              preview.set(statement() + ";");
            });
    Stream.<ObservableValue<?>>concat(Stream.of(rows, seed, language), patterns.values().stream())
        .forEach(source -> Changes.onEach(source, this::changed));
    changed();
  }

  /** The statement, and then its first rows in comments. */
  ObservableValue<String> preview() {
    return preview;
  }

  ObservableValue<Remark> problem() {
    return problem;
  }

  ObservableValue<Boolean> ready() {
    return ready;
  }

  String statement() {
    return Stream.of(
            Stream.of("FILL " + table.cql() + " WITH " + rows.get().strip() + " ROWS"),
            patterns.entrySet().stream()
                .filter(given -> !given.getValue().get().isBlank())
                .map(given -> given.getKey().cql() + " = " + given.getValue().get().strip()),
            Stream.of(language.get())
                .filter(chosen -> chosen != Language.ENGLISH)
                .map(chosen -> "LANGUAGE '" + chosen.locale().getLanguage() + "'"),
            Stream.of(seed.get().strip())
                .filter(given -> !given.isEmpty())
                .map(given -> "SEED " + given))
        .flatMap(parts -> parts)
        .collect(joining("\n  AND "));
  }

  private void changed() {
    ready.set(false);
    cancellation.cancel();
    checking.refresh();
  }

  private Optional<CompletableFuture<Runnable>> check() {
    Backend backend = scope.cluster().backend().getValue();
    String statement = statement();

    cancellation = new Cancellation();
    RunSettings settings = scope.settings().getValue();
    Cancellation own = cancellation;
    return Optional.ofNullable(backend)
        .map(open ->
            CompletableFuture.supplyAsync(
                () -> {
                  List<String> first =
                      new Fill(statement, new Transfer(open, settings, own, _ -> {}))
                          .preview(ROWS_SHOWN);
                  return () -> {
                    if (statement.equals(statement())) {
                      preview.set(
                          statement
                              + ";\n\n-- "
                              + scope.texts().get("fill.first")
                              + "\n"
                              + first.stream()
                                  .map(row -> "-- " + Parts.oneLine(valuesOf(row)))
                                  .collect(joining("\n")));
                      problem.set(Remark.NONE);
                      ready.set(true);
                    }
                  };
                },
                Thread::startVirtualThread));
  }

  private static String valuesOf(String write) {
    return Lexeme.of(write).stream()
        .filter(token -> token.is("VALUES", "SET"))
        .findFirst()
        .map(token -> write.substring(token.end() + 1))
        .orElse(write);
  }
}
