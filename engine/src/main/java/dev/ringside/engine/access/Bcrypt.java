package dev.ringside.engine.access;

import at.favre.lib.crypto.bcrypt.BCrypt;
import at.favre.lib.crypto.bcrypt.LongPasswordStrategies;
import at.favre.lib.crypto.bcrypt.LongPasswordStrategy;
import dev.ringside.engine.base.Bytes;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Hashes of passwords, as Cassandra makes them. Each call takes long, and is for a worker. */
public final class Bcrypt {
  /** Each step doubles the time of a login, and this one takes seconds. */
  public static final int GREATEST_COST = 15;

  private static final int COST = 10;
  private static final Pattern HASH = Pattern.compile("\\$2a\\$(\\d\\d)\\$[./A-Za-z0-9]{53}");

  private Bcrypt() {}

  private static LongPasswordStrategy first72Bytes() {
    return LongPasswordStrategies.truncate(BCrypt.Version.VERSION_2A);
  }

  public static String hash(String password) {
    return Bytes.toText(
        BCrypt.with(BCrypt.Version.VERSION_2A, first72Bytes()).hash(COST, Bytes.ofText(password)));
  }

  public static boolean matches(String password, String hash) {
    return isHash(hash)
        && BCrypt.verifyer(BCrypt.Version.VERSION_2A, first72Bytes())
            .verify(Bytes.ofText(password), Bytes.ofText(hash))
            .verified;
  }

  /** This one is quick. */
  public static boolean isHash(String text) {
    Matcher hash = HASH.matcher(text);
    int cost = hash.matches() ? Integer.parseInt(hash.group(1)) : 0;
    return cost >= BCrypt.MIN_COST && cost <= GREATEST_COST;
  }
}
