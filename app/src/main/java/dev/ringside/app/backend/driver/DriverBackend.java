package dev.ringside.app.backend.driver;

import com.datastax.oss.driver.api.core.metadata.Node;
import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.ConnectFailure;
import dev.ringside.app.backend.Connection;
import dev.ringside.app.backend.Connection.Setting;
import dev.ringside.app.backend.DriverPorts;
import dev.ringside.app.backend.Passwords;
import dev.ringside.app.backend.Remote;
import dev.ringside.app.backend.ServerReport;
import dev.ringside.app.backend.SessionMessage;
import dev.ringside.app.backend.SystemViews;
import dev.ringside.app.userfiles.FileMessage;
import dev.ringside.engine.api.Session;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.topology.NodeId;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;

/** A cluster at the other end of a connection. */
public final class DriverBackend implements Backend, Remote {
  /**
   * The driver's threads may end before its closing has added a last listener, which Netty would
   * report with a stack trace.
   */
  private static final Logger LATE_LISTENERS =
      Logger.getLogger("io.netty.util.concurrent.DefaultPromise.rejectedExecution");

  private final Connection connection;
  private final SessionStarter starter;
  private final DriverSession session;
  private final DriverInspector inspector;

  private final Runnable afterClosing;
  private volatile String user;
  private volatile String password;

  private DriverBackend(
      SessionStarter starter,
      DriverSession session,
      String user,
      String password,
      Runnable afterClosing) {
    this.connection = starter.connection();
    this.starter = starter;
    this.session = session;
    this.inspector = new DriverInspector(session);

    this.user = user;
    this.password = password;
    this.afterClosing = afterClosing;
  }

  public static Backend connect(Connection connection, Passwords passwords) throws ConnectFailure {
    if (connection.has(Setting.BUNDLE)) {
      if (!Files.isRegularFile(connection.path(Setting.BUNDLE))) {
        throw new ConnectFailure(
            ConnectFailure.Step.BUNDLE, FileMessage.NO_MATCH.of(connection.get(Setting.BUNDLE)));
      }
      return start(new SessionStarter(connection, null, null), passwords, false);
    }
    Route route = new Route(connection, passwords);
    try (BareClient greeting = BareClient.greet(route)) {
      return start(
          new SessionStarter(connection, route, greeting.reached()),
          passwords,
          greeting.ringsideNode().isPresent());
    } catch (ConnectFailure e) {
      route.close();
      throw e;
    }
  }

  private static Backend start(SessionStarter starter, Passwords passwords, boolean isRingside)
      throws ConnectFailure {
    Connection connection = starter.connection();
    String user = connection.get(Setting.USER);
    String password = user.isEmpty() ? "" : passwords.get(Passwords.Kind.LOGIN);
    Guard guard = new Guard(connection.title(), connection.is(Setting.READ_ONLY), isRingside);
    return new DriverBackend(
        starter,
        new DriverSession(starter.start(user, password, null), guard),
        user,
        password,
        () -> Optional.ofNullable(starter.route()).ifPresent(Route::close));
  }

  /** The driver keeps the current keyspace in its connections, so this one has its own. */
  @Override
  public Backend withNewSession() throws ConnectFailure {
    return new DriverBackend(
        starter, session.sibling(starter.start(user, password, null)), user, password, () -> {});
  }

  @Override
  public Session session() {
    return session;
  }

  @Override
  public List<Message> notices() {
    return List.of();
  }

  @Override
  public <T> Optional<T> inspector(Class<T> capability) {
    return Optional.of(inspector).filter(capability::isInstance).map(capability::cast);
  }

  /** Ringside's own server takes them too, but shows too little of itself for the lab's views. */
  @Override
  public boolean takesLabStatements() {
    return false;
  }

  @Override
  public void checkpoint(Path target) {
    throw CqlException.invalid(SessionMessage.NO_CHECKPOINT.of());
  }

  @Override
  public Optional<DriverPorts> ports() {
    return Optional.empty();
  }

  /** As the driver does: the services that hand out bundles may refuse writes at ONE. */
  @Override
  public Consistency firstConsistency() {
    return connection.has(Setting.BUNDLE) ? Consistency.LOCAL_QUORUM : Consistency.ONE;
  }

  @Override
  public Optional<Remote> remote() {
    return Optional.of(this);
  }

  @Override
  public String title() {
    return connection.title();
  }

  @Override
  public String colour() {
    return connection.get(Setting.COLOUR);
  }

  @Override
  public boolean isReadOnly() {
    return connection.is(Setting.READ_ONLY);
  }

  @Override
  public void beforeDestroying(Function<String, CompletableFuture<Boolean>> question) {
    session.beforeDestroying(question);
  }

  @Override
  public void leaveOutSubjects() {
    session.leaveOutSubjects();
  }

  @Override
  public void lookAgain() {
    inspector.forget();
  }

  @Override
  public CompletableFuture<List<Extra>> extras() {
    return CompletableFuture.supplyAsync(
        () -> ServerExtras.of(session, !user.isEmpty()), Thread::startVirtualThread);
  }

  @Override
  public CompletableFuture<ServerReport> report(NodeId node, boolean withSettings) {
    return new SystemViews(session::ask, session::schema, node, nanosOfLatencyUnit(node))
        .report(withSettings);
  }

  /**
   * The columns are named for milliseconds, but 4.1 and 5.0 keep their timers in microseconds and
   * divide them as nanoseconds, so they hold seconds. ThreeNodeRun checks this.
   */
  private double nanosOfLatencyUnit(NodeId node) {
    String release =
        Optional.ofNullable(session.nodes().all().get(node))
            .map(Node::getCassandraVersion)
            .map(version -> version.getMajor() + "." + version.getMinor())
            .orElse("");
    return !session.isRingside() && (release.equals("4.1") || release.equals("5.0"))
        ? 1e9
        : SystemViews.MILLISECOND;
  }

  @Override
  public String address() {
    return connection.address();
  }

  @Override
  public String user() {
    return user;
  }

  @Override
  public void login(String name, String secret) {
    try {
      session.replace(starter.start(name, secret, session.keyspace()));
      user = name;
      password = secret;
    } catch (ConnectFailure e) {
      throw new CqlException(ErrorCode.UNAUTHORIZED, e.message());
    }
  }

  @Override
  public boolean isConnected() {
    return session.driver().getMetadata().getNodes().values().stream()
        .anyMatch(node -> node.getOpenConnections() > 0);
  }

  @Override
  public Optional<NodeId> nodeAt(String address) {
    return session.nodes().at(address);
  }

  @Override
  public String addressOf(NodeId node) {
    return Optional.ofNullable(session.nodes().all().get(node)).map(Nodes::address).orElse("");
  }

  @Override
  public void close() {
    LATE_LISTENERS.setLevel(Level.OFF);
    session.driver().forceCloseAsync().toCompletableFuture().join();
    afterClosing.run();
  }
}
