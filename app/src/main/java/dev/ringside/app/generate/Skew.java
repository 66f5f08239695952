package dev.ringside.app.generate;

import java.util.SplittableRandom;

/** How often each of a list of values is picked. */
sealed interface Skew {
  /** From 0 up to the size. */
  long index(SplittableRandom random, long size);

  default long pick(Draw draw, long size) {
    return (draw.isEven() ? new Even() : this).index(draw.random(), size);
  }

  record Even() implements Skew {
    @Override
    public long index(SplittableRandom random, long size) {
      // The claims of lessons rest on the numbers that nextInt gives.
      return size <= Integer.MAX_VALUE ? random.nextInt((int) size) : random.nextLong(size);
    }
  }

  /** A bell around the middle, which reaches the ends at three standard deviations. */
  record Normal() implements Skew {
    @Override
    public long index(SplittableRandom random, long size) {
      while (true) {
        double at = size * random.nextGaussian(0.5, 1 / 6.0);
        if (at >= 0 && at < size) {
          return (long) at;
        }
      }
    }
  }

  /**
   * The value of rank k has the weight k to the minus exponent. A rank is proposed by the area
   * under that curve from k - ½ to k + ½, which is never less than the weight, and kept by their
   * ratio.
   */
  record Zipf(double exponent) implements Skew {
    /** Beyond it the ratio is 1 for all purposes, and rounding would spoil it. */
    private static final int LAST_CORRECTED = 1000;

    @Override
    public long index(SplittableRandom random, long size) {
      double from = area(0.5);
      double to = area(size + 0.5);
      while (true) {
        long rank =
            Math.clamp(Math.round(placeOf(from + random.nextDouble() * (to - from))), 1, size);
        if (rank > LAST_CORRECTED
            || random.nextDouble() * (area(rank + 0.5) - area(rank - 0.5))
                <= Math.pow((double) rank, -exponent)) {
          return rank - 1;
        }
      }
    }

    private double area(double x) {
      return exponent == 1 ? Math.log(x) : Math.pow(x, 1 - exponent) / (1 - exponent);
    }

    private double placeOf(double area) {
      return exponent == 1 ? Math.exp(area) : Math.pow(area * (1 - exponent), 1 / (1 - exponent));
    }
  }
}
