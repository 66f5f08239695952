package dev.ringside.engine.foreign.tools;

import static java.util.stream.Collectors.joining;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.foreign.ForeignMessage;
import dev.ringside.engine.foreign.Header;
import dev.ringside.engine.foreign.StoredType;
import dev.ringside.engine.types.CollectionType;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.FieldsType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.VectorType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Values as Cassandra's tools spell them, where that is not as CQL does. */
final class Spelling {
  private Spelling() {}

  /** A key's parts, in the order of their types. */
  static List<byte[]> parts(StoredType key, byte[] bytes) {
    if (key.parts().isEmpty()) {
      return List.of(bytes);
    }
    ByteReader in = new ByteReader(bytes);
    List<byte[]> parts = new ArrayList<>();
    while (in.remaining() > 0 && parts.size() < key.parts().size()) {
      parts.add(in.readRaw(in.readShort() & 0xffff));
      in.skip(1);
    }
    return parts;
  }

  /** With colons between its parts. */
  static String key(Header header, byte[] bytes) {
    if (header.key().parts().isEmpty()) {
      return text(header.key().type(), bytes);
    }
    List<byte[]> parts = parts(header.key(), bytes);
    return IntStream.range(0, parts.size())
        .mapToObj(i -> text(header.keyParts().get(i).type(), parts.get(i)).replace(":", "\\:"))
        .map(part -> part.endsWith("\\") || part.endsWith("!") ? part + "!" : part)
        .collect(joining(":"));
  }

  /** The reverse, for keys of scalars. Empty for any other. */
  static Optional<byte[]> parseKey(Header header, String text) {
    List<StoredType> types = header.keyParts();
    if (!types.stream().allMatch(part -> part.type() instanceof NativeType)) {
      return Optional.empty();
    }
    boolean composite = !header.key().parts().isEmpty();
    String[] words = composite ? text.split("(?<!\\\\):", -1) : new String[] {text};
    try {
      if (words.length == types.size()) {
        byte[][] parts = new byte[words.length][];
        for (int i = 0; i < parts.length; i++) {
          String word = composite ? words[i].replace("\\:", ":").replaceFirst("!$", "") : words[i];
          NativeType type = (NativeType) types.get(i).type();
          parts[i] =
              type.parse(type == NativeType.BLOB && !word.startsWith("0x") ? "0x" + word : word);
        }
        return Optional.of(PartitionKey.ofParts(parts).bytes());
      }
    } catch (CqlException _) {
      // The message below says what is wanted.
    }
    throw CqlException.invalid(
        ForeignMessage.BAD_KEY.of(
            text, types.stream().map(part -> part.type().cql()).collect(joining(":"))));
  }

  static String text(CqlType type, byte[] value) {
    if (value.length == 0) {
      return type == NativeType.TIME ? "null" : "";
    }
    return switch (type) {
      case NativeType scalar -> scalar(scalar, value);
      case FieldsType tuple -> {
        // A value from before a field was added ends early.
        ByteReader in = new ByteReader(value);
        StringJoiner fields = new StringJoiner(":");
        for (int i = 0; i < tuple.subtypes().size() && in.remaining() > 0; i++) {
          int length = in.readInt();
          fields.add(
              length < 0
                  ? "@"
                  : text(tuple.subtypes().get(i), in.readRaw(length))
                      .replace(":", "\\:")
                      .replace("@", "\\@"));
        }
        yield fields.toString();
      }
      case CollectionType _, VectorType _ -> Bytes.toHex(value);
    };
  }

  private static String scalar(NativeType type, byte[] value) {
    return switch (type) {
      case TEXT, ASCII -> Bytes.toText(value);
      case BLOB -> Bytes.toHex(value);
      case FLOAT, DOUBLE -> type.text(value);
      case TIMESTAMP -> type.json(value).replace(' ', 'T').replace("\"", "");
      default -> type.json(value).replace("\"", "");
    };
  }

  /** A counter is spelled as the first bytes of its shards, as it is by Cassandra. */
  static String json(CqlType type, byte[] value) {
    if (value.length == 0) {
      return type == NativeType.BLOB ? "\"0x\"" : "\"\"";
    }
    return type == NativeType.COUNTER ? Long.toString(Bytes.getLong(value, 0)) : type.json(value);
  }
}
