package dev.ringside.engine.lab.nodetool;

import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * One nodetool command.
 *
 * @param usage its options and arguments as help shows them. An option is accepted if it stands
 *     here, and takes a value if a word in capitals follows it
 */
record Command(
    String name,
    String usage,
    String summary,
    Scope scope,
    Function<Invocation, Promise<List<String>>> body) {
  /** Where it runs if the statement names no node. */
  enum Scope {
    COORDINATOR,
    EVERY_NODE,
    EVERY_NODE_STOPPING,
    /** Once, for {@link Invocation#targets} together. */
    NODES_TOGETHER,
    NAMED_NODE;

    boolean isOnce() {
      return this == COORDINATOR || this == NODES_TOGETHER;
    }

    /** The node going down is then no failure. */
    boolean stopsNode() {
      return this == EVERY_NODE_STOPPING || this == NAMED_NODE;
    }
  }

  static Command report(
      String name, String usage, String summary, Function<Invocation, List<String>> body) {
    return new Command(
        name, usage, summary, Scope.COORDINATOR, call -> Promise.of(body.apply(call)));
  }

  static Command action(
      String name, String usage, String summary, Function<Invocation, Promise<Done>> body) {
    return new Command(
        name, usage, summary, Scope.EVERY_NODE, call -> body.apply(call).map(_ -> List.of()));
  }

  static Command setting(String name, String usage, String summary, Consumer<Invocation> body) {
    return action(
        name,
        usage,
        summary,
        call -> {
          body.accept(call);
          call.surroundings().events().changed();
          return Promise.done();
        });
  }

  String synopsis() {
    return ("nodetool " + name + " " + usage).strip();
  }
}
