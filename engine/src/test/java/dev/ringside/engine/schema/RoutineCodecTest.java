package dev.ringside.engine.schema;

import static dev.ringside.engine.types.NativeType.INT;
import static dev.ringside.engine.types.NativeType.TEXT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.types.ListType;
import java.util.List;
import org.junit.jupiter.api.Test;

class RoutineCodecTest {
  @Test
  void functionsAndAggregatesComeBackInTheirKeyspace() {
    ListType texts = new ListType(TEXT, false);
    Keyspace home =
        new Keyspace("home", new Replication.Simple(1), true)
            .with(
                new UserFunction(
                    "home",
                    "f",
                    List.of("s", "t"),
                    List.of(INT, texts),
                    INT,
                    true,
                    "java",
                    "return s;"))
            .with(
                new UserAggregate("home", "a", List.of(texts), INT, "f", INT, null, Bytes.ofInt(7)))
            .with(new UserAggregate("home", "b", List.of(), TEXT, "f", INT, "g", null));
    ByteWriter out = new ByteWriter();
    SchemaCodec.write(
        Schema.EMPTY.with(home).with(new Keyspace("bare", new Replication.Simple(1), true)), out);

    Schema read = SchemaCodec.read(new ByteReader(out.toBytes()));

    assertThat(read.keyspace("bare").routines()).isEmpty();
    assertThat(read.keyspace("home").routines())
        .usingRecursiveFieldByFieldElementComparator()
        .containsExactlyElementsOf(home.routines());
  }
}
