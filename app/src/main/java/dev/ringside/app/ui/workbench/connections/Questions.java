package dev.ringside.app.ui.workbench.connections;

import dev.ringside.app.backend.Connection;
import dev.ringside.app.backend.Passwords;
import dev.ringside.engine.language.Message;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** What a connection asks of the user. Any thread may ask, and the answers come later. */
public interface Questions {
  /** Empty if the user cancels. */
  CompletableFuture<Optional<String>> password(Passwords.Kind kind, Connection connection);

  CompletableFuture<Boolean> mayDestroy(String cluster, String statement);

  CompletableFuture<Boolean> mayGenerate(Message question);
}
