package dev.ringside.app.ui.workbench.editor;

import dev.ringside.app.ui.frame.model.Background;
import dev.ringside.app.ui.frame.model.Latest;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.check.Assistant;
import dev.ringside.engine.assist.check.Finding;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/**
 * A document's errors and advice. They are found off the UI thread once typing pauses, and move
 * with their text until then.
 */
final class ChecksModel {
  private static final int PAUSE_MILLIS = 300;

  /**
   * Checking takes memory for each statement, and a longer script is a dump that no one types in.
   */
  private static final int LONGEST_CHECKED = 4_000_000;

  private final Document document;
  private final ViewScope scope;
  private final Assistant assistant;
  private final Latest<Checked> checking;
  private final ObjectProperty<List<Finding>> findings = new SimpleObjectProperty<>(List.of());
  private boolean active;
  private int typingAt = -1;
  private List<Finding> all = List.of();

  private record Checked(long version, List<Finding> findings) {}

  ChecksModel(Document document, ViewScope scope) {
    this.document = document;
    this.scope = scope;
    assistant = new Assistant(scope.teaching().asTutor());
    checking = Background.latest(scope.ui(), this::check, this::take);
  }

  Assistant assistant() {
    return assistant;
  }

  /** By their starts. */
  ObservableValue<List<Finding>> findings() {
    return findings;
  }

  boolean isTooLong() {
    return document.length() > LONGEST_CHECKED;
  }

  /** Only the tab that shows is checked. */
  void setActive(boolean showing) {
    active = showing;
    publish();
    checking.refresh();
  }

  /** For when the schema or the keyspace has changed. */
  void checkSoon() {
    long version = document.version();
    CompletableFuture.delayedExecutor(PAUSE_MILLIS, TimeUnit.MILLISECONDS, scope.ui())
        .execute(() -> {
          if (document.version() == version) {
            checking.refresh();
          }
        });
  }

  /** Fixes count in the text that was checked, so they go at the first edit. */
  void edited(int position, int removed, int inserted) {
    typingAt = inserted <= 1 ? position + inserted : -1;
    all =
        all.stream()
            .filter(finding ->
                finding.span().end() < position || finding.span().start() > position + removed)
            .map(finding ->
                new Finding(
                    finding
                        .span()
                        .shifted(finding.span().start() > position ? inserted - removed : 0),
                    finding.severity(),
                    finding.message(),
                    List.of(),
                    finding.lesson()))
            .toList();
    publish();
    checkSoon();
  }

  /** An input method types several characters at once. */
  void typingAt(int position) {
    typingAt = position;
  }

  void caretMoved(int caret) {
    if (typingAt >= 0 && caret != typingAt) {
      typingAt = -1;
      publish();
    }
  }

  /** Shows what was held back because it was still being typed. */
  void showAll() {
    caretMoved(-1);
  }

  /** The findings that reach into a stretch, the gravest first. */
  List<Finding> within(int from, int to) {
    return findings.get().stream()
        .takeWhile(finding -> finding.span().start() <= to)
        .filter(finding -> finding.span().end() >= from)
        .sorted(Comparator.comparing(Finding::severity))
        .toList();
  }

  /**
   * Those that reach into a stretch, and those that overlap them: a refusal and its explanation
   * belong together.
   */
  List<Finding> around(int from, int to) {
    List<Finding> direct = within(from, to);
    return direct.isEmpty()
        ? direct
        : within(
            direct.stream().mapToInt(finding -> finding.span().start()).min().orElse(from),
            direct.stream().mapToInt(finding -> finding.span().end()).max().orElse(to));
  }

  /** The first error or warning after a position, or else the first of all. */
  Optional<Finding> after(int position) {
    List<Finding> grave =
        findings.get().stream()
            .filter(finding -> finding.severity() != Finding.Severity.NOTE)
            .toList();
    return grave.stream()
        .filter(finding -> finding.span().start() > position)
        .findFirst()
        .or(() -> grave.stream().findFirst());
  }

  /**
   * A statement that has run is not refused for what it did itself, and one that is being typed is
   * not wrong yet.
   */
  void publish() {
    BitSet moot = new BitSet();
    for (Finding finding : all) {
      boolean refused = finding.severity() == Finding.Severity.ERROR;
      if ((finding.severity() != Finding.Severity.WARNING && hasRun(finding))
          || (refused && (isBeingTyped(finding) || mayBeTheServersFunction(finding)))) {
        moot.set(finding.span().start(), finding.span().end());
      }
    }
    findings.set(
        all.stream()
            .filter(finding ->
                active && moot.get(finding.span().start(), finding.span().end()).isEmpty())
            .toList());
  }

  private boolean mayBeTheServersFunction(Finding finding) {
    return scope.isRemote() && Assistant.isUnknownFunction(finding);
  }

  private boolean hasRun(Finding finding) {
    return document.marks().touching(finding.span().start(), finding.span().end()).stream()
        .anyMatch(Marks.Mark::succeeded);
  }

  private boolean isBeingTyped(Finding finding) {
    int end = finding.span().end();
    return typingAt >= finding.span().start()
        && typingAt <= end + 40
        && typingAt <= document.length()
        && (typingAt <= end || document.text().substring(end, typingAt).isBlank());
  }

  private Optional<CompletableFuture<Checked>> check() {
    long version = document.version();
    Context context = scope.context();
    // With no cluster open there is nothing to judge by, and earlier findings must go.
    boolean unjudged = context.schema().keyspaces().isEmpty();
    String text = unjudged || isTooLong() || document.isQuotation() ? "" : document.text();
    return !active || (unjudged && all.isEmpty())
        ? Optional.empty()
        : Background.compute(() ->
            new Checked(
                version,
                assistant.check(text, context).stream()
                    .sorted(Comparator.comparingInt(finding -> finding.span().start()))
                    .toList()));
  }

  private void take(Checked checked) {
    if (checked.version() == document.version()) {
      all = checked.findings();
      publish();
    }
  }
}
