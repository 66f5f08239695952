package dev.ringside.app.script;

import dev.ringside.app.backend.Remote;
import dev.ringside.app.backend.SessionMessage;
import dev.ringside.app.generate.Fill;
import dev.ringside.app.generate.GenerateMessage;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.language.Message;
import java.util.Optional;

/** Runs a FILL. On a real cluster, the user must agree first. */
record FillCommand(Run run) {
  Message obey(String statement) {
    Optional<Remote> remote = run.runner().backend().remote();
    if (remote.filter(Remote::isReadOnly).isPresent()) {
      throw new CqlException(
          ErrorCode.UNAUTHORIZED, SessionMessage.READ_ONLY.of(remote.get().title()));
    }
    Fill fill =
        new Fill(
            statement,
            run.transfer(now ->
                run.face()
                    .progress(
                        ScriptMessage.WITH_SHARE.of(
                            GenerateMessage.FILLING.of(now.rows()), (int) (100 * now.share())))));
    if (remote.isPresent()
        && !run.face()
            .agrees(
                GenerateMessage.MAY_FILL.of(
                    fill.rows(), fill.table().cql(), remote.get().title()))) {
      throw new CqlException(ErrorCode.SERVER, SessionMessage.NOT_SENT.of());
    }
    return fill.write();
  }
}
