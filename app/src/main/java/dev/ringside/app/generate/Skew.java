package dev.ringside.app.generate;

import java.util.SplittableRandom;

/** How often each of a list of values is picked. */
sealed interface Skew {
  /** From 0 up to the size. */
  long index(SplittableRandom random, long size);

  /** How likely the value at an index is. */
  double chance(long index, long size);

  /** The index of the value that is so many places behind the likeliest. */
  default long ranked(long rank, long size) {
    return rank;
  }

  default long pick(Draw draw, long size) {
    return (draw.isEven() ? new Even() : this).index(draw.random(), size);
  }

  record Even() implements Skew {
    @Override
    public double chance(long index, long size) {
      return 1.0 / size;
    }

    @Override
    public long index(SplittableRandom random, long size) {
      // The claims of lessons rest on the numbers that nextInt gives.
      return size <= Integer.MAX_VALUE ? random.nextInt((int) size) : random.nextLong(size);
    }
  }

  /** A bell around the middle, which reaches the ends at three standard deviations. */
  record Normal() implements Skew {
    @Override
    public double chance(long index, long size) {
      double deviations = 6 * ((index + 0.5) / size - 0.5);
      return Math.min(
          1, 6 * Math.exp(-deviations * deviations / 2) / Math.sqrt(2 * Math.PI) / size);
    }

    @Override
    public long ranked(long rank, long size) {
      return size / 2 + (rank % 2 == 0 ? rank / 2 : -(rank + 1) / 2);
    }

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

    /** For later ranks, the area is near enough to the sum of the weights. */
    private static final int SUMMED = 8;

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

    @Override
    public double chance(long index, long size) {
      long summed = Math.min(size, SUMMED);
      double whole = area(size + 0.5) - area(summed + 0.5);
      for (int rank = 1; rank <= summed; rank++) {
        whole += Math.pow(rank, -exponent);
      }
      return Math.pow(index + 1.0, -exponent) / whole;
    }

    private double area(double x) {
      return exponent == 1 ? Math.log(x) : Math.pow(x, 1 - exponent) / (1 - exponent);
    }

    private double placeOf(double area) {
      return exponent == 1 ? Math.exp(area) : Math.pow(area * (1 - exponent), 1 / (1 - exponent));
    }
  }
}
