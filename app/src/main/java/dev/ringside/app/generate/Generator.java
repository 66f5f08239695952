package dev.ringside.app.generate;

import java.util.List;
import java.util.function.Function;
import java.util.function.LongFunction;

/** What a pattern stands for. Its values are those that {@link Values} knows. */
interface Generator {
  Object next(Draw draw);

  /** A value that is only tried against a type. It needs no rows to pick from. */
  default Object sample(Draw draw) {
    return next(draw);
  }

  /** How many different values it gives at most. */
  default double distinct() {
    return Double.POSITIVE_INFINITY;
  }

  default Factor factor() {
    return Factor.Fresh.RANDOM;
  }

  /** If a type takes these values, it takes all the others. */
  default List<Object> edges() {
    return List.of();
  }

  /** One of a numbered list of values. */
  record Pick(long size, LongFunction<Object> value, Skew skew, List<Object> edges, Factor factor)
      implements Generator {
    @Override
    public Object next(Draw draw) {
      return value.apply(skew.pick(draw, size));
    }

    @Override
    public double distinct() {
      return (double) size;
    }
  }

  /** It gives one value for each statement, however often it stands in it. */
  record Named(String name, Generator pattern) implements Generator {
    @Override
    public Object next(Draw draw) {
      return draw.once(name, () -> pattern.next(draw));
    }

    @Override
    public double distinct() {
      return pattern.distinct();
    }

    @Override
    public Factor factor() {
      return pattern.factor();
    }

    @Override
    public Object sample(Draw draw) {
      return pattern.sample(draw);
    }

    @Override
    public List<Object> edges() {
      return pattern.edges();
    }
  }

  /** A value that comes from the clock. */
  record Timed(Function<Draw, Object> value, Factor factor) implements Generator {
    @Override
    public Object next(Draw draw) {
      return value.apply(draw);
    }
  }

  enum Count implements Generator {
    OF_STATEMENTS;

    @Override
    public Factor factor() {
      return Factor.Fresh.COUNTED;
    }

    @Override
    public Object next(Draw draw) {
      return draw.count();
    }
  }
}
