package dev.ringside.app.ui.frame.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.ui.Eventually;
import dev.ringside.app.ui.frame.kit.Pictures;
import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.control.Labeled;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Each view tells its story. */
class ViewsJourneyTest extends Journey {
  private static final String LINES = ".report-sheet .label";

  @BeforeEach
  void storeAnOrder() {
    finish(
        """
        CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};
        CREATE TABLE shop.orders (customer text, id int, status text, PRIMARY KEY (customer, id));
        CONSISTENCY ALL;
        INSERT INTO shop.orders (customer, id, status) VALUES ('ada', 1, 'paid');
        NODETOOL flush;
        CONSISTENCY QUORUM;
        """);
  }

  @Test
  void theRingPlacesAKeyAndMakesRoomForANode() throws IOException {
    type("#ring-key", "alice");
    see(
        "#detail",
        texts -> assertThat(texts).contains("0x616c696365 hashes to 5699955792253506986"));
    see(".node-owns", texts -> assertThat(texts).filteredOn("100 %"::equals).hasSize(3));
    click("#lab-menu", "ADD NODE");
    see(".health", texts -> assertThat(texts).contains("4 of 4 nodes up"));
    see(".node-owns", texts -> assertThat(texts).hasSize(5).doesNotContain("100 %", "0 %"));
    picture("ring");

    Path png = folder.resolve("ring.png");
    var ring = nodes("#ringHolder").getFirst();
    new Pictures(null, null, null).save(onUiThread(() -> Pictures.of(ring)), png);
    assertThat(ImageIO.read(png.toFile()).getWidth())
        .isGreaterThanOrEqualTo(2 * widths("#ringHolder").getFirst().intValue());

    click("#node4-menu", "NODETOOL ON node4 decommission", "Cancel");
    see(".last-action", texts -> assertThat(texts).containsExactly("ADD NODE"));
    click("#node4-menu", "NODETOOL ON node4 decommission", "Decommission");
    see(".health", texts -> assertThat(texts).contains("3 of 3 nodes up"));
  }

  @Test
  void theServerTabComesOnRequestAndSaysWhichNodeIsSilent() {
    see(".tab-label", texts -> assertThat(texts).contains("Storage").doesNotContain("Server"));
    command("Server tab");
    see(".server-legend .label", texts -> assertThat(texts).contains("node1", "node3"));
    finish("SELECT * FROM shop.orders WHERE customer = 'ada'; STOP NODE node3;");
    click("Server");
    see(
        ".server-problem",
        texts -> assertThat(texts).singleElement().asString().startsWith("node3 is down"));
    picture("server-charts");
    click("Tables");
    see(LINES, texts -> assertThat(texts).filteredOn("shop.orders"::equals).hasSize(2));
    picture("server-tables");
    command("Server tab");
    see(".tab-label", texts -> assertThat(texts).doesNotContain("Server"));
  }

  @Test
  void gossipShowsThatEachNodeJudgesAlone() {
    click("Gossip");
    explains("The nodes agree");
    click("#node3-menu", "Cut it off", "#lab-menu", "SETTLE");
    explains("is down, but it runs");
    see(
        ".opinion.down .label",
        texts -> assertThat(texts).contains("3 is down", "1 is down", "2 is down"));
    picture("gossip");
    click("#lab-menu", "HEAL NETWORK");
    explains("The nodes agree");
  }

  @Test
  void aMissedDeletionIsFoundAndRepaired() {
    missADeletion();
    click("Tombstones");
    explains("A replica has missed a deletion in 1 partition.");
    see(
        LINES,
        texts ->
            assertThat(texts)
                .anyMatch(text ->
                    text.contains(
                        "node3 missed a deletion in customer = 'ada'. The data can come back in 10 d")));
    picture("tombstones");
    click("Replicas", "#search");
    explains("1 of 1 partition differs.");
    picture("search");
    click("a deletion: the data can come back");
    explains("node3 never saw a deletion.");
    picture("replicas");
    click("#repair");
    explains("All 3 replicas agree.");
  }

  @Test
  void aDeletedRowComesBack() {
    missADeletion();
    click("Replicas", "+10 d", "+1 d");
    explains("what node3 still holds comes back");
    click("Storage", "#flush");
    see(LINES, texts -> assertThat(texts).contains("purged: grace is over"));
    click("#compact", "Replicas");
    see(".copy.missing .value", texts -> assertThat(texts).hasSize(4));
    explains("node3 holds old data of which others have nothing");
    picture("zombie");
    finish("CONSISTENCY ALL; SELECT status FROM shop.orders WHERE customer = 'ada';");
    click("Trace");
    explains("repaired the stale one");
    picture("trace");
    click("Results");
    see("#grid .table-cell", texts -> assertThat(texts).containsExactly("paid"));
  }

  @Test
  void storageListsTheLargestPartitionsAndFollowsOne() {
    finish(
        """
        CREATE TABLE shop.chat (room int, at timestamp, body text, PRIMARY KEY (room, at))
          WITH compaction = {'class': 'TimeWindowCompactionStrategy'};
        FILL shop.chat WITH 3000 ROWS AND room = ${zipf 1..200} AND SEED 7; NODETOOL flush;
        ADVANCE TIME BY 1d; INSERT INTO shop.chat (room, at) VALUES (77, 0); NODETOOL flush shop chat;\
        """);
    click("Storage", "Partitions");
    see(LINES, texts -> assertThat(texts).contains("Live rows", "1", "2"));
    see(".size-histogram .label", texts -> assertThat(texts).contains("Partitions by size"));
    explains("3,001 live rows");
    picture("partitions");
    click("Most written");
    robot.clickOn(
        nodes(LINES).stream()
            .filter(node -> node instanceof Labeled label && label.getText().equals("1"))
            .findFirst()
            .orElseThrow());
    see(".label", texts -> assertThat(texts).contains("room = 1"));
  }

  @Test
  void storageShowsTheRepairedSetAndTheSnapshots() {
    finish("NODETOOL snapshot -t before_sale shop; TRUNCATE shop.orders;");
    click("Storage");
    see(
        "#snapshots",
        texts -> assertThat(texts).singleElement().asString().startsWith("Snapshots ("));
    finish(
        """
        NODETOOL restoresnapshot -t before_sale shop orders; NODETOOL repair shop orders;
        DELETE FROM shop.orders WHERE customer = 'ada' AND id = 1; NODETOOL flush shop orders;\
        """);
    click("Storage");
    see(
        ".sstables .label",
        texts ->
            assertThat(texts)
                .anyMatch(text -> text.startsWith("✓ #"))
                .anyMatch(text -> text.startsWith("#")));
    picture("repaired");
    click("#snapshots");
    see(
        ".context-menu .label",
        texts -> assertThat(texts).anyMatch(text -> text.startsWith("before_sale")));
  }

  @Test
  void storageOpensAFileAndSaysWhyATombstoneIsStuck() {
    finish(
        "DELETE FROM shop.orders WHERE customer = 'ada' AND id = 1; NODETOOL flush; ADVANCE TIME BY 11d;");
    click("Storage", "Wide row");
    see(LINES, texts -> assertThat(texts).contains("Row key 'ada'"));
    picture("wide");
    robot.clickOn(
        nodes(".sstables .dead-part").stream()
            .filter(part -> part.getLayoutBounds().getWidth() > 0)
            .findFirst()
            .orElseThrow());
    click("Compacted alone");
    see(LINES, texts -> assertThat(texts).contains("kept: #1 has older data"));
    picture("storage");
    click("Bloom filter");
    type("#probe", "ada");
    explains("may be in this file, and it is");
    type("#probe", "bob");
    explains("surely not in this file");
    picture("filter");
    click("Index");
    see(LINES, texts -> assertThat(texts).contains("2362850973533975508"));
    click("Chunks");
    explains("cut into 1 chunk.");
  }

  @Test
  void aWriteWhoseMessagesAreLostTimesOut() {
    write("UPDATE shop.orders SET status = 'shipped' WHERE customer = 'ada' AND id = 1;");
    click("#step");
    explains("Next, from node1 to node");
    picture("stepping");
    click("#lose");
    Eventually.holds(() -> assertThat(nodes(".lost")).hasSize(1));
    click("#deliver");
    explains("to node1: written");
    click("#lose");
    explains("No message is on its way.");
    click("#resume");
    explains("A write is not undone");
    picture("timeout");
    click("Replicas");
    see(".copy .value", texts -> assertThat(texts).contains("'shipped'"));
  }

  @Test
  void theLoadGoesOnWhileANodeIsDown() {
    click("Workload", "#load-toggle");
    explains("requests a second are answered at QUORUM");
    click("#node3-menu", "STOP NODE node3");
    explains("pile up as hints");
    picture("load");
    type("#activity-filter", "stopped");
    see(".happening .small", texts -> assertThat(texts).containsExactly("node3 stopped"));
    click("#load-toggle");
    explains("months of the workload example");
  }

  @Test
  void aCheckpointUndoesAnExperiment() {
    click("#clusters", "Save a checkpoint…");
    type("#name", "before");
    click("OK");
    see("#noticeText", texts -> assertThat(texts).anyMatch(text -> text.contains("before")));
    finish("TRUNCATE shop.orders; STOP NODE node2; ADVANCE TIME BY 400d;");
    String year = texts("#time").getFirst();
    click("#clusters", "Go back to", "before", "Go back");
    see(".health", texts -> assertThat(texts).contains("3 of 3 nodes up"));
    see("#time", texts -> assertThat(texts.getFirst()).doesNotStartWith(year.substring(0, 3)));
    runAll("SELECT status FROM shop.orders;");
    see("#grid .table-cell", texts -> assertThat(texts).containsExactly("paid"));
  }

  @Test
  void clustersAreMadeRenamedAndDeleted() {
    click("#clusters", "New cluster…", "Two datacenters");
    type("#name", "wide");
    click("Create");
    see(".health", texts -> assertThat(texts).contains("6 of 6 nodes up"));
    picture("datacenters");
    click("#clusters", "Rename…");
    type("#name", "first");
    see(".dialog-pane .label", texts -> assertThat(texts).contains("That name is taken."));
    type("#name", "second");
    click("OK");
    see("#clusters", texts -> assertThat(texts).containsExactly("second"));
    see(".health", texts -> assertThat(texts).contains("6 of 6 nodes up"));
    click("#clusters", "Delete…", "Delete");
    see("#failureText", texts -> assertThat(texts).singleElement().asString().contains("second"));
    click("#clusters", "Demo cluster");
    see(".health", texts -> assertThat(texts).contains("3 of 3 nodes up"));
    assertThat(folder.resolve("clusters").toFile().list())
        .containsExactlyInAnyOrder("demo", "first");
  }

  private void missADeletion() {
    finish(
        """
        NODETOOL disablehandoff; STOP NODE node3;
        DELETE FROM shop.orders WHERE customer = 'ada' AND id = 1;
        START NODE node3; SETTLE;
        """);
  }

  @Test
  void aDuplicateHasTheDataAndIsResetAlone() {
    click("#clusters", "Duplicate…");
    type("#name", "copy");
    click("OK");
    see("#clusters", texts -> assertThat(texts).containsExactly("copy"));
    holdsTheOrder();
    click("#clusters", "Reset…", "Reset");
    see(".health", texts -> assertThat(texts).contains("3 of 3 nodes up"));
    runAll("SELECT status FROM shop.orders;");
    see("#noticeText", texts -> assertThat(texts).singleElement().asString().contains("shop"));
    click("#clusters", "first");
    see("#clusters", texts -> assertThat(texts).containsExactly("first"));
    holdsTheOrder();
  }

  private void holdsTheOrder() {
    see(".health", texts -> assertThat(texts).contains("3 of 3 nodes up"));
    finish("SELECT status FROM shop.orders;");
    see("#grid .table-cell", cells -> assertThat(cells).containsExactly("paid"));
  }
}
