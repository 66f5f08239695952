package dev.ringside.engine.server;

import dev.ringside.engine.env.EventLoop;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;

/**
 * Carries requests from the network thread to the event loop, and their answers back. The loop
 * takes them a group at a time, and finishes one group before it begins the next. If it took all at
 * once, the client, the network thread and the loop would each wait while another works.
 */
final class Crossing {
  /** A group's weight. A smaller group costs more system calls, and a larger one more waiting. */
  static final int GROUP = 64;

  private static final int BYTES_PER_WEIGHT = 4 << 10;

  /** So that a few large requests alone never make the next one wait. */
  private static final int MOST_WEIGHT = 4;

  /** A plain request needs fewer turns than these, so the next group waits for no long work. */
  private static final int MOST_TURNS_WAITED = 8;

  record Request(int weight, Runnable begin) {}

  private record Answer(Connection connection, Runnable send) {}

  private final EventLoop loop;
  private final Executor toLoop;
  private final Executor toLoopIfLone;
  private final Executor toNetwork;
  private final Polling polling;

  /** It belongs to the network thread, and the fields after it to the loop. */
  private int underWay;

  private final ArrayDeque<Request> arrived = new ArrayDeque<>();
  private int weightBegun;
  private boolean admitting;
  private List<Answer> answers = new ArrayList<>();
  private boolean shipping;

  /** {@code toLoopIfLone} may run its task before it returns. */
  Crossing(
      EventLoop loop, Executor toLoop, Executor toLoopIfLone, Executor toNetwork, Polling polling) {
    this.polling = polling;
    this.loop = loop;
    this.toLoop = toLoop;
    this.toLoopIfLone = toLoopIfLone;
    this.toNetwork = toNetwork;
  }

  /** Large requests and answers take long, so fewer of them make a group. */
  static int weightOf(long bytes) {
    return Math.clamp(bytes / BYTES_PER_WEIGHT, 1, MOST_WEIGHT);
  }

  /** Called on the network thread. Each request must lead to one {@link #answer}. */
  void send(List<Request> requests) {
    if (!requests.isEmpty()) {
      underWay += requests.size();
      polling.requested(underWay == 1);
      // With several requests under way, the two threads gain more by working side by side.
      (underWay == 1 ? toLoopIfLone : toLoop)
          .execute(() -> {
            arrived.addAll(requests);
            if (!admitting) {
              admit(0);
            }
          });
    }
  }

  private void admit(int turnsWaited) {
    admitting = false;
    boolean waits =
        weightBegun >= GROUP / 4 && loop.isUnderWay() && turnsWaited < MOST_TURNS_WAITED;
    try {
      for (int weight = 0; !waits && weight < GROUP && !arrived.isEmpty(); ) {
        Request request = arrived.remove();
        weight += request.weight;
        weightBegun += request.weight;
        request.begin.run();
      }
    } finally {
      if (!arrived.isEmpty()) {
        loop.execute(() -> admit(waits ? turnsWaited + 1 : 0));
        admitting = true;
      }
    }
  }

  /** Called on the event loop; {@code send} runs on the network thread. */
  void answer(Connection connection, int weight, Runnable send) {
    weightBegun -= weight;
    answers.add(new Answer(connection, send));
    if (!shipping) {
      loop.execute(this::ship);
      shipping = true;
    }
  }

  /** If memory runs out here, the answers stay, and go with the next ones. */
  private void ship() {
    shipping = false;
    List<Answer> ready = answers;
    List<Answer> next = new ArrayList<>();
    try {
      toNetwork.execute(() -> deliver(ready));
    } catch (RejectedExecutionException closed) {
      // The ports were closed meanwhile, and their clients with them.
    }
    answers = next;
  }

  private void deliver(List<Answer> ready) {
    underWay -= ready.size();
    Set<Connection> answered = new LinkedHashSet<>();
    for (Answer answer : ready) {
      answer.connection.runOrClose(answer.send);
      answered.add(answer.connection);
    }
    answered.forEach(connection -> connection.runOrClose(connection::resume));
    if (underWay == 0) {
      polling.answeredAll();
    }
  }
}
