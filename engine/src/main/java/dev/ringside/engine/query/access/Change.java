package dev.ringside.engine.query.access;

import dev.ringside.engine.access.AccessMessage;
import dev.ringside.engine.access.Caller;
import dev.ringside.engine.access.Role;
import dev.ringside.engine.access.Roles;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.config.Setting;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.types.Identifiers;

/** The roles after a statement, and the one that it was about. */
record Change(Roles next, String role) {
  /** Throws unless login is on and the caller has logged in. */
  static Roles rolesFor(Caller caller) {
    if (!caller.config().asksForLogin()) {
      throw Caller.refusal(AccessMessage.LOGIN_IS_OFF.of());
    }
    caller.requireLogin();
    return caller.roles().get();
  }

  static Role existing(Roles roles, String name) {
    Role role = roles.find(name);
    if (role == null) {
      throw CqlException.invalid(AccessMessage.NO_SUCH_ROLE.of(Identifiers.quoteIfNeeded(name)));
    }
    return role;
  }

  static Message needs(Setting<String> setting) {
    return AccessMessage.NEEDS_SETTING.of(
        setting, Identifiers.quoteString(setting.kind().choices().get(1)));
  }
}
