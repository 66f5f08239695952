package dev.ringside.engine.cql.parse;

import static dev.ringside.engine.cql.parse.SourceText.each;
import static dev.ringside.engine.cql.parse.SourceText.keyword;
import static java.util.stream.Collectors.joining;

import dev.ringside.engine.cql.parse.CqlGrammarParser.AccessContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.AddIdentityContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.AlterRoleContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.AlterUserContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.CreateRoleContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.CreateUserContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.DropIdentityContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.DropRoleContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.ResourceContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.RoleContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.RoleOptionContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.RoleOptionsContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.UserContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.UserOptionsContext;
import dev.ringside.engine.cql.tree.AccessStatement;
import dev.ringside.engine.cql.tree.AccessStatement.ResourceName;
import dev.ringside.engine.cql.tree.AccessStatement.RoleOptions;
import dev.ringside.engine.cql.tree.Name;
import dev.ringside.engine.cql.tree.Permission;
import dev.ringside.engine.cql.tree.QualifiedName;
import dev.ringside.engine.cql.tree.ResourceKind;
import dev.ringside.engine.cql.tree.SyntaxMessage;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Builds the trees of statements about roles and permissions. */
final class AccessBuilder {
  private AccessBuilder() {}

  static AccessStatement statement(ParserRuleContext rule) {
    return switch (rule) {
      case CreateRoleContext create ->
          new AccessStatement.CreateRole(
              role(create.role()), create.ifNotExists() != null, options(create.roleOptions()));
      case CreateUserContext create ->
          new AccessStatement.CreateRole(
              user(create.user()),
              create.ifNotExists() != null,
              options(create.userOptions(), true));
      case AlterRoleContext alter ->
          new AccessStatement.AlterRole(
              role(alter.role()), alter.ifExists() != null, options(alter.roleOptions()));
      case AlterUserContext alter ->
          new AccessStatement.AlterRole(
              user(alter.user()), alter.ifExists() != null, options(alter.userOptions(), null));
      case DropRoleContext drop ->
          new AccessStatement.DropRole(
              drop.role() != null ? role(drop.role()) : user(drop.user()), drop.ifExists() != null);
      case AddIdentityContext add ->
          new AccessStatement.AddIdentity(
              user(add.user(0)), add.ifNotExists() != null, user(add.user(1)));
      case DropIdentityContext drop ->
          new AccessStatement.DropIdentity(user(drop.user()), drop.ifExists() != null);
      default -> access((AccessContext) rule);
    };
  }

  private static AccessStatement access(AccessContext access) {
    String verb = keyword(access.verb);
    if (verb.equals("LIST")) {
      String of = access.grantee == null ? null : role(access.grantee);
      return access.permissions() == null
          ? new AccessStatement.ListRoles(
              access.users != null, of, access.users == null && access.direct == null)
          : new AccessStatement.ListPermissions(
              permissions(access),
              access.resource() == null ? null : resource(access.resource()),
              of,
              access.direct == null);
    } else if (access.permissions() == null) {
      return new AccessStatement.Membership(
          verb.equals("GRANT"), role(access.role(0)), role(access.grantee));
    }
    ResourceName on = resource(access.resource());
    Set<Permission> permissions = permissions(access);
    permissions.retainAll(on.kind().permissions());
    if (permissions.isEmpty()) {
      throw SourceText.span(access.permissions())
          .syntax(
              SyntaxMessage.NO_PERMISSION_APPLIES.of(
                  on.kind().permissions().stream().map(Permission::name).collect(joining(", "))));
    }
    return new AccessStatement.Grant(verb.equals("GRANT"), permissions, on, role(access.grantee));
  }

  private static Set<Permission> permissions(AccessContext access) {
    List<Permission> named =
        each(access.permissions().permission(), it -> Permission.valueOf(keyword(it.start)));
    return named.isEmpty() ? EnumSet.allOf(Permission.class) : EnumSet.copyOf(named);
  }

  private static ResourceName resource(ResourceContext on) {
    ResourceKind kind =
        switch (keyword(on.kind)) {
          case "KEYSPACES" -> ResourceKind.ALL_KEYSPACES;
          case "ROLES" -> ResourceKind.ALL_ROLES;
          case "TABLES" -> ResourceKind.ALL_TABLES;
          case "MBEANS" -> on.all == null ? ResourceKind.MBEAN : ResourceKind.ALL_MBEANS;
          case "FUNCTIONS" ->
              on.name() == null ? ResourceKind.ALL_FUNCTIONS : ResourceKind.KEYSPACE_FUNCTIONS;
          case "" -> ResourceKind.TABLE;
          case String word -> ResourceKind.valueOf(word);
        };
    Name single =
        on.name() != null
            ? SourceText.name(on.name())
            : on.role() != null
                ? new Name(role(on.role()), SourceText.span(on))
                : on.STRING() != null ? new Name(text(on.STRING()), SourceText.span(on)) : null;
    return new ResourceName(
        kind,
        on.qualifiedName() != null
            ? SourceText.name(on.qualifiedName())
            : single == null ? null : new QualifiedName(null, single),
        on.signature() == null
            ? List.of()
            : each(on.signature().type(), new TypeNameBuilder()::type));
  }

  private static RoleOptions options(@Nullable RoleOptionsContext options) {
    Map<String, RoleOptionContext> given = new HashMap<>();
    for (RoleOptionContext option :
        options == null ? List.<RoleOptionContext>of() : options.roleOption()) {
      String name = keyword(option.kind);
      if (given.put(name, option) != null) {
        throw SourceText.span(option.kind).syntax(SyntaxMessage.OPTION_TWICE.of(name));
      }
    }
    RoleOptionContext password = given.get("PASSWORD");
    String secret = read(password, option -> text(option.STRING(0)));
    boolean hashed = password != null && password.hashed != null;
    return new RoleOptions(
        read(given.get("SUPERUSER"), AccessBuilder::flag),
        read(given.get("LOGIN"), AccessBuilder::flag),
        hashed ? null : secret,
        hashed ? secret : null,
        given.containsKey("OPTIONS"),
        read(given.get("DATACENTERS"), AccessBuilder::texts),
        read(given.get("CIDRS"), AccessBuilder::texts));
  }

  private static RoleOptions options(UserOptionsContext options, @Nullable Boolean login) {
    String secret = options.STRING() == null ? null : text(options.STRING());
    return new RoleOptions(
        options.kind == null ? null : Boolean.valueOf(keyword(options.kind).equals("SUPERUSER")),
        login,
        options.hashed == null ? secret : null,
        options.hashed == null ? null : secret,
        false,
        null,
        null);
  }

  private static <T> @Nullable T read(
      @Nullable RoleOptionContext option, Function<RoleOptionContext, T> reader) {
    return option == null ? null : reader.apply(option);
  }

  private static boolean flag(RoleOptionContext option) {
    return keyword(option.flag).equals("TRUE");
  }

  private static SortedSet<String> texts(RoleOptionContext option) {
    return new TreeSet<>(each(option.STRING(), AccessBuilder::text));
  }

  private static String text(TerminalNode string) {
    return SourceText.unquote(string.getSymbol());
  }

  private static String role(RoleContext role) {
    return role.name() == null ? text(role.STRING()) : SourceText.name(role.name()).text();
  }

  /** Unlike a role's name, it keeps its letter case with no quotes. */
  private static String user(UserContext user) {
    return user.STRING() == null ? user.getText() : text(user.STRING());
  }
}
