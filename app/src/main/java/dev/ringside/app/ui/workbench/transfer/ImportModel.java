package dev.ringside.app.ui.workbench.transfer;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.transfer.FileFormat;
import dev.ringside.app.transfer.Rejection;
import dev.ringside.app.transfer.TransferMessage;
import dev.ringside.app.transfer.Writes;
import dev.ringside.app.transfer.copy.CopyOptions;
import dev.ringside.app.transfer.copy.Import;
import dev.ringside.app.transfer.copy.TableProposal;
import dev.ringside.app.ui.frame.forms.JobModel;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.Console;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.values.SpellingMessage;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.language.MessageKind;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.ColumnKind;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.NativeType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** A file on its way into a table that exists, or into one that is proposed for it. */
final class ImportModel {
  static final int REJECTIONS_LISTED = 1000;

  private static final int TYPING_MILLIS = 150;
  private static final Set<MessageKind> SETTLED_BY_OPTIONS =
      Set.of(
          SpellingMessage.IS_DAY_FIRST,
          SpellingMessage.IS_COMMA_DECIMAL,
          SpellingMessage.IS_POINT_DECIMAL,
          SpellingMessage.HAS_SHORT_YEAR,
          SpellingMessage.HAS_NO_UNIT,
          TransferMessage.ESCAPED_TWICE,
          TransferMessage.ESCAPED_ONCE,
          TransferMessage.ESCAPES_OR_NOT,
          TransferMessage.BAD_ENCODING,
          TransferMessage.HEADER_OR_DATA);

  /**
   * One field of the file. Its column is empty if it is left out; type and role are for a new
   * table.
   */
  record Field(
      String heading,
      StringProperty column,
      ObjectProperty<CqlType> type,
      ObjectProperty<ColumnKind> role) {}

  final FileOptionsModel file = new FileOptionsModel();
  final StringProperty keyspace = new SimpleStringProperty("");

  /** Empty for a new table. */
  final StringProperty table = new SimpleStringProperty("");

  final StringProperty newName = new SimpleStringProperty("");
  final ObjectProperty<@Nullable Preview> preview = new SimpleObjectProperty<>();

  /** A workbook's, which stay while one of them cannot be read. */
  final ObjectProperty<List<String>> sheets = new SimpleObjectProperty<>(List.of());

  final ObservableList<Field> fields = FXCollections.observableArrayList();
  final StringProperty definition = new SimpleStringProperty("");
  final ObjectProperty<Remark> advice = new SimpleObjectProperty<>(Remark.NONE);
  final ObjectProperty<Question> question = new SimpleObjectProperty<>(Question.NONE);
  final BooleanProperty ready = new SimpleBooleanProperty();
  final ObservableList<Rejection> rejections = FXCollections.observableArrayList();
  final ObjectProperty<Message> refusal = new SimpleObjectProperty<>(Message.NONE);
  final JobModel job;

  private final ViewScope scope;
  private final Texts texts;
  private Cancellation reading = new Cancellation();
  private @Nullable Preview lastRead;
  private boolean editedByHand;
  private String guessedFor = "";

  /**
   * The files for which the user has said whether there is a header, and that backslashes stay
   * doubled.
   */
  private String headerSaidFor = "";

  private String doublesKeptFor = "";

  ImportModel(ViewScope scope, String inKeyspace, String intoTable) {
    this.scope = scope;
    this.texts = scope.texts();
    this.job = new JobModel(scope);
    job.onRefusal(refusal::set);
    keyspace.set(inKeyspace);
    table.set(intoTable);
    file.file.subscribe(name ->
        newName.set(
            TableProposal.plainName(name.replaceAll(".*[/\\\\]|\\.[^.]*$", ""))
                .replaceAll("\\W", "")));
    file.onChange(this::read);
    Changes.onEach(file.header, () -> headerSaidFor = file.source());
    Changes.onEach(file.file, () -> sheets.set(List.of()));
    Changes.onEach(
        keyspace,
        () -> {
          table.set("");
          review();
        });
    Changes.onEach(table, this::read);
    Changes.onEach(newName, this::review);
    read();
  }

  /** With the empty name first. */
  List<String> tablesOf(String name) {
    Keyspace found = schema().keyspace(name);
    return Stream.concat(
            Stream.of(""),
            (found == null ? List.<Table>of() : found.tables())
                .stream().filter(each -> !each.isView()).map(Table::name))
        .toList();
  }

  /** Null for a field that is left out. */
  @Nullable CqlType typeOf(Field field) {
    Preview now = preview.get();
    Column column =
        now == null || now.table() == null ? null : now.table().column(field.column().get());
    return field.column().get().isEmpty()
        ? null
        : column == null ? field.type().get() : column.type();
  }

  /** Whether the last refusal is one that an option settles, which should then be in sight. */
  boolean needsAnOption() {
    return refusal.get().involves(SETTLED_BY_OPTIONS::contains);
  }

  void close() {
    reading.cancel();
  }

  private Schema schema() {
    return scope.cluster().schema().getValue();
  }

  private void read() {
    reading.cancel();
    Cancellation own = new Cancellation();
    reading = own;
    ready.set(false);
    question.set(Question.NONE);
    String name = file.file.get().strip();
    if (name.isEmpty()) {
      show(null, new Remark(texts.get("import.pick"), Tone.PLAIN));
      return;
    }
    advice.set(new Remark(texts.get("import.reading"), Tone.PLAIN));
    CopyOptions options = file.options();
    Table target = schema().table(keyspace.get(), table.get());
    var _ =
        CompletableFuture.supplyAsync(
                () -> {
                  own.check();
                  return Preview.read(name, options, target, own);
                },
                CompletableFuture.delayedExecutor(
                    TYPING_MILLIS, TimeUnit.MILLISECONDS, Thread::startVirtualThread))
            .whenCompleteAsync(
                (found, failure) -> {
                  if (!own.isCancelled()) {
                    refusal.set(
                        failure == null
                            ? Message.NONE
                            : Message.of(requireNonNullElse(failure.getCause(), failure)));
                    show(found, failure == null ? Remark.NONE : texts.failure(refusal.get()));
                  }
                },
                scope.ui());
  }

  private void show(@Nullable Preview found, Remark remark) {
    if (found != null) {
      sheets.set(found.sheets());
    }
    if (found != null && !guessedFor.equals(file.source())) {
      guessedFor = file.source();
      if (found.hasHeader() != file.header.get()) {
        file.header.set(found.hasHeader());
        headerSaidFor = "";
        return;
      }
    }
    List<Field> fresh = new ArrayList<>();
    if (found != null) {
      TableProposal proposal = found.proposal();
      List<String> columns =
          proposal != null ? proposal.names() : found.columnsOf(requireNonNull(found.table()));
      for (String heading : found.headings()) {
        int i = fresh.size();
        Field field =
            new Field(
                heading,
                new SimpleStringProperty(columns.get(i)),
                new SimpleObjectProperty<>(
                    proposal == null ? NativeType.TEXT : proposal.types().get(i)),
                new SimpleObjectProperty<>(
                    proposal != null && proposal.keyField() == i
                        ? ColumnKind.PARTITION_KEY
                        : ColumnKind.REGULAR));
        Stream.<ObservableValue<?>>of(field.column(), field.type(), field.role())
            .forEach(property ->
                property.addListener((_, _, _) -> {
                  editedByHand = true;
                  review();
                }));
        fresh.add(field);
      }
    }
    rejections.clear();
    job.status().set(Remark.NONE);
    // Choices that were made by hand outlast a change of options.
    if (found != null && !(editedByHand && found.hasFieldsOf(lastRead))) {
      fields.setAll(fresh);
      editedByHand = false;
    }
    lastRead = found == null ? lastRead : found;
    preview.set(found);
    advice.set(remark);
    review();
  }

  private void review() {
    Preview now = preview.get();
    definition.set(now == null || now.table() != null || fields.isEmpty() ? "" : createStatement());
    if (now != null) {
      String obstacle = obstacle(now);
      advice.set(obstacle.isEmpty() ? caution(now) : new Remark(obstacle, Tone.BAD));
    }
    question.set(now == null ? Question.NONE : questionOf(now));
    ready.set(now != null && advice.get().tone() != Tone.BAD && question.get().answers().isEmpty());
  }

  private Question questionOf(Preview now) {
    String name = file.source();
    if (now.isHeaderInDoubt() && !headerSaidFor.equals(name)) {
      return new Question(
          texts.get("import.ask.header", Parts.shortened(String.join(", ", now.firstRow()), 80)),
          List.of(
              new Question.Answer(texts.get("import.ask.header.yes"), () -> sayHeader(true)),
              new Question.Answer(texts.get("import.ask.header.no"), () -> sayHeader(false))));
    } else if (now.doubledLine() > 0 && !doublesKeptFor.equals(name)) {
      return new Question(
          texts.get("import.ask.doubled", now.doubledLine()),
          List.of(
              new Question.Answer(
                  texts.get("import.ask.doubled.one"), () -> file.format.set(FileFormat.CSV)),
              new Question.Answer(
                  texts.get("import.ask.doubled.two"),
                  () -> {
                    doublesKeptFor = name;
                    review();
                  })));
    }
    return Question.NONE;
  }

  private void sayHeader(boolean has) {
    headerSaidFor = file.source();
    if (file.header.get() == has) {
      review();
    } else {
      file.header.set(has);
    }
  }

  private String obstacle(Preview now) {
    List<String> chosen = columns().stream().filter(name -> !name.isEmpty()).toList();
    Table target = now.table();
    if (now.rows().isEmpty() || chosen.isEmpty()) {
      return texts.get("import.noRows");
    } else if (Set.copyOf(chosen).size() < chosen.size()) {
      return texts.get("import.twice");
    } else if (target != null) {
      return target.primaryKey().stream()
          .filter(key -> !chosen.contains(key.name()))
          .findFirst()
          .map(key -> texts.get("import.needsKey", key.name()))
          .orElse("");
    } else if (schema().keyspace(keyspace.get()) == null) {
      return texts.get("import.needsKeyspace");
    } else if (!newName.get().matches("\\w{1,48}")) {
      return texts.get("import.badName");
    }
    return schema().table(keyspace.get(), newName.get()) == null
        ? ""
        : texts.get("import.taken", newName.get());
  }

  private Remark caution(Preview now) {
    long left = columns().stream().filter(String::isEmpty).count();
    if (left > 0) {
      return new Remark(texts.get("import.leftOut", left), Tone.WARNING);
    } else if (now.sheets().size() > 1) {
      return new Remark(
          texts.get("import.oneSheet", now.sheets().size(), now.sheet()), Tone.WARNING);
    }
    return new Remark(
        texts.get(
            now.table() == null && !numbering().isEmpty()
                ? "import.numbered"
                : now.table() != null && now.table().isCounter()
                    ? "import.adds"
                    : "import.overwrites"),
        Tone.PLAIN);
  }

  private List<String> columns() {
    return fields.stream().map(field -> field.column().get()).toList();
  }

  private Stream<Field> used() {
    return fields.stream().filter(field -> !field.column().get().isEmpty());
  }

  /** The column that holds each row's line, if no field is the key; otherwise empty. */
  private String numbering() {
    return used().noneMatch(field -> field.role().get() == ColumnKind.PARTITION_KEY)
        ? TableProposal.unused("line", columns())
        : "";
  }

  private Table newTable() {
    Table.Builder builder = Table.builder(UUID.randomUUID(), keyspace.get(), newName.get());
    if (!numbering().isEmpty()) {
      builder.add(numbering(), NativeType.BIGINT, ColumnKind.PARTITION_KEY);
    }
    used()
        .forEach(
            field -> builder.add(field.column().get(), field.type().get(), field.role().get()));
    return builder.build();
  }

  private String createStatement() {
    Table planned = newTable();
    String partition = Writes.names(planned.partitionKey());
    return "CREATE TABLE %s (%s, PRIMARY KEY (%s%s))"
        .formatted(
            planned.cql(),
            planned.columns().stream()
                .sorted(Comparator.comparingInt(Column::id))
                .map(column -> column.cql() + " " + column.type().cql())
                .collect(joining(", ")),
            planned.partitionKey().size() == 1 ? partition : "(" + partition + ")",
            planned.clustering().isEmpty() ? "" : ", " + Writes.names(planned.clustering()));
  }

  void start() {
    Preview now = requireNonNull(preview.get());
    ImportPlan plan =
        new ImportPlan(
            now.shape(),
            file.options(),
            now.table() == null ? newTable() : now.table(),
            definition.get(),
            columns(),
            now.table() == null ? numbering() : "");
    rejections.clear();
    Console console = scope.console();
    job.transfer(transfer -> {
      console.keepBefore("COPY … FROM …");
      List<Rejection> listed = new ArrayList<>();
      Import.Report report =
          plan.run(
              transfer,
              rejection -> {
                if (listed.size() < REJECTIONS_LISTED) {
                  listed.add(rejection);
                }
              });
      return () -> finish(report, listed);
    });
  }

  /** A second press would add to counters again, so it takes a change to be ready again. */
  private Remark finish(Import.Report report, List<Rejection> listed) {
    scope.cluster().refreshSchema();
    ready.set(false);
    advice.set(Remark.NONE);
    rejections.setAll(listed);
    boolean whole = report.rejected() == 0 && report.stopped().isEmpty();
    Function<Texts, String> summary =
        words ->
            Stream.of(
                    words.get("import.imported", report.imported()),
                    report.rejected() == 0
                        ? ""
                        : words.get(
                            "import.rejected", report.rejected(), report.errorFile().toString()),
                    words.say(report.stopped()))
                .filter(sentence -> !sentence.isEmpty())
                .collect(joining(" "));
    return whole
        ? new Remark(summary.apply(texts), Tone.GOOD)
        : texts.remark(Tone.WARNING, summary);
  }
}
