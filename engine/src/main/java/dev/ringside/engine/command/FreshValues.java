package dev.ringside.engine.command;

import dev.ringside.engine.types.Uuids;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;
import org.jspecify.annotations.Nullable;

/** The clock and the chance that functions such as now() draw on. */
public interface FreshValues {
  /** The coordinator's wall clock, in microseconds. */
  long wallMicros();

  RandomGenerator random();

  /** A new version 1 UUID, later than all before it. */
  byte[] newTimeUuid();

  /** For a worker, which may not touch these. Its clock stands still at this moment. */
  default FreshValues detached() {
    long micros = wallMicros();
    long seed = random().nextLong();
    long clockAndNode = Uuids.random(random()).getLeastSignificantBits();
    return new FreshValues() {
      private @Nullable RandomGenerator random;
      private long ticks = micros * 10;

      @Override
      public long wallMicros() {
        return micros;
      }

      @Override
      public RandomGenerator random() {
        if (random == null) {
          random = RandomGeneratorFactory.getDefault().create(seed);
        }
        return random;
      }

      @Override
      public byte[] newTimeUuid() {
        return Uuids.timeUuid(ticks++, clockAndNode);
      }
    };
  }
}
