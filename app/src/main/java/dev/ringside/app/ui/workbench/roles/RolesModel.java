package dev.ringside.app.ui.workbench.roles;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.Console;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.access.Resource;
import dev.ringside.engine.api.RoleSession;
import dev.ringside.engine.api.Session;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.types.Identifiers;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/**
 * A cluster's roles, and changes to them that wait to be applied. On a lab it has a session of its
 * own, so that it works while the tab runs as some role.
 */
final class RolesModel {
  private static final String LOGIN_ON =
      "ALTER CLUSTER WITH authenticator = 'PasswordAuthenticator' AND authorizer = 'CassandraAuthorizer'";

  final ObservableList<String> names = FXCollections.observableArrayList();
  final ObjectProperty<@Nullable String> chosen = new SimpleObjectProperty<>();
  final ObjectProperty<@Nullable RoleDraft> draft = new SimpleObjectProperty<>();
  final BooleanProperty everyResource = new SimpleBooleanProperty();
  final ObjectProperty<List<String>> statements = new SimpleObjectProperty<>(List.of());
  final ObjectProperty<Remark> status = new SimpleObjectProperty<>(Remark.NONE);
  final BooleanProperty busy = new SimpleBooleanProperty();
  final BooleanProperty switchedOff = new SimpleBooleanProperty();

  private final ViewScope scope;
  private final Map<String, RoleDraft> drafts = new LinkedHashMap<>();
  private int asked;

  RolesModel(ViewScope scope) {
    this.scope = scope;
    chosen.subscribe((_, name) -> show(name));
    run(List.of());
  }

  /** Runs the work in the tab's turn, and its outcome on the UI thread. */
  private void ask(Function<Session, Runnable> work) {
    asked++;
    busy.set(true);
    scope
        .console()
        .<Runnable>quietly(
            runner -> {
              Backend tabs = runner.backend();
              try (Backend own = tabs.remote().isPresent() ? null : tabs.withNewSession()) {
                return work.apply(requireNonNullElse(own, tabs).session());
              } catch (CqlException e) {
                return () -> status.set(scope.texts().failure(e.message()));
              } catch (StartFailure e) {
                return () -> status.set(scope.texts().failure(e.message()));
              }
            },
            outcome -> {
              outcome.run();
              busy.set(--asked > 0);
              switchedOff.set(
                  scope.config().filter(config -> !config.checksPermissions()).isPresent());
            });
  }

  private void show(@Nullable String name) {
    draft.set(drafts.get(name));
    if (name == null || drafts.containsKey(name)) {
      return;
    }
    List<Resource> known = allResources();
    ask(session -> {
      RoleListing.Answer answer = new RoleListing(session).of(name, known);
      return () -> {
        drafts.putIfAbsent(name, new RoleDraft(name, answer.role(), this::gather));
        draft.set(drafts.get(chosen.get()));
        if (!answer.refusal().equals(Message.NONE) && scope.isRemote()) {
          status.set(scope.texts().failure(answer.refusal()));
        }
      };
    });
  }

  private void gather() {
    status.set(Remark.NONE);
    statements.set(
        Stream.concat(
                drafts.values().stream().flatMap(RoleDraft::definition),
                drafts.values().stream()
                    .sorted(Comparator.comparing(it -> it.dropped.get()))
                    .flatMap(RoleDraft::changes))
            .toList());
  }

  void add(String name) {
    if (!names.contains(name)) {
      drafts.put(name, new RoleDraft(name, null, this::gather));
      names.add(name);
      gather();
    }
    chosen.set(name);
  }

  void apply() {
    run(statements.get());
  }

  void discard() {
    run(List.of());
  }

  void switchOn() {
    run(List.of(LOGIN_ON));
  }

  /** Up to the first that fails. Then the roles are listed anew, unless nothing has changed. */
  private void run(List<String> all) {
    Console console = scope.console();
    status.set(Remark.NONE);
    ask(session -> {
      int done = 0;
      Message failure = Message.NONE;
      try {
        for (String statement : all) {
          console.keepBefore(statement);
          session.execute(statement);
          done++;
        }
      } catch (CqlException e) {
        if (done == 0) {
          throw e;
        }
        failure = e.message();
      }
      boolean off = session instanceof RoleSession own && !own.config().asksForLogin();
      List<String> listed = off ? List.of() : new RoleListing(session).names();
      Remark outcome =
          done < all.size()
              ? scope.texts().remark(Tone.BAD, "roles.partly", done, all.size(), failure)
              : done == 0 ? Remark.NONE : scope.texts().remark(Tone.GOOD, "roles.applied", done);
      return () -> start(listed, outcome);
    });
  }

  private void start(List<String> listed, Remark outcome) {
    String wanted = requireNonNullElse(chosen.get(), scope.console().role().getValue());
    drafts.clear();
    gather();
    chosen.set(null);
    names.setAll(listed);
    status.set(outcome);
    chosen.set(listed.contains(wanted) ? wanted : listed.stream().findFirst().orElse(null));
  }

  private List<Resource> allResources() {
    return RoleListing.resources(scope.cluster().schema().getValue(), names);
  }

  /** The user's keyspaces and tables, and whatever else the role has something on. */
  List<Resource> resources() {
    RoleDraft role = draft.get();
    return role == null
        ? List.of()
        : allResources().stream()
            .filter(on -> everyResource.get() || isUsual(on) || role.hasAnyOn(on))
            .toList();
  }

  private static boolean isUsual(Resource on) {
    return switch (on.kind()) {
      case ALL_KEYSPACES, ALL_FUNCTIONS, FUNCTION, ALL_ROLES -> true;
      case KEYSPACE, TABLE -> !Keyspace.isReserved(on.keyspace());
      default -> false;
    };
  }

  /** A lab needs no password, and with no role its tab may do everything again. */
  void runTabAs(@Nullable String role, String password) {
    String login =
        role == null
            ? "LOGOUT"
            : "LOGIN "
                + Identifiers.quoteString(role)
                + (scope.isRemote() ? " " + Identifiers.quoteString(password) : "");
    scope
        .console()
        .run(
            login,
            execution ->
                status.set(
                    execution instanceof Execution.Failed failed
                        ? scope.texts().failure(failed.error().message())
                        : role == null
                            ? scope.texts().remark(Tone.GOOD, "roles.runsAsNone")
                            : scope.texts().remark(Tone.GOOD, "roles.runsAs", role)));
  }
}
