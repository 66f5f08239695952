package dev.ringside.app.ui.trace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.core.Execution;
import dev.ringside.app.ui.Windowless;
import dev.ringside.app.ui.kit.Texts;
import dev.ringside.engine.observe.Trace;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class StepWordsTest {
  @RegisterExtension final Windowless app = new Windowless();

  @Test
  void whatTheEngineTracesIsTranslated() {
    List<Trace> traces = new ArrayList<>();
    app.workspace
        .console()
        .onExecution(execution -> {
          if (execution instanceof Execution.Answered answered
              && answered.response().trace() != null) {
            traces.add(answered.response().trace());
          }
        });
    app.run(
        """
        ALTER TABLE t WITH caching = {'keys': 'ALL', 'rows_per_partition': '10'};
        CREATE INDEX ON t (v);
        INSERT INTO t (p, c, v) VALUES ('a', 1, 'x'); NODETOOL flush;
        INSERT INTO t (p, c, v) VALUES ('b', 1, 'x'); NODETOOL flush;
        STOP NODE node3; DELETE FROM t WHERE p = 'a' AND c = 2;
        NODETOOL truncatehints; START NODE node3; CONSISTENCY ALL;
        SELECT * FROM t WHERE p = 'a'; SELECT * FROM t WHERE p = 'a' AND c > 5;
        SELECT * FROM t WHERE v = 'x'; UPDATE t SET v = 'y' WHERE p = 'b' AND c = 1 IF v = 'x'
        """);
    StepWords chinese = new StepWords(new Texts(Locale.SIMPLIFIED_CHINESE, ZoneOffset.UTC));
    assertThat(
            traces.stream()
                .flatMap(trace -> trace.steps().stream().skip(1))
                .filter(step -> step.peer() == null)
                .map(step -> chinese.of(step.text()))
                .distinct())
        .hasSizeGreaterThan(12)
        .contains("为 node3 保存了提示")
        .allMatch(text -> text.matches(".*\\p{IsHan}.*"), "in Chinese");
  }
}
