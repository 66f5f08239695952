package dev.ringside.app.ui.cluster.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.ui.Windowless;
import dev.ringside.app.ui.frame.kit.SheetLine;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class InsideModelTest {
  @RegisterExtension final Windowless app = new Windowless();
  private final StorageModel storage = new StorageModel(app.scope);
  private final InsideModel model = new InsideModel(app.scope, storage);

  private List<String> texts() {
    return model.page().getValue().lines().stream()
        .flatMap(line -> line.fields().stream())
        .map(SheetLine.Field::text)
        .toList();
  }

  @Test
  void theLargestPartitionComesFirstAndAClickFollowsIt() {
    storage.showing().set(true);
    app.run(
        "UPDATE t SET v = '%s' WHERE p = 'big' AND c = 1; UPDATE t SET v = 'x' WHERE p = 'small' AND c = 1"
            .formatted("x".repeat(3000)));
    model.part().set(InsideModel.Part.PARTITIONS);
    app.await(() -> assertThat(texts()).containsSubsequence("Live rows", "'big'", "'small'"));
    List<SizeHistogram.Bar> bars = SizeHistogram.bars(model.page().getValue().sizes(), 6);
    assertThat(bars.getLast()).isEqualTo(new SizeHistogram.Bar(4096, 1));
    assertThat(bars.getFirst().partitions()).isEqualTo(1);

    model.click(model.page().getValue().lines().get(1));
    app.await(() -> assertThat(model.title().getValue()).isEqualTo("p = 'big'"));
    assertThat(model.part().get()).isEqualTo(InsideModel.Part.VERSIONS);
  }

  @Test
  void anOverwrittenValueShowsAmongTheVersionsButNotInTheRow() {
    storage.showing().set(true);
    app.run(
        "UPDATE t SET v = 'old' WHERE p = 'a' AND c = 1; NODETOOL flush; UPDATE t SET v = 'new' WHERE p = 'a' AND c = 1");
    app.await(() -> assertThat(String.join(" ", texts())).contains("old", "new"));
    model.part().set(InsideModel.Part.WIDE_ROW);
    app.await(() -> assertThat(String.join(" ", texts())).contains("new").doesNotContain("old"));
  }
}
