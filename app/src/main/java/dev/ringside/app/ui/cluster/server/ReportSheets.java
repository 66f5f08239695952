package dev.ringside.app.ui.cluster.server;

import dev.ringside.app.backend.ServerReport;
import dev.ringside.app.backend.ServerReport.Figure;
import dev.ringside.app.report.Axis;
import dev.ringside.app.ui.frame.chart.Axes;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.SheetLine;
import dev.ringside.app.ui.frame.kit.SheetLine.Field;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.engine.topology.NodeId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The nodes' latest reports as lists. */
record ReportSheets(Map<NodeId, ServerReport> reports, Texts texts) {
  private static final int MOST_LINES = 500;

  /** Each node has its own. */
  private static final Pattern OWN_SETTING =
      Pattern.compile("(listen|rpc|broadcast|broadcast_rpc)_address|initial_token");

  private record Of<T>(NodeId node, T item) {}

  /** Those with the largest partitions come first. An empty name stands for all tables. */
  List<SheetLine> tables(String only, boolean isRemote) {
    Stream<SheetLine> rows =
        all(report -> report.tables().entrySet())
            .filter(each -> only.isEmpty() || each.item().getKey().equals(only))
            .sorted(
                Comparator.comparingDouble((Of<Map.Entry<String, Map<Figure, Double>>> each) ->
                        -each.item().getValue().getOrDefault(Figure.LARGEST_PARTITION_BYTES, 0.0))
                    .thenComparing(each -> each.item().getKey()))
            .map(each -> tableLine(each.node(), each.item().getKey(), each.item().getValue()));
    List<SheetLine> lines = new ArrayList<>(listed("server.tables", rows));
    lines.add(
        SheetLine.note(texts.get(isRemote ? "server.limits" : "server.limits.lab"), Tone.PLAIN));
    return lines;
  }

  private SheetLine tableLine(NodeId node, String table, Map<Figure, Double> figures) {
    BiFunction<Figure, Axis, Field> field =
        (figure, axis) ->
            Field.of(Optional.ofNullable(figures.get(figure)).map(axis::spell).orElse("–"), 1);
    return SheetLine.row(
        Field.code(table, 2),
        Field.of(node, 1),
        field.apply(Figure.LARGEST_PARTITION_BYTES, Axes.ofBytes(texts)),
        field.apply(Figure.DISK_BYTES, Axes.ofBytes(texts)),
        field.apply(Figure.READ_NANOS, Axes.ofNanos(texts)),
        field.apply(Figure.ROWS, Axes.counted(texts)),
        field
            .apply(Figure.TOMBSTONES, Axes.counted(texts))
            .in(figures.getOrDefault(Figure.TOMBSTONES, 0.0) > 1000 ? Tone.WARNING : Tone.PLAIN));
  }

  List<SheetLine> work() {
    Stream<SheetLine> queries =
        all(ServerReport::queries)
            .sorted(Comparator.comparingLong(each -> -each.item().runningMicros()))
            .map(each ->
                SheetLine.row(
                    Field.of(each.node(), 1),
                    Field.of(texts.elapsed(1000 * each.item().runningMicros()), 1),
                    Field.code(each.item().text(), 6)));
    Stream<SheetLine> tasks =
        all(ServerReport::tasks)
            .map(each ->
                SheetLine.row(
                    Field.of(each.node(), 1),
                    Field.code(each.item().table(), 3),
                    Field.of(each.item().kind(), 2),
                    Field.of(texts.get("unit.percent", 100 * each.item().done()), 1)));
    Stream<SheetLine> pools =
        all(ServerReport::pools)
            .filter(each -> each.item().pending() + each.item().blocked() > 0)
            .map(each ->
                SheetLine.row(
                    Field.of(each.node(), 1),
                    Field.code(each.item().name(), 3),
                    count(each.item().active()),
                    count(each.item().pending()),
                    count(each.item().blocked())));
    Stream<SheetLine> clients =
        all(ServerReport::clients)
            .sorted(Comparator.comparingLong(each -> -each.item().requests()))
            .map(each ->
                SheetLine.row(
                    Field.of(each.node(), 1),
                    Field.code(each.item().address(), 2),
                    Field.of(Parts.oneLine(each.item().user()), 1),
                    Field.of(Parts.oneLine(each.item().driver()), 3),
                    count(each.item().requests())));
    return Stream.of(
            listed("server.queries", queries),
            listed("server.tasks", tasks),
            listed("server.pools", pools),
            listed("server.clients", clients))
        .flatMap(List::stream)
        .toList();
  }

  /** A line for each value of a setting on which the nodes differ, with the nodes that have it. */
  List<SheetLine> settings() {
    List<Of<Map<String, String>>> known =
        all(report -> List.of(report.settings())).filter(each -> !each.item().isEmpty()).toList();
    if (known.size() < 2) {
      return List.of(SheetLine.note(texts.get("server.settings.tooFew", known.size()), Tone.PLAIN));
    }
    Stream<SheetLine> rows =
        known.stream()
            .flatMap(each -> each.item().keySet().stream())
            .distinct()
            .filter(OWN_SETTING.asMatchPredicate().negate())
            .sorted()
            .flatMap(name -> differences(name, known));
    return listed("server.settings", rows);
  }

  private Stream<SheetLine> differences(String name, List<Of<Map<String, String>>> known) {
    Map<String, List<String>> nodesByValue = new LinkedHashMap<>();
    known.forEach(each ->
        nodesByValue
            .computeIfAbsent(each.item().getOrDefault(name, ""), _ -> new ArrayList<>())
            .add(each.node().name()));
    return nodesByValue.size() == 1
        ? Stream.empty()
        : nodesByValue.entrySet().stream()
            .map(value ->
                SheetLine.row(
                    Field.code(name, 3),
                    Field.of(String.join(", ", value.getValue()), 1.5),
                    Field.code(shown(name, value.getKey()), 4)));
  }

  /** Older releases do not hide the passwords of their key stores. */
  private static String shown(String setting, String value) {
    return value.isEmpty() ? "–" : setting.contains("password") ? "••••" : value;
  }

  private <T> Stream<Of<T>> all(Function<ServerReport, Collection<T>> part) {
    return reports.entrySet().stream()
        .flatMap(each ->
            part.apply(each.getValue()).stream().map(item -> new Of<>(each.getKey(), item)));
  }

  private List<SheetLine> listed(String key, Stream<SheetLine> rows) {
    List<SheetLine> first = rows.limit(MOST_LINES + 1).toList();
    List<SheetLine> lines = new ArrayList<>(List.of(SheetLine.title(texts.get(key))));
    lines.addAll(
        SheetLine.table(
            texts.get(key + ".columns"), first.subList(0, Math.min(MOST_LINES, first.size()))));
    if (first.isEmpty() || first.size() > MOST_LINES) {
      lines.add(
          SheetLine.note(
              first.isEmpty()
                  ? texts.get("server.none")
                  : texts.get("server.onlyFirst", MOST_LINES),
              Tone.PLAIN));
    }
    return lines;
  }

  private Field count(long number) {
    return Field.of(texts.get("unit.number", number), 1);
  }
}
