package dev.ringside.engine.sandbox.values;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.types.Identifiers;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The type of a {@link UDTValue}, from which a body makes others. */
public final class UserType {
  private final dev.ringside.engine.types.UserType type;

  UserType(dev.ringside.engine.types.UserType type) {
    this.type = type.freeze();
  }

  /** A plain name is read in any case, and a quoted one as it is. */
  static String fieldName(String given) {
    if (given.length() > 1 && given.startsWith("\"") && given.endsWith("\"")) {
      return given.substring(1, given.length() - 1).replace("\"\"", "\"");
    }
    boolean plain =
        given.chars().allMatch(c -> c == '_' || (c < 0x80 && Character.isLetterOrDigit(c)));
    return plain ? given.toLowerCase(Locale.ROOT) : given;
  }

  public UDTValue newValue() {
    return new UDTValue(type, Bytes.EMPTY);
  }

  public String getKeyspace() {
    return type.keyspace();
  }

  public String getTypeName() {
    return type.name();
  }

  public int size() {
    return type.fieldNames().size();
  }

  public boolean contains(String name) {
    return type.fieldNames().contains(fieldName(name));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof UserType that && type.equals(that.type);
  }

  @Override
  public int hashCode() {
    return type.hashCode();
  }

  @Override
  public String toString() {
    return "frozen<" + Identifiers.qualified(type.keyspace(), type.name()) + ">";
  }
}
