package dev.ringside.app.backend;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.text.StartFailure;
import dev.ringside.app.userfiles.UserFolder;
import dev.ringside.engine.api.Timeline;
import dev.ringside.engine.base.FileNames;
import dev.ringside.engine.language.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The clusters in the user's folder. Its methods wait for the disk. A folder gets its name only
 * when it is whole, and loses it before anything in it is deleted.
 *
 * @param opener opens the cluster in a folder, or makes one of a shape there
 * @param connector reaches the clusters that are elsewhere
 * @param mounting opens Cassandra's own files
 */
public record StoredClusters(
    UserFolder home,
    BiFunction<Path, ClusterShape, Backend.Opener> opener,
    Connector connector,
    SSTableFolders.Mounting mounting) {
  /** A stored from which no other cluster is reached. */
  public StoredClusters(UserFolder home, BiFunction<Path, ClusterShape, Backend.Opener> opener) {
    this(
        home,
        opener,
        (connection, _) -> {
          throw new ConnectFailure(
              ConnectFailure.Step.NAME, ConnectMessage.CANNOT_CONNECT.of(connection.title()));
        },
        (nodes, _) -> {
          throw new StartFailure(ConnectMessage.CANNOT_CONNECT.of(nodes));
        });
  }

  /** They have the usual settings, whatever this run was given. */
  public StoredClusters forLessonsIn(UserFolder scratch) {
    return new StoredClusters(scratch, opener.andThen(Backend.Opener::asUsual));
  }

  public static boolean isName(String name) {
    return FileNames.isName(name);
  }

  public Path folderOf(String cluster) {
    return home.demoCluster().resolveSibling(cluster);
  }

  /** Null for a folder that is not on the stored. */
  public @Nullable String nameOf(@Nullable Path folder) {
    Path whole = folder == null ? null : folder.toAbsolutePath().normalize();
    String name = whole == null ? "" : String.valueOf(whole.getFileName());
    return isName(name) && folderOf(name).toAbsolutePath().normalize().equals(whole) ? name : null;
  }

  public List<String> clusters() throws IOException {
    return namesIn(requireNonNull(home.demoCluster().getParent()));
  }

  /** Moves the whole copies that version 1 kept as checkpoints into the cluster's timeline. */
  public void adoptCheckpoints(String cluster, Timeline timeline) throws IOException {
    for (String name : namesIn(checkpointsOf(cluster))) {
      timeline.adopt(name, checkpointsOf(cluster).resolve(name)).join();
      remove(checkpointsOf(cluster).resolve(name));
    }
  }

  public void duplicate(Backend open, String name) throws IOException {
    create(name, open::checkpoint);
  }

  /** The name itself, or the first with a number after it that no cluster has. */
  public String freeName(String wanted) throws IOException {
    List<String> taken = new ArrayList<>(clusters());
    taken.add(String.valueOf(home.demoCluster().getFileName()));
    return IntStream.iterate(1, number -> number + 1)
        .mapToObj(number -> number == 1 ? wanted : wanted + " " + number)
        .filter(name -> taken.stream().noneMatch(name::equalsIgnoreCase))
        .findFirst()
        .orElseThrow();
  }

  public interface Filling {
    void fill(Path folder) throws IOException;
  }

  /** Makes a cluster in the folder, which may be anywhere, of the files of a packed one. */
  public List<Message> unpack(Path folder, Filling files) throws IOException, StartFailure {
    Path draft = draftOf(folder.toAbsolutePath().normalize());
    try {
      files.fill(draft);
      List<Message> notices = opener.apply(draft, ClusterShape.of(1, 1, 1, 1)).unpack();
      Files.move(draft, folder);
      return notices;
    } finally {
      deleteTree(draft);
    }
  }

  /** Makes a cluster and fills it. It appears on the stored only if that succeeds. */
  public <T> T createFilled(String name, ClusterShape shape, Function<Backend, T> filling)
      throws IOException, StartFailure {
    Path folder = folderOf(name);
    if (Files.exists(folder) || folder.equals(home.demoCluster())) {
      throw new StartFailure(ConnectMessage.CLUSTER_TAKEN.of(name));
    }
    Path draft = draftOf(folder);
    try {
      T result;
      try (Backend lab = opener.apply(draft, shape).open()) {
        result = filling.apply(lab);
      }
      Files.move(draft, folder);
      return result;
    } finally {
      deleteTree(draft);
    }
  }

  /** This and the following are for a cluster that is closed. */
  public void rename(String cluster, String name) throws IOException {
    Files.move(folderOf(cluster), folderOf(name));
    if (Files.exists(checkpointsOf(cluster))) {
      remove(checkpointsOf(name));
      Files.move(checkpointsOf(cluster), checkpointsOf(name));
    }
  }

  /** Its checkpoints stay. */
  public void empty(String cluster) throws IOException {
    Path folder = folderOf(cluster);
    if (Files.exists(folder)) {
      // The catalog goes after the nodes, as a folder that has nodes does not open without it.
      for (Path entry :
          walk(folder).stream()
              .filter(path -> folder.equals(path.getParent()) && !path.endsWith("timeline"))
              .sorted(Comparator.comparing(path -> path.endsWith("catalog")))
              .toList()) {
        remove(entry);
      }
    }
  }

  public void delete(String cluster) throws IOException {
    remove(folderOf(cluster));
    remove(checkpointsOf(cluster));
  }

  private Path checkpointsOf(String cluster) {
    return home.root().resolve("checkpoints").resolve(cluster);
  }

  /** The cluster appears only once its folder has been filled. */
  public void create(String name, Filling files) throws IOException {
    Path folder = folderOf(name);
    Path draft = draftOf(folder);
    try {
      files.fill(draft);
      Files.move(draft, folder);
    } finally {
      deleteTree(draft);
    }
  }

  private static void remove(Path folder) throws IOException {
    if (Files.exists(folder)) {
      Path going = folder.resolveSibling(".going-" + folder.getFileName());
      deleteTree(going);
      deleteTree(Files.move(folder, going));
    }
  }

  private static Path draftOf(Path folder) throws IOException {
    Path draft = folder.resolveSibling(".coming-" + folder.getFileName());
    deleteTree(draft);
    return draft;
  }

  public static void deleteTree(Path root) throws IOException {
    for (Path path : Files.exists(root) ? walk(root).reversed() : List.<Path>of()) {
      Files.delete(path);
    }
  }

  private static List<Path> walk(Path root) throws IOException {
    try (Stream<Path> paths = Files.walk(root)) {
      return paths.toList();
    }
  }

  private static List<String> namesIn(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(Files::isDirectory)
          .map(path -> path.getFileName().toString())
          .filter(StoredClusters::isName)
          .sorted(String.CASE_INSENSITIVE_ORDER)
          .toList();
    }
  }
}
