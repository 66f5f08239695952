package dev.ringside.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.core.Place;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PendingTextTest {
  @Test
  void aScriptGivesTheSameStatementsWhereverItIsCut() {
    String script =
        "-- a; b\nSELECT 'x;\ny' FROM t; /* ; */ USE k;\nCONSISTENCY ONE -- why\nBEGIN BATCH a; b; APPLY BATCH;\n  SELECT $$;$$";
    for (int cut = 0; cut <= script.length(); cut++) {
      PendingText pending = new PendingText();
      List<PendingText.Located> found = new ArrayList<>(pending.add(script.substring(0, cut)));
      found.addAll(pending.add(script.substring(cut)));
      found.addAll(pending.finish());
      assertThat(found)
          .as("cut at %d", cut)
          .containsExactly(
              new PendingText.Located("SELECT 'x;\ny' FROM t;", new Place(2, 1)),
              new PendingText.Located("USE k;", new Place(3, 20)),
              new PendingText.Located("CONSISTENCY ONE", new Place(4, 1)),
              new PendingText.Located("BEGIN BATCH a; b; APPLY BATCH;", new Place(5, 1)),
              new PendingText.Located("SELECT $$;$$", new Place(6, 3)));
    }
  }
}
