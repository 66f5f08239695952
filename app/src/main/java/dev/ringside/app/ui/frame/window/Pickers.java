package dev.ringside.app.ui.frame.window;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.RunSettings;
import dev.ringside.app.script.ScriptRunner;
import dev.ringside.app.ui.frame.commands.Command;
import dev.ringside.app.ui.frame.commands.Commands;
import dev.ringside.app.ui.frame.commands.Section;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.schema.Keyspace;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The choices of how statements are sent. Each runs a statement, and shows only what came of it.
 */
record Pickers(ViewScope scope) {
  void addTo(Commands commands) {
    commands.separate(Section.RUN);
    commands.addGroup(Section.RUN, "toolbar.keyspace", this::keyspaces);
    commands.addGroup(Section.RUN, "toolbar.consistency", this::levels);
    commands.addGroup(Section.RUN, "run.serial", this::serialLevels);
    commands.addGroup(Section.RUN, "toolbar.coordinator", this::coordinators);
    commands
        .add(Section.RUN, "toolbar.tracing", this::switchTracing)
        .enabledIf(scope::isRemote)
        .checkedIf(() -> !scope.isRemote() || scope.console().tracing().getValue());
    commands.addGroup(Section.RUN, "toolbar.clock", this::advances);
  }

  void switchTracing() {
    scope.console().perform(scope.console().tracing().getValue() ? "TRACING OFF" : "TRACING ON");
  }

  List<Command> keyspaces() {
    return scope.cluster().schema().getValue().keyspaces().stream()
        .sorted(Comparator.comparing(Keyspace::isSystem))
        .map(Keyspace::name)
        .map(name ->
            choice(
                name, ScriptRunner.use(name), name.equals(scope.console().keyspace().getValue())))
        .toList();
  }

  List<Command> levels() {
    return Arrays.stream(Consistency.values())
        .map(level ->
            choice(level.name(), "CONSISTENCY " + level, level == settings().consistency()))
        .toList();
  }

  List<Command> serialLevels() {
    return Arrays.stream(Consistency.values())
        .filter(Consistency::isSerial)
        .map(level ->
            choice(
                level.name(),
                "SERIAL CONSISTENCY " + level,
                level == settings().serialConsistency()))
        .toList();
  }

  List<Command> coordinators() {
    Command automatic =
        choice(
            scope.texts().get("toolbar.automatic"),
            "COORDINATOR AUTO",
            settings().coordinator() == null);
    Stream<Command> nodes =
        Optional.ofNullable(scope.present()).stream()
            .flatMap(cluster -> cluster.nodes().stream())
            .map(node ->
                choice(
                    node.id().name(),
                    "COORDINATOR " + node.id().name(),
                    node.id().equals(settings().coordinator())));
    return Stream.concat(Stream.of(automatic), nodes).toList();
  }

  private List<Command> advances() {
    Backend backend = scope.cluster().backend().getValue();
    return backend == null || !backend.takesLabStatements()
        ? List.of()
        : List.of(
            advance("toolbar.hour", "1h"),
            advance("toolbar.day", "1d"),
            advance("toolbar.tenDays", "10d"));
  }

  private Command advance(String titleKey, String amount) {
    return new Command(
        scope.texts().get(titleKey), () -> scope.console().act("ADVANCE TIME BY " + amount));
  }

  private RunSettings settings() {
    return scope.console().settings().getValue();
  }

  private Command choice(String name, String statement, boolean current) {
    return new Command(name, () -> scope.console().perform(statement)).checkedIf(() -> current);
  }
}
