package dev.ringside.app.backend.driver;

import dev.ringside.app.backend.Remote.Extra;
import dev.ringside.app.text.Cells;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.types.Identifiers;
import java.util.List;
import java.util.Locale;

/** A server's roles, which the engine's schema has no place for. */
final class ServerExtras {
  private ServerExtras() {}

  /** It waits. */
  static List<Extra> of(DriverSession session, boolean loggedIn) {
    return loggedIn ? roles(session) : List.of();
  }

  private static List<Extra> roles(DriverSession session) {
    try {
      return Cells.texts((Result.Rows) session.ask(Request.of("LIST ROLES")).result()).stream()
          .map(role ->
              new Extra(
                  Extra.Kind.ROLE,
                  "",
                  role.get(0),
                  "CREATE ROLE %s WITH SUPERUSER = %s AND LOGIN = %s;"
                      .formatted(
                          Identifiers.quoteIfNeeded(role.get(0)),
                          role.get(1).toLowerCase(Locale.ROOT),
                          role.get(2).toLowerCase(Locale.ROOT))))
          .toList();
    } catch (CqlException notAllowed) {
      return List.of();
    }
  }
}
