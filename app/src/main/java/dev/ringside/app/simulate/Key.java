package dev.ringside.app.simulate;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.generate.Access;
import dev.ringside.app.generate.Factor;
import dev.ringside.engine.schema.Column;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What decides some columns of a statement's key, with each factor counted once. */
record Key(Map<String, List<Factor>> columns) {
  private static final int SAMPLES = 512;

  /**
   * One value of a key, by the numbers of its choices.
   *
   * @param stands for how many values it stands
   */
  record Sample(Map<String, long[]> numbers, double chance, double stands) {}

  /** Of the choices that are drawn together, the finest decides the others. */
  static Key of(Access access, List<Column> wanted) {
    List<String> names =
        wanted.stream().map(Column::name).filter(access.key()::containsKey).toList();
    IdentityHashMap<Object, Factor.Choice> finest = new IdentityHashMap<>();
    for (String name : names) {
      for (Factor.Choice choice : choices(requireNonNull(access.key().get(name)))) {
        finest.merge(choice.source(), choice, (a, b) -> b.size() > a.size() ? b : a);
      }
    }
    Map<String, List<Factor>> columns = new LinkedHashMap<>();
    for (String name : names) {
      List<Factor> kept = new ArrayList<>();
      for (Factor factor : requireNonNull(access.key().get(name))) {
        if (!(factor instanceof Factor.Choice choice) || finest.remove(choice.source(), choice)) {
          kept.add(factor);
        }
      }
      columns.put(name, kept);
    }
    return new Key(columns);
  }

  Key with(String column, List<Factor> factors) {
    Map<String, List<Factor>> more = new LinkedHashMap<>(columns);
    more.put(column, factors);
    return new Key(more);
  }

  private static List<Factor.Choice> choices(List<Factor> factors) {
    return factors.stream()
        .filter(Factor.Choice.class::isInstance)
        .map(Factor.Choice.class::cast)
        .toList();
  }

  /** For how many seconds one of its values can come up: 0 if only once, or infinity. */
  double period(Pace pace) {
    double shortest = Double.POSITIVE_INFINITY;
    for (List<Factor> factors : columns.values()) {
      for (Factor factor : factors) {
        shortest =
            Math.min(
                shortest,
                switch (factor) {
                  case Factor.Choice _ -> Double.POSITIVE_INFINITY;
                  case Factor.Period period -> period.seconds();
                  case Factor.Following origin -> 1 / pace.perSecond().get(origin.statement());
                  case Factor.Fresh _, Factor.Picked _ -> 0;
                });
      }
    }
    return shortest;
  }

  /** How likely it is to give a sample's choices, in the columns that both have. */
  double chanceOf(Sample sample) {
    double chance = 1;
    for (Map.Entry<String, List<Factor>> column : columns.entrySet()) {
      long[] numbers = sample.numbers().getOrDefault(column.getKey(), new long[0]);
      List<Factor.Choice> choices = choices(column.getValue());
      for (int i = 0; i < Math.min(numbers.length, choices.size()); i++) {
        chance *= choices.get(i).chance().applyAsDouble(numbers[i]);
      }
    }
    return chance;
  }

  /**
   * Ranks are spread evenly on a logarithmic scale, so that both the few hot values and the many
   * cold ones are met.
   */
  List<Sample> samples() {
    boolean varies =
        columns.values().stream()
            .flatMap(factors -> choices(factors).stream())
            .anyMatch(choice -> choice.size() > 1);
    int count = varies ? SAMPLES : 1;
    List<Map<String, long[]>> numbers =
        Stream.<Map<String, long[]>>generate(HashMap::new).limit(count).toList();
    double[] stands = new double[count];
    Arrays.fill(stands, 1.0 / count);
    List<Integer> order = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    SplittableRandom random = new SplittableRandom(0);
    columns.forEach((name, factors) -> {
      List<Factor.Choice> choices = choices(factors);
      for (int place = 0; place < choices.size(); place++) {
        Factor.Choice choice = choices.get(place);
        double span = Math.log(choice.size() + 1.0);
        Collections.shuffle(order, random);
        for (int i = 0; i < count; i++) {
          double at = (order.get(i) + 0.5) / count;
          long rank = (long) (choice.isEven() ? at * choice.size() : Math.expm1(at * span));
          stands[i] *=
              choice.isEven() ? (double) choice.size() : span / Math.log1p(1.0 / (rank + 1));
          numbers.get(i).computeIfAbsent(name, _ -> new long[choices.size()])[place] =
              choice.ranked().applyAsLong(rank);
        }
      }
    });
    return IntStream.range(0, count)
        .mapToObj(
            i -> new Sample(numbers.get(i), chanceOf(new Sample(numbers.get(i), 0, 0)), stands[i]))
        .toList();
  }
}
