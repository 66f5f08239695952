package dev.ringside.engine.runtime;

import dev.ringside.engine.access.AccessMessage;
import dev.ringside.engine.access.Caller;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.Response;
import dev.ringside.engine.api.RoleSession;
import dev.ringside.engine.base.Lru;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.config.Config;
import dev.ringside.engine.lab.StatementRunner;
import dev.ringside.engine.node.Call;
import dev.ringside.engine.node.ClientState;
import dev.ringside.engine.node.Prepared;
import dev.ringside.engine.node.Surroundings;
import dev.ringside.engine.query.system.SystemKeyspaces;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Schema;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A session on a cluster in this process. Statements that are given again are not parsed or planned
 * again.
 */
final class EmbeddedSession implements RoleSession {
  private static final int CACHED_STATEMENTS = 256;

  private record Text(String statement, @Nullable String keyspace) {}

  private final StatementRunner runner;
  private final Surroundings surroundings;
  private final Gate gate;
  private @Nullable Schema ownSchema;
  private Schema wholeSchema = Schema.EMPTY;
  private final Lru<Text, Prepared> parsed =
      new Lru<>(() -> CACHED_STATEMENTS, prepared -> 1 + prepared.text().length() / 1000);
  private final ClientState client = ClientState.ofOwner(null);

  EmbeddedSession(StatementRunner runner, Surroundings surroundings, Gate gate) {
    this.runner = runner;
    this.surroundings = surroundings;
    this.gate = gate;
  }

  @Override
  public CompletableFuture<Response> submit(Request request) {
    return gate.call(() -> execution(request));
  }

  /** On the event loop. */
  Promise<Response> execution(Request request) {
    return runner.execute(prepare(request.statement()), Call.of(client, request));
  }

  private Prepared prepare(String statement) {
    Text text = new Text(statement, client.keyspace());
    Prepared prepared = parsed.get(text);
    if (prepared == null) {
      prepared = new Prepared(statement, text.keyspace());
      parsed.put(text, prepared);
    }
    return prepared;
  }

  @Override
  public void logIn(String role, @Nullable String password) {
    if (!config().asksForLogin()) {
      throw Caller.refusal(AccessMessage.LOGIN_IS_OFF.of());
    }
    Gate.await(
        gate.call(() ->
            runner.logIn(logins ->
                password == null
                    ? logins.byName(client, role)
                    : logins.byPassword(client, role, password, null))));
  }

  @Override
  public void logOut() {
    client.logOut();
  }

  @Override
  public @Nullable String role() {
    return config().asksForLogin() ? client.role() : null;
  }

  @Override
  public Config config() {
    return surroundings.settings().config();
  }

  @Override
  public @Nullable String keyspace() {
    return client.keyspace();
  }

  @Override
  public synchronized Schema schema() {
    Schema current = surroundings.catalog().schema();
    if (current != ownSchema) {
      ownSchema = current;
      wholeSchema = current;
      for (Keyspace keyspace : SystemKeyspaces.all(current)) {
        wholeSchema = wholeSchema.with(keyspace);
      }
    }
    return wholeSchema;
  }
}
