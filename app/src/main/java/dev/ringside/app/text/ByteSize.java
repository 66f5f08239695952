package dev.ringside.app.text;

import dev.ringside.engine.language.Message;

/** An amount of bytes in the unit that suits it. Units are powers of a thousand. */
public final class ByteSize {
  private ByteSize() {}

  public static Message of(double bytes) {
    double amount = bytes;
    for (SizeMessage unit : SizeMessage.values()) {
      if (amount < 1000 || unit == SizeMessage.TERABYTES) {
        return unit.of(amount);
      }
      amount /= 1000;
    }
    throw new AssertionError();
  }
}
