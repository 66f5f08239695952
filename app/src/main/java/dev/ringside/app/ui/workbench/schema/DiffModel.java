package dev.ringside.app.ui.workbench.schema;

import static java.util.stream.Collectors.joining;

import dev.ringside.app.transfer.keyspace.KeyspaceScript;
import dev.ringside.app.ui.frame.commands.Scripts;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.engine.assist.Definitions;
import dev.ringside.engine.assist.diff.SchemaDiff;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Schema;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Compares two keyspaces: of clusters that the window has had open, or of scripts. */
final class DiffModel {
  /** A keyspace, and where it was found. */
  record Side(String place, Keyspace keyspace, Schema schema) {
    String title() {
      return Texts.dotted(place, keyspace.name());
    }
  }

  private final ViewScope scope;
  private final Executor disk;
  private final SequencedMap<String, Schema> places = new LinkedHashMap<>();

  private final Map<String, Scripts> editors = new HashMap<>();

  /** The scope is the window's. */
  DiffModel(ViewScope scope, Executor disk) {
    this.scope = scope;
    this.disk = disk;
  }

  /** Its keyspaces can be compared from now on, also after it has closed. */
  void follow(ViewScope cluster, Scripts editor) {
    cluster
        .cluster()
        .schema()
        .subscribe(schema -> {
          if (!schema.keyspaces().isEmpty()) {
            places.putFirst(cluster.clusterName(), schema);
            editors.put(cluster.clusterName(), editor);
          }
        });
  }

  /** Those of the active tab's cluster first. */
  List<Side> sides() {
    return places.entrySet().stream()
        .sorted(Comparator.comparing(place -> !place.getKey().equals(scope.clusterName())))
        .flatMap(place -> sidesOf(place.getKey(), place.getValue()))
        .toList();
  }

  /** What opens a tab on the side's cluster. Empty for a script. */
  Optional<Scripts> editorOf(Side side) {
    return Optional.ofNullable(editors.get(side.place()));
  }

  /**
   * Takes in what a script's CREATE, ALTER and DROP statements make, and passes over its others.
   */
  void read(Path file, Consumer<Side> onFirst, Consumer<Remark> onFailure) {
    String place = String.valueOf(file.getFileName());
    disk.execute(() -> {
      try {
        Schema schema = Definitions.read(TextFiles.read(file));
        scope
            .ui()
            .execute(() ->
                sidesOf(place, schema)
                    .findFirst()
                    .ifPresentOrElse(
                        side -> {
                          places.putLast(place, schema);
                          onFirst.accept(side);
                        },
                        () ->
                            onFailure.accept(
                                scope.texts().remark(Tone.BAD, "diff.noKeyspace", place))));
      } catch (IOException | CqlException e) {
        Message cause = e instanceof IOException io ? TextFiles.explain(io) : Message.of(e);
        scope
            .ui()
            .execute(() ->
                onFailure.accept(
                    scope.texts().remark(Tone.BAD, "editor.cannotOpen", place, cause)));
      }
    });
  }

  /** What would destroy data or break clients stands in comments, after the reason. */
  String script(Side target, Side model) {
    List<SchemaDiff.Step> steps =
        SchemaDiff.between(model.keyspace(), model.schema(), target.keyspace());
    String heading =
        commented(
            scope
                .texts()
                .get(
                    steps.isEmpty() ? "diff.same" : "diff.heading", target.title(), model.title()));
    return Stream.concat(
            Stream.of(heading),
            steps.stream()
                .map(step ->
                    step.caution() == null
                        ? portable(step.statements())
                        : commented(scope.texts().say(step.caution()) + "\n" + step.statements())))
        .collect(joining("\n\n", "", "\n"));
  }

  /** An ALTER that sets an option back to its default must still name it. */
  private static String portable(String statements) {
    return statements.startsWith("CREATE") ? KeyspaceScript.portable(statements) : statements;
  }

  private static Stream<Side> sidesOf(String place, Schema schema) {
    return schema.keyspaces().stream()
        .filter(keyspace -> !keyspace.isSystem())
        .map(keyspace -> new Side(place, keyspace, schema));
  }

  private static String commented(String text) {
    return text.lines().map(line -> "-- " + line).collect(joining("\n"));
  }
}
