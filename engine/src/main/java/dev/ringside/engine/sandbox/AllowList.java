package dev.ringside.engine.sandbox;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.instruction.InvokeInstruction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The classes and methods that a body may use, and what each costs. They are in allowed.txt. */
final class AllowList {
  /**
   * What may be done about a call.
   *
   * @param replaced whether {@link Patterns} makes the call in the body's place
   */
  record Permit(Set<Cost> costs, boolean replaced) {}

  /** A class, and the words under which each of its methods is listed. */
  private record Listing(Class<?> type, Map<String, List<String>> methods) {}

  private static final Map<String, Listing> LISTINGS = read();

  private AllowList() {}

  private static Map<String, Listing> read() {
    Map<String, Listing> listings = new LinkedHashMap<>();
    Map<String, List<String>> methods = new HashMap<>();
    String home = "";
    for (String line :
        text().lines().filter(each -> !each.isBlank() && !each.startsWith("#")).toList()) {
      List<String> words = List.of(line.strip().split(" +", -1));
      if (line.startsWith("package ")) {
        home = words.getLast() + ".";
      } else if (line.startsWith(" ")) {
        for (String method : words.subList(1, words.size())) {
          methods.computeIfAbsent(method, _ -> new ArrayList<>()).add(words.getFirst());
        }
      } else {
        methods = new HashMap<>();
        for (String name : words) {
          listings.put((home + name).replace('.', '/'), new Listing(load(home + name), methods));
        }
      }
    }
    return listings;
  }

  private static String text() {
    try (InputStream in = AllowList.class.getResourceAsStream("allowed.txt")) {
      return Bytes.toText(requireNonNull(in).readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Class<?> load(String name) {
    try {
      return Class.forName(name, false, AllowList.class.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  static List<Class<?>> classes() {
    return LISTINGS.values().stream().<Class<?>>map(Listing::type).toList();
  }

  /** Whether its constants may be read. The name has slashes. */
  static boolean has(String className) {
    return LISTINGS.containsKey(className);
  }

  static @Nullable Permit permit(InvokeInstruction call) {
    return permit(
        call.owner().asInternalName(), call.name().stringValue(), call.type().stringValue());
  }

  /** Null if the method is not allowed. */
  static @Nullable Permit permit(String owner, String name, String descriptor) {
    List<String> words =
        owner.startsWith("[") && name.equals("clone")
            ? List.of("LINEAR")
            : words(LISTINGS.get(owner), name, descriptor);
    if (words == null || words.contains("NEVER")) {
      return null;
    }
    return new Permit(
        words.stream()
            .filter(word -> !word.equals("REGEX"))
            .map(Cost::valueOf)
            .collect(Collectors.toSet()),
        words.contains("REGEX"));
  }

  private static @Nullable List<String> words(
      @Nullable Listing own, String name, String descriptor) {
    if (own == null) {
      return null;
    }
    String overload = name + descriptor.substring(0, descriptor.indexOf(')') + 1);
    List<String> found = null;
    for (Listing each : LISTINGS.values()) {
      if (each == own || (each.type.isAssignableFrom(own.type) && !name.equals("<init>"))) {
        found = each.methods.getOrDefault(overload, each.methods.getOrDefault(name, found));
      }
    }
    return found == null ? own.methods.get("*") : found;
  }
}
