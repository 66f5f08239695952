package dev.ringside.engine.types;

import dev.ringside.engine.base.Bytes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Entries in the order of their keys. */
public record MapType(CqlType key, CqlType value, boolean frozen) implements CollectionType {
  /** The type of the option maps in the schema tables. */
  public static final MapType OF_TEXT = new MapType(NativeType.TEXT, NativeType.TEXT, true);

  /** A value of a map from text to text. */
  public static byte[] ofTexts(Map<String, String> entries) {
    List<byte[]> parts = new ArrayList<>();
    entries.forEach((key, value) -> {
      parts.add(Bytes.ofText(key));
      parts.add(Bytes.ofText(value));
    });
    return OF_TEXT.join(OF_TEXT.arrange(parts));
  }

  /** The entries of a map from text to text. */
  public static SortedMap<String, String> toTexts(byte[] map) {
    List<byte[]> parts = OF_TEXT.split(map);
    SortedMap<String, String> entries = new TreeMap<>();
    for (int i = 0; i < parts.size(); i += 2) {
      entries.put(Bytes.toText(parts.get(i)), Bytes.toText(parts.get(i + 1)));
    }
    return Collections.unmodifiableSortedMap(entries);
  }

  @Override
  public String kind() {
    return "map";
  }

  @Override
  public CqlType valueType() {
    return value;
  }

  @Override
  public int stride() {
    return 2;
  }

  @Override
  public CqlType partType(int index) {
    return index % 2 == 0 ? key : value;
  }

  @Override
  public List<CqlType> subtypes() {
    return List.of(key, value);
  }

  @Override
  public MapType freeze() {
    return new MapType(key.freeze(), value.freeze(), true);
  }

  @Override
  public List<byte[]> arrange(List<byte[]> parts) {
    return CollectionType.withoutNulls(arrangeAllowingNulls(parts));
  }

  /** For a map that a selection builds, whose values may be null. */
  public List<byte @Nullable []> arrangeAllowingNulls(List<? extends byte @Nullable []> parts) {
    Map<byte[], byte @Nullable []> sorted = new TreeMap<>(key::compare);
    for (int i = 0; i < parts.size(); i += 2) {
      sorted.put(CollectionType.present(parts.get(i)), parts.get(i + 1));
    }
    List<byte @Nullable []> arranged = new ArrayList<>(2 * sorted.size());
    sorted.forEach((k, v) -> {
      arranged.add(k);
      arranged.add(v);
    });
    return arranged;
  }
}
