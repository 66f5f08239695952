package dev.ringside.app.ui.workbench.editor;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ringside.app.backend.SSTableFolders;
import dev.ringside.app.labfile.LabReader;
import dev.ringside.app.labfile.Script;
import dev.ringside.app.text.Samples;
import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.ui.frame.sessions.OpenClusters;
import dev.ringside.app.ui.frame.sessions.TabSession;
import dev.ringside.app.userfiles.Drafts;
import dev.ringside.app.userfiles.FileFailure;
import dev.ringside.app.userfiles.FileMessage;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.engine.assist.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The open tabs, their files, and the drafts that outlive the window. */
public final class Documents {
  private static final int DRAFT_DELAY_MILLIS = 500;
  private static final int MOST_MEGABYTES = 20;
  private static final String TOUR = "tour.cql";

  private final OpenClusters clusters;
  private final ViewScope scope;
  private final Executor disk;
  private final Drafts drafts;
  private final ObservableList<Document> open = FXCollections.observableArrayList();
  private final ObjectProperty<@Nullable Document> current = new SimpleObjectProperty<>();

  /** The one that was last in front comes last. */
  private final SequencedMap<Document, TabSession> sessions = new LinkedHashMap<>();

  private final FileWatch watch;
  private Consumer<Path> onFile = _ -> {};
  private Consumer<Path> onFolder = _ -> {};
  private @Nullable Consumer<Path> onLab;
  private @Nullable Consumer<List<Path>> onSSTables;
  private boolean draftPending;

  /** A tab of the last run. The id of its cluster is empty if it had none. */
  public record Restored(Document document, String cluster, String keyspace, boolean active) {}

  /** The disk's executor runs its tasks in order. */
  public Documents(OpenClusters clusters, Executor disk, Drafts drafts) {
    this.clusters = clusters;
    scope = clusters.scope();
    this.disk = disk;
    this.drafts = drafts;
    watch = new FileWatch(open, disk, scope.ui());
    current.subscribe(document -> {
      if (document != null) {
        sessions.putLast(document, sessionOf(document));
        sessionOf(document).comeToFront();
        keepSoon();
      }
    });
    clusters.onShown(this::turnTo);
    clusters.forEach(cluster -> cluster.hasTabs(() -> scriptsOf(cluster)));
    clusters.forEach(cluster -> cluster.target().subscribe((_, _) -> keepSoon()));
  }

  private List<Script> scriptsOf(OpenCluster cluster) {
    return open.stream()
        .filter(document -> sessionOf(document).cluster() == cluster && !document.text().isBlank())
        .map(document -> new Script(document.title().getValue(), document.text()))
        .toList();
  }

  /** Opens the scripts of a lab as tabs of its cluster, with no files. */
  public void addAll(List<Script> scripts, OpenCluster cluster) {
    List<Document> tabs =
        scripts.stream()
            .map(script -> new Document(script.title(), null, "", script.text()))
            .toList();
    tabs.forEach(tab -> add(tab, cluster));
    tabs.stream().findFirst().ifPresent(current::set);
  }

  /** The listener is given a lab file that is opened as a script would be. */
  public void onLab(Consumer<Path> listener) {
    onLab = listener;
  }

  /** The editor holds several copies of its text, so a dump is refused before it is read. */
  public static String read(Path file) throws IOException {
    if (Files.size(file) > MOST_MEGABYTES * 1_000_000L) {
      throw new FileFailure(FileMessage.TOO_LARGE_TO_EDIT.of(MOST_MEGABYTES));
    }
    return TextFiles.read(file);
  }

  /** Reads the last run's tabs and their files, so it is not for the UI thread. */
  public static List<Restored> restore(Drafts drafts, Locale language) throws IOException {
    List<Restored> restored = new ArrayList<>();
    for (Drafts.Draft draft : drafts.read()) {
      String untitled = draft.title().equals(TOUR) ? Samples.tour(language) : "";
      try {
        String saved = draft.file() == null ? untitled : read(draft.file());
        // Taken as unknown, a file that has changed meanwhile is noticed as any other change is.
        boolean outrun =
            draft.file() != null
                && draft.text() != null
                && !draft.base().equals(Document.hashOf(saved));
        // A tour that was never edited comes back in the language of today.
        boolean untouched =
            draft.file() == null
                && draft.title().equals(TOUR)
                && draft.base().equals(Document.hashOf(requireNonNullElse(draft.text(), "")));
        Document document =
            new Document(
                draft.title(),
                draft.file(),
                outrun ? "" : saved,
                untouched ? saved : requireNonNullElse(draft.text(), saved));
        restored.add(new Restored(document, draft.cluster(), draft.keyspace(), draft.active()));
      } catch (IOException _) {
        // The file is gone. Changes that were never saved to it are still the user's.
        if (draft.text() != null) {
          restored.add(
              new Restored(
                  new Document(draft.title(), draft.file(), "", draft.text()),
                  draft.cluster(),
                  draft.keyspace(),
                  draft.active()));
        }
      }
    }
    return restored;
  }

  public ObservableList<Document> all() {
    return open;
  }

  public ObjectProperty<@Nullable Document> current() {
    return current;
  }

  /** It belongs to the cluster of the active tab. */
  public void add(Document document) {
    add(document, scope.cluster());
    current.set(document);
  }

  private void add(Document document, OpenCluster cluster) {
    sessions.putFirst(document, new TabSession(clusters, cluster));
    open.add(document);
    watch.start();
  }

  /** Each goes back to its cluster. Only that of the one that comes to the front is opened. */
  public void reopen(List<Restored> tabs, boolean onFirstCluster) {
    addBack(tabs);
    List<Restored> candidates =
        tabs.stream()
            .filter(
                tab -> !onFirstCluster || sessionOf(tab.document()).cluster() == clusters.first())
            .toList();
    candidates.stream()
        .filter(Restored::active)
        .findFirst()
        .or(() -> candidates.reversed().stream().findFirst())
        .ifPresentOrElse(tab -> current.set(tab.document()), this::addEmpty);
  }

  /** The same, with a lab's scripts in front, on the first cluster. */
  public void reopen(List<Restored> tabs, List<Script> scripts) {
    addBack(tabs);
    addAll(scripts, clusters.first());
  }

  private void addBack(List<Restored> tabs) {
    tabs.forEach(tab ->
        add(
            tab.document(),
            tab.cluster().isEmpty()
                ? clusters.first()
                : clusters.of(clusters.ids().find(tab.cluster()))));
    tabs.forEach(tab -> sessionOf(tab.document()).startIn(tab.keyspace()));
  }

  TabSession sessionOf(Document document) {
    return requireNonNull(sessions.get(document));
  }

  /** Goes to the cluster's tab that was last in front, or to a new one. */
  public void turnTo(OpenCluster cluster) {
    sessions.sequencedKeySet().reversed().stream()
        .filter(document -> sessionOf(document).cluster() == cluster)
        .findFirst()
        .ifPresentOrElse(current::set, () -> addEmpty(cluster));
  }

  /** Its statements go to that cluster from now on, in a new session. */
  void move(Document document, OpenCluster cluster) {
    sessionOf(document).moveTo(cluster);
    if (current.get() == document) {
      sessionOf(document).comeToFront();
    }
    keepSoon();
  }

  /** They come back in this order after a restart. Those that it leaves out come last. */
  void arrange(List<Document> order) {
    open.sort(
        Comparator.comparingInt(tab -> order.contains(tab) ? order.indexOf(tab) : order.size()));
    keepSoon();
  }

  /** The listener is told of each file that is opened or saved. */
  public void onFile(Consumer<Path> listener) {
    onFile = listener;
  }

  /** The listener is given a folder that is opened as a file would be. */
  public void onFolder(Consumer<Path> listener) {
    onFolder = listener;
  }

  public void addEmpty() {
    addEmpty(scope.cluster());
  }

  public void addEmpty(OpenCluster cluster) {
    List<String> taken = open.stream().map(document -> document.title().getValue()).toList();
    String title =
        IntStream.iterate(1, n -> n + 1)
            .mapToObj(n -> n == 1 ? "scratch.cql" : "scratch-" + n + ".cql")
            .filter(name -> !taken.contains(name))
            .findFirst()
            .orElseThrow();
    Document empty = new Document(title, null, "", "");
    add(empty, cluster);
    current.set(empty);
  }

  public void addTour() {
    String tour = Samples.tour(scope.texts().locale());
    add(new Document(TOUR, null, tour, tour));
  }

  public void open(Path given) {
    open(given, () -> {});
  }

  /** Several folders of SSTables are the nodes of one cluster. */
  public void drop(List<Path> paths) {
    Consumer<List<Path>> asCluster = onSSTables;
    if (asCluster == null || paths.isEmpty()) {
      paths.forEach(this::open);
      return;
    }
    scope.read(
        disk,
        () -> SSTableFolders.isAt(paths.getFirst()),
        found -> {
          if (found) {
            asCluster.accept(paths);
          } else {
            paths.forEach(this::open);
          }
        },
        _ -> paths.forEach(this::open));
  }

  public void onSSTables(Consumer<List<Path>> opener) {
    onSSTables = opener;
  }

  /** Goes on once the file's tab is the current one. */
  public void open(Path given, Runnable then) {
    Path file = given.toAbsolutePath().normalize();
    if (onLab != null && LabReader.isLab(file)) {
      onLab.accept(file);
      return;
    }
    scope.read(
        disk,
        () -> Files.isDirectory(file) ? Optional.<String>empty() : Optional.of(read(file)),
        content -> {
          if (content.isEmpty()) {
            onFolder.accept(file);
            return;
          }
          String text = content.get();
          open.stream()
              .filter(document -> file.equals(document.file()))
              .findFirst()
              .ifPresentOrElse(
                  current::set, () -> add(new Document(Document.titleOf(file), file, text, text)));
          onFile.accept(file);
          then.run();
        },
        reason -> scope.complainOf("editor.cannotOpen", file, reason));
  }

  /** Goes on only if the file was written. */
  public void save(Document document, Path file, Runnable then) {
    String text = document.textForFile();
    disk.execute(() -> {
      try {
        if (Secrets.lacksPassword(text) && holdsPassword(file)) {
          scope
              .ui()
              .execute(() -> scope.complainOf("editor.wouldLosePassword", Document.titleOf(file)));
          return;
        }
        TextFiles.write(file, text);
        scope
            .ui()
            .execute(() -> {
              document.savedAs(file, text);
              onFile.accept(file);
              watch.start();
              keepSoon();
              then.run();
            });
      } catch (IOException e) {
        complain("editor.cannotSave", file, e);
      }
    });
  }

  /** Drafts keep no passwords, so after a restart the file may have the only copy. */
  private static boolean holdsPassword(Path file) throws IOException {
    String content = Files.exists(file) ? read(file) : "";
    return !Secrets.hide(content).equals(content);
  }

  public void close(Document document) {
    // The new tab comes first, so that there is never none.
    if (open.size() == 1) {
      addEmpty();
    }
    open.remove(document);
    TabSession session = sessionOf(document);
    sessions.remove(document);
    if (current.get() == document) {
      current.set(sessions.lastEntry().getKey());
    }
    session.close();
    keepSoon();
  }

  void edit(Document document, int position, int removed, String inserted) {
    document.edit(position, removed, inserted);
    keepSoon();
  }

  /** Writes the drafts now, and then tells the caller how it went. */
  public void keep(Runnable onKept, Consumer<String> onFailure) {
    List<Drafts.Draft> tabs =
        open.stream()
            .map(document ->
                document.draft(
                    clusters.idOf(sessionOf(document).cluster()),
                    sessionOf(document).keyspace(),
                    document == current.get()))
            .toList();
    disk.execute(() -> {
      try {
        drafts.write(tabs.stream().map(Documents::withoutPasswords).toList());
        scope.ui().execute(onKept);
      } catch (IOException e) {
        scope
            .ui()
            .execute(() ->
                onFailure.accept(scope.texts().get("editor.cannotKeep", TextFiles.explain(e))));
      }
    });
  }

  private static Drafts.Draft withoutPasswords(Drafts.Draft tab) {
    return tab.text() == null
        ? tab
        : new Drafts.Draft(
            tab.title(),
            tab.file(),
            Secrets.hide(tab.text()),
            tab.base(),
            tab.cluster(),
            tab.keyspace(),
            tab.active());
  }

  private void keepSoon() {
    if (!draftPending) {
      draftPending = true;
      CompletableFuture.delayedExecutor(DRAFT_DELAY_MILLIS, TimeUnit.MILLISECONDS, scope.ui())
          .execute(() -> {
            draftPending = false;
            keep(() -> {}, scope::complain);
          });
    }
  }

  private void complain(String key, Path file, IOException cause) {
    scope.ui().execute(() -> scope.complainOf(key, file, TextFiles.explain(cause)));
  }
}
