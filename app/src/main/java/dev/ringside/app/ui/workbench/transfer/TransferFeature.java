package dev.ringside.app.ui.workbench.transfer;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.ui.frame.commands.Command;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.commands.SchemaObject;
import dev.ringside.app.ui.frame.commands.Section;
import dev.ringside.app.ui.frame.forms.Keyspaces;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Offers import and export in the menu and in the schema tree. */
public final class TransferFeature {
  private final Frame frame;
  private final ViewScope scope;
  private Execution.@Nullable Answered lastQuery;

  private TransferFeature(Frame frame) {
    this.frame = frame;
    this.scope = frame.scope();
  }

  public static void install(Frame frame) {
    new TransferFeature(frame).join();
  }

  private void join() {
    Changes.onEach(scope.cluster().backend(), () -> lastQuery = null);
    scope.onExecution(execution -> {
      if (execution instanceof Execution.Answered answered && answered.verb().equals("SELECT")) {
        lastQuery = answered;
      }
    });
    frame.commands().separate(Section.DATA);
    frame
        .commands()
        .add(
            Section.DATA,
            "import.command",
            () -> ImportView.show(scope, frame.dialogs(), Keyspaces.usual(scope), ""))
        .on("Shortcut+Shift+I")
        .enabledIf(() -> scope.cluster().backend().getValue() != null);
    frame
        .commands()
        .add(Section.DATA, "export.command", () -> export(sources().getFirst()))
        .on("Shortcut+Shift+X")
        .enabledIf(() -> !sources().isEmpty());
    frame.schemaMenus().add(this::commandsFor);
  }

  private List<Command> commandsFor(SchemaObject object) {
    return switch (object) {
      case SchemaObject.OfTable(Table table) ->
          List.of(
              importInto(table.keyspace(), table.name())
                  .enabledIf(
                      () -> !table.isView() && Keyspaces.of(scope).contains(table.keyspace())),
              exportOf(new ExportModel.OfTable(table)));
      case SchemaObject.OfKeyspace(Keyspace keyspace) when !keyspace.isSystem() ->
          List.of(importInto(keyspace.name(), ""), exportOf(new ExportModel.OfKeyspace(keyspace)));
      default -> List.of();
    };
  }

  private Command importInto(String keyspace, String table) {
    return new Command(
        frame.texts().get("import.command"),
        () -> ImportView.show(scope, frame.dialogs(), keyspace, table));
  }

  private Command exportOf(ExportModel.Source source) {
    return new Command(frame.texts().get("export.command"), () -> export(source));
  }

  private void export(ExportModel.Source first) {
    ExportView.show(
        scope,
        frame.dialogs(),
        Stream.concat(Stream.of(first), sources().stream()).distinct().toList(),
        first);
  }

  /** After a USE, the last query could mean another table, and is left out. */
  private List<ExportModel.Source> sources() {
    List<ExportModel.Source> sources = new ArrayList<>();
    if (lastQuery != null
        && Objects.equals(lastQuery.keyspace(), scope.console().keyspace().getValue())) {
      sources.add(new ExportModel.OfQuery(lastQuery.request()));
    }
    for (Keyspace keyspace : Keyspaces.inUseFirst(scope)) {
      keyspace.tables().forEach(table -> sources.add(new ExportModel.OfTable(table)));
      sources.add(new ExportModel.OfKeyspace(keyspace));
    }
    return sources;
  }
}
