package dev.ringside.engine.query.access;

import dev.ringside.engine.base.Promise;
import dev.ringside.engine.command.Executor;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.cql.tree.AccessStatement;
import dev.ringside.engine.query.term.Namespace;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs a statement about roles. It is judged when it runs, against the roles of that moment. */
public record AccessPlan(AccessStatement statement, Namespace namespace) {
  public Promise<Result> execute(Executor executor) {
    return switch (statement) {
      case AccessStatement.CreateRole create ->
          withHash(
              create.options(), executor, hash -> new RoleChanges(executor).create(create, hash));
      case AccessStatement.AlterRole alter ->
          withHash(alter.options(), executor, hash -> new RoleChanges(executor).alter(alter, hash));
      case AccessStatement.DropRole drop -> store(new RoleChanges(executor).drop(drop), executor);
      case AccessStatement.AddIdentity add -> store(new RoleChanges(executor).add(add), executor);
      case AccessStatement.DropIdentity drop ->
          store(new RoleChanges(executor).drop(drop), executor);
      case AccessStatement.Membership membership ->
          store(grants(executor).apply(membership), executor);
      case AccessStatement.Grant grant -> store(grants(executor).apply(grant), executor);
      case AccessStatement.ListRoles list -> Promise.of(lists(executor).roles(list));
      case AccessStatement.ListPermissions list -> Promise.of(lists(executor).permissions(list));
    };
  }

  private Grants grants(Executor executor) {
    return new Grants(executor, new Resources(namespace));
  }

  private Listings lists(Executor executor) {
    return new Listings(executor.caller(), new Resources(namespace));
  }

  /** The change is tried first, so that no hash is made in vain, and again once there is one. */
  private static Promise<Result> withHash(
      AccessStatement.RoleOptions options,
      Executor executor,
      Function<@Nullable String, Change> change) {
    Change tried = change.apply(options.hash());
    return options.password() == null
        ? store(tried, executor)
        : executor
            .roleStore()
            .hash(options.password())
            .then(hash -> store(change.apply(hash), executor));
  }

  private static Promise<Result> store(Change change, Executor executor) {
    executor.roleStore().set(change.next(), change.role());
    return Promise.of(Result.NOTHING);
  }
}
