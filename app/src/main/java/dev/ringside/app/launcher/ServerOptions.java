package dev.ringside.app.launcher;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.ConnectFailure;
import dev.ringside.app.backend.Connection;
import dev.ringside.app.backend.Connection.Setting;
import dev.ringside.app.backend.Passwords;
import dev.ringside.app.backend.driver.DriverBackend;
import dev.ringside.app.connections.Cqlshrc;
import dev.ringside.app.connections.SavedConnections;
import dev.ringside.app.connections.SystemKeychain;
import dev.ringside.app.shell.ShellMessage;
import dev.ringside.app.shell.Streams;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.text.StartMessage;
import dev.ringside.app.userfiles.FileMessage;
import dev.ringside.app.userfiles.IniFile;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.app.userfiles.UserFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The shell's options for a cluster elsewhere. */
final class ServerOptions {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "HOST",
      description =
          "A CQL server, or the name of a saved connection. With none, the cluster is in this process.")
  private @Nullable String host;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "PORT",
      description = "Its port (default 9042).")
  private @Nullable String port;

  @Option(
      names = {"-u", "--username"},
      paramLabel = "USER",
      description = "Log in as this user.")
  private @Nullable String user;

  @Option(
      names = {"-p", "--password"},
      paramLabel = "PASSWORD",
      description = "Otherwise it is asked for, or taken from RINGSIDE_PASSWORD.")
  private @Nullable String password;

  @Option(names = "--ssl", description = "Use TLS, and verify the certificate and the host's name.")
  private @Nullable Boolean tls;

  @Option(
      names = "--trust",
      paramLabel = "FILE",
      description = "The certificates to trust: PEM, or a key store.")
  private @Nullable Path trusted;

  @Option(
      names = "--cert",
      paramLabel = "FILE",
      description = "A client certificate: PEM, or a key store.")
  private @Nullable Path certificate;

  @Option(names = "--key", paramLabel = "FILE", description = "Its private key, as PEM.")
  private @Nullable Path key;

  @Option(
      names = "--any-host-name",
      description = "Accept a trusted certificate that names another host.")
  private @Nullable Boolean anyHostName;

  @Option(
      names = "--ssh",
      paramLabel = "[USER@]HOST[:PORT]",
      description = "Tunnel through this SSH host, which must be in known_hosts.")
  private @Nullable String ssh;

  @Option(
      names = "--ssh-key",
      paramLabel = "FILE",
      description = "The private key for it; otherwise a password is asked for.")
  private @Nullable Path sshKey;

  @Option(
      names = "--ssh-fingerprint",
      paramLabel = "SHA256:...",
      description = "Accept this host key.")
  private @Nullable String fingerprint;

  @Option(
      names = {"-b", "--secure-connect-bundle"},
      paramLabel = "ZIP",
      description = "Connect as this bundle says.")
  private @Nullable Path bundle;

  @Option(names = "--read-only", description = "Send no statement that changes anything.")
  private @Nullable Boolean readOnly;

  @Option(
      names = "--cqlshrc",
      paramLabel = "FILE",
      description =
          "Take defaults from this file. With HOST, ~/.cassandra/cqlshrc is read if it is for that host.")
  private @Nullable Path cqlshrc;

  @Option(names = "--credentials", paramLabel = "FILE", description = "cqlsh's credentials file.")
  private @Nullable Path credentials;

  @Option(names = "--connect-timeout", paramLabel = "SECONDS", description = "Default 5.")
  private @Nullable String connectTimeout;

  @Option(names = "--request-timeout", paramLabel = "SECONDS", description = "Default 15.")
  private @Nullable String requestTimeout;

  private Cqlshrc defaults = Cqlshrc.NONE;

  /** Empty if no server is named. */
  Optional<Connection> connection(UserFolder home) throws StartFailure {
    if (host == null && bundle == null && cqlshrc == null) {
      if (tls != null || trusted != null || ssh != null || readOnly != null) {
        throw new StartFailure(StartMessage.OPTIONS_NEED_HOST.of());
      }
      return Optional.empty();
    }
    Connection connection =
        base(home)
            .with(Setting.PORT, port)
            .with(Setting.USER, user)
            .with(Setting.TLS, (trusted != null || certificate != null) ? Boolean.TRUE : tls)
            .with(Setting.TRUSTED, trusted)
            .with(Setting.CLIENT_CERTIFICATE, certificate)
            .with(Setting.CLIENT_KEY, key)
            .with(Setting.ANY_HOST_NAME, anyHostName)
            .with(Setting.SSH_KEY, sshKey)
            .with(Setting.SSH_FINGERPRINT, fingerprint)
            .with(Setting.BUNDLE, bundle)
            .with(Setting.READ_ONLY, readOnly)
            .with(Setting.CONNECT_TIMEOUT, connectTimeout)
            .with(Setting.REQUEST_TIMEOUT, requestTimeout);
    Matcher jump =
        Pattern.compile("(?:(.*)@)?(.*?)(?::(\\d+))?").matcher(requireNonNullElse(ssh, ""));
    return Optional.of(
        ssh != null && jump.matches()
            ? connection
                .with(Setting.SSH_USER, jump.group(1))
                .with(Setting.SSH_HOST, jump.group(2))
                .with(Setting.SSH_PORT, jump.group(3))
            : connection);
  }

  Optional<String> keyspace() {
    return defaults.keyspace();
  }

  Backend open(Connection connection, UserFolder home, Streams streams) throws ConnectFailure {
    return saved(home)
        .open(
            connection,
            kind -> password(kind, connection, streams),
            reason -> streams.tell(StartMessage.PASSWORD_NOT_KEPT.of(reason)));
  }

  static SavedConnections saved(UserFolder home) {
    return new SavedConnections(home, new SystemKeychain(), DriverBackend::connect);
  }

  private Connection base(UserFolder home) throws StartFailure {
    Path file = requireNonNullElse(cqlshrc, Cqlshrc.usualPath());
    try {
      Optional<Connection> named = host == null ? Optional.empty() : saved(home).named(host);
      if (named.isPresent()) {
        return named.get();
      }
      Cqlshrc found =
          Cqlshrc.read(
              cqlshrc != null || Files.exists(file) ? IniFile.read(file) : new IniFile(Map.of()),
              file,
              credentials);
      // A login that is kept for one cluster is not offered to another unasked.
      boolean applies =
          cqlshrc != null
              || credentials != null
              || found
                  .connection()
                  .get(Setting.HOST)
                  .replace("localhost", "127.0.0.1")
                  .equals(requireNonNullElse(host, "").replace("localhost", "127.0.0.1"));
      defaults = applies ? found : Cqlshrc.NONE;
      return defaults
          .connection()
          .with(Setting.TRUSTED, System.getenv("SSL_CERTFILE"))
          .with(Setting.HOST, host);
    } catch (IOException e) {
      throw new StartFailure(
          FileMessage.CANNOT_READ.of(
              (e instanceof java.nio.file.FileSystemException named ? named.getFile() : file),
              TextFiles.explain(e)),
          e);
    }
  }

  @SuppressWarnings("SystemConsoleNull") // Since JDK 25 it is null again without a terminal.
  private String password(Passwords.Kind kind, Connection connection, Streams streams)
      throws ConnectFailure {
    String variable =
        kind == Passwords.Kind.LOGIN ? "RINGSIDE_PASSWORD" : "RINGSIDE_" + kind + "_PASSWORD";
    Optional<String> given =
        Optional.ofNullable(
                kind == Passwords.Kind.LOGIN && password != null
                    ? password
                    : System.getenv(variable))
            .or(() ->
                defaults
                    .password()
                    .filter(_ ->
                        kind == Passwords.Kind.LOGIN
                            && connection
                                .get(Setting.USER)
                                .equals(defaults.connection().get(Setting.USER))));
    if (given.isPresent()) {
      return given.get();
    }
    java.io.Console terminal = System.console();
    char[] typed =
        terminal == null
            ? null
            : terminal.readPassword(
                "%s ",
                streams
                    .words()
                    .say(
                        kind == Passwords.Kind.LOGIN
                            ? ShellMessage.PASSWORD.of()
                            : ShellMessage.PASSWORD_FOR.of(
                                kind.name().toLowerCase(Locale.ROOT).replace('_', ' '))));
    if (typed == null) {
      throw new ConnectFailure(
          ConnectFailure.Step.LOGIN, StartMessage.PASSWORD_NEEDED.of(variable));
    }
    return new String(typed);
  }
}
