package dev.ringside.engine.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class InterleaveTest {
  private int comparisons;

  static Stream<ToLongFunction<Integer>> ranks() {
    return Stream.of(
        _ -> 0,
        element -> element,
        element -> element / 4,
        element -> element < 20 ? Long.MIN_VALUE : Long.MAX_VALUE);
  }

  @ParameterizedTest
  @MethodSource("ranks")
  void givesEachElementOnceInOrderWithAllTheSourcesThatHaveIt(ToLongFunction<Integer> rank) {
    Random random = new Random(1);
    for (int round = 0; round < 500; round++) {
      List<List<Integer>> sources = new ArrayList<>();
      Map<Integer, Set<Integer>> holders = new TreeMap<>();
      for (int source = 0, count = random.nextInt(12); source < count; source++) {
        sources.add(random.ints(random.nextInt(30), 0, 25).distinct().sorted().boxed().toList());
        for (int element : sources.getLast()) {
          holders.computeIfAbsent(element, _ -> new TreeSet<>()).add(source);
        }
      }

      assertThat(walk(sources, rank)).containsExactlyElementsOf(holders.entrySet());
    }
  }

  @Test
  void anElementCostsTheLogarithmOfTheNumberOfSources() {
    List<List<Integer>> sources =
        IntStream.range(0, 1024)
            .mapToObj(source -> IntStream.range(0, 10).map(i -> 1024 * i + source).boxed().toList())
            .toList();

    assertThat(walk(sources, _ -> 0)).hasSize(10_240);
    assertThat(comparisons).isLessThan(10_240 * 11);
  }

  private List<Map.Entry<Integer, Set<Integer>>> walk(
      List<List<Integer>> sources, ToLongFunction<Integer> rank) {
    Interleave<Integer> walk =
        new Interleave<>(
            sources.stream().map(Source::of).toList(),
            rank,
            (a, b) -> {
              comparisons++;
              return a.compareTo(b);
            });
    List<Map.Entry<Integer, Set<Integer>>> groups = new ArrayList<>();
    while (walk.advance()) {
      Set<Integer> holders = new TreeSet<>();
      for (int member = 0; member < walk.size(); member++) {
        assertThat(walk.get(member)).isEqualTo(walk.get(0));
        holders.add(walk.sourceOf(member));
      }
      assertThat(holders).hasSize(walk.size());
      groups.add(Map.entry(walk.get(0), holders));
    }
    return groups;
  }
}
