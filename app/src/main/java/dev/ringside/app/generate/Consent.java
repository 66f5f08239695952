package dev.ringside.app.generate;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.SessionMessage;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.language.Message;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Generated statements go to a real cluster only if the user agrees, and never through a read-only
 * connection.
 */
public record Consent(Backend backend, Predicate<Message> user) {
  /**
   * Throws unless they may be sent. The question is made from the cluster's name, and may be waited
   * for.
   */
  public void require(Function<String, Message> question) {
    backend
        .remote()
        .ifPresent(remote -> {
          if (remote.isReadOnly()) {
            throw new CqlException(
                ErrorCode.UNAUTHORIZED, SessionMessage.READ_ONLY.of(remote.title()));
          } else if (!user.test(question.apply(remote.title()))) {
            throw new CqlException(ErrorCode.SERVER, SessionMessage.NOT_SENT.of());
          }
        });
  }
}
