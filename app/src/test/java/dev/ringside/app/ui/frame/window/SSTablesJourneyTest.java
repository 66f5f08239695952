package dev.ringside.app.ui.frame.window;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.ui.workbench.editor.EditorView;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;

class SSTablesJourneyTest extends Journey {
  @Test
  void droppedSnapshotsBecomeTheNodesOfOneCluster() {
    Path stored = Path.of("../engine/src/test/stored/three-nodes");
    EditorView editor =
        onUiThread(() -> robot.lookup((Node node) -> node instanceof EditorView).query());
    robot.interact(
        () -> editor.documents().drop(List.of(stored.resolve("node1"), stored.resolve("node3"))));
    see("#clusters", texts -> assertThat(texts).containsExactly("node1, node3"));
    see(".health", texts -> assertThat(texts).contains("2 of 2 nodes up"));
  }

  @Test
  void threeSnapshotsShowAMissedDeletionAndLoadIntoALab() {
    Path stored = Path.of("../engine/src/test/stored/three-nodes").toAbsolutePath().normalize();
    command("Open Cassandra’s SSTables…");
    fill(
        "#files-folders",
        Stream.of("node1", "node2", "node3")
            .map(node -> stored.resolve(node).toString())
            .collect(joining("\n")));
    picture("sstables-open");
    click(".dialog-pane .button:default");
    see("#sstable-report", texts -> assertThat(texts).isNotEmpty());
    runAll("SELECT * FROM shop.orders WHERE customer = 'ada';");
    see("#grid .table-cell", texts -> assertThat(texts).contains("paid").doesNotContain("open"));
    click("Replicas");
    explains("node3 never saw a deletion.");
    picture("sstables-replicas");
    click("Storage");
    picture("sstables-storage");
    click("Tombstones");
    see(".report-sheet .label", texts -> assertThat(texts).containsSequence("'queue'", "1,400"));
    picture("sstables-tombstones");

    click("#sstable-report");
    see(
        ".finding-card .evidence",
        texts -> assertThat(texts).anyMatch(text -> text.contains("holds 1,400 tombstones")));
    picture("sstables-report");
    scrollReport(1);
    picture("sstables-report-end");
    click("Close", "#sstable-load");
    picture("sstables-load");
    click(".dialog-pane .button:default");
    see("#clusters", texts -> assertThat(texts).anyMatch(text -> text.contains("From SSTables")));
    runAll(
        "NODETOOL compact shop orders; SELECT count(*) FROM shop.orders WHERE customer = 'queue';");
    see("#grid .table-cell", texts -> assertThat(texts).containsExactly("100"));
  }
}
