package dev.ringside.app.ui.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.ui.Windowless;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SchemaModelTest {
  @RegisterExtension final Windowless app = new Windowless();

  @Test
  void theFilterKeepsThePathToAMatchAndSeesNewColumns() {
    SchemaModel model = new SchemaModel(app.workspace);
    model.filter().set("ZEBRA");
    assertThat(model.roots().getValue()).isEmpty();
    app.run("ALTER TABLE t ADD zebras set<int>");
    assertThat(model.roots().getValue())
        .extracting(SchemaModel.Branch::detail)
        .containsExactly("RF 3");
    assertThat(model.roots().getValue().getFirst().children().getFirst().children())
        .extracting(SchemaModel.Branch::detail)
        .containsExactly("set<int>");
  }
}
