package dev.ringside.engine.types;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.base.CqlException;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypesTest {
  private final RandomValues random = new RandomValues(1);

  @Test
  void everyOrderIsTotal() {
    for (int i = 0; i < 3000; i++) {
      CqlType type = random.ordered(2);
      List<byte[]> sorted =
          Stream.generate(() -> random.value(type)).limit(5).sorted(type::compare).toList();
      for (int a = 0; a < sorted.size(); a++) {
        for (int b = a; b < sorted.size(); b++) {
          int order = Integer.signum(type.compare(sorted.get(a), sorted.get(b)));
          assertThat(order)
              .as(type.cql())
              .isNotPositive()
              .isEqualTo(-Integer.signum(type.compare(sorted.get(b), sorted.get(a))));
        }
      }
    }
  }

  @Test
  void damagedBytesAreRefusedOrPrintable() {
    SplittableRandom places = new SplittableRandom(2);
    int refused = 0;
    for (int i = 0; i < 20_000; i++) {
      CqlType type = random.type(2);
      byte[] good = random.value(type);
      type.validate(good);
      byte[] damaged = Arrays.copyOf(good, Math.max(1, good.length + places.nextInt(-1, 2)));
      damaged[places.nextInt(damaged.length)] = (byte) places.nextInt();
      try {
        type.validate(damaged);
      } catch (CqlException e) {
        refused++;
        continue;
      }
      assertThat(type.literal(damaged) + type.display(damaged) + type.json(damaged)).isNotEmpty();
      assertThat(type.compare(damaged, damaged)).isZero();
    }
    assertThat(refused).isBetween(1000, 19_000);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          TIMESTAMP | 2024-02-29 12:34:56.7+01:00 | 2024-02-29 11:34:56.700+0000 | '2024-02-29T11:34:56.700Z' | "2024-02-29 11:34:56.700Z"
          TIME      | 1:02:03.5 | 01:02:03.500000000 | '01:02:03.500000000' | "01:02:03.500000000"
          DATE      | 2147483647 | 1969-12-31 | '1969-12-31' | "1969-12-31"
          DURATION  | P1Y2M3DT4H | 1y2mo3d4h | 1y2mo3d4h | "1y2mo3d4h"
          DURATION  | 0s | 0s | 0s | ""
          BOOLEAN   | TRUE | True | true | true
          DOUBLE    | NaN | NaN | NaN | null
          TEXT      | it's | it's | 'it''s' | "it's"
          """)
  void printsInEachStyle(
      NativeType type, String text, String display, String literal, String json) {
    byte[] value = type.parse(text);
    assertThat(List.of(type.display(value), type.literal(value), type.json(value)))
        .containsExactly(display, literal, json);
  }

  @Test
  void quotesOnlyTheNamesThatNeedIt() {
    assertThat(
            Stream.of("a_1", "key", "Key", "select", "1a", "a\"b", "")
                .map(Identifiers::quoteIfNeeded))
        .containsExactly("a_1", "key", "\"Key\"", "\"select\"", "\"1a\"", "\"a\"\"b\"", "\"\"");
  }
}
