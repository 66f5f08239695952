package dev.ringside.engine.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SharedListTest {
  @Test
  void itBehavesAsAPlainListAndLeavesEarlierVersionsAlone() {
    SplittableRandom random = new SplittableRandom(1);
    List<Integer> model = new ArrayList<>();
    SharedList<Integer> list = SharedList.of(List.of());
    for (int step = 0; step < 3000; step++) {
      boolean growing = step < 1200;
      int removed = model.isEmpty() || (growing && random.nextInt(4) > 0) ? 0 : 1;
      int index = random.nextInt(model.size() + 1 - removed);
      List<Integer> added = removed == 0 || random.nextInt(4) == 0 ? List.of(step) : List.of();
      SharedList<Integer> next = list.spliced(index, removed, added);
      assertThat(list).isEqualTo(model);
      model.subList(index, index + removed).clear();
      model.addAll(index, added);
      list = next;
    }
    assertThat(list).isEqualTo(model);
  }
}
