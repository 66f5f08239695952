package dev.ringside.engine.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.datastax.oss.protocol.internal.Message;
import com.datastax.oss.protocol.internal.request.AuthResponse;
import com.datastax.oss.protocol.internal.response.Authenticate;
import com.datastax.oss.protocol.internal.response.Ready;
import dev.ringside.engine.access.AccessMessage;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.config.Config;
import dev.ringside.engine.config.Setting;
import dev.ringside.engine.node.Logins;
import io.netty.channel.Channel;
import io.netty.handler.ssl.SslHandler;
import java.security.cert.CertificateParsingException;
import java.security.cert.X509Certificate;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import javax.net.ssl.SSLPeerUnverifiedException;
import org.jspecify.annotations.Nullable;

/** One connection's login: the challenge, and what the client answers to it. */
final class Login {
  private static final int URI_NAME = 6;

  private final Channel channel;
  private final Client client;
  private String authenticator = "";

  Login(Channel channel, Client client) {
    this.channel = channel;
    this.client = client;
  }

  /** The answer to STARTUP. */
  Message challenge(Config config) {
    if (!config.asksForLogin()) {
      return new Ready();
    }
    authenticator = config.get(Setting.AUTHENTICATOR);
    return new Authenticate("org.apache.cassandra.auth." + authenticator);
  }

  boolean isAskedFor() {
    return !authenticator.isEmpty();
  }

  boolean isOwed() {
    return isAskedFor() && client.state().role() == null;
  }

  /** What it gives is for the event loop. */
  Function<Logins, Promise<Done>> answer(AuthResponse response) {
    X509Certificate certificate = authenticator.startsWith("MutualTls") ? certificate() : null;
    if (certificate != null || !authenticator.contains("Password")) {
      String identity = identityOf(certificate);
      return logins -> logins.byIdentity(client.state(), identity, client.node());
    }
    String token = response.token == null ? "" : UTF_8.decode(response.token).toString();
    String[] parts = token.split("\0", -1);
    if (parts.length != 3 || parts[1].isEmpty() || parts[2].isEmpty()) {
      throw Logins.refusal(AccessMessage.MALFORMED_CREDENTIALS.of());
    }
    return logins -> logins.byPassword(client.state(), parts[1], parts[2], client.node());
  }

  private @Nullable X509Certificate certificate() {
    SslHandler tls = channel.pipeline().get(SslHandler.class);
    try {
      return tls == null
          ? null
          : (X509Certificate) tls.engine().getSession().getPeerCertificates()[0];
    } catch (SSLPeerUnverifiedException none) {
      return null;
    }
  }

  private static String identityOf(@Nullable X509Certificate certificate) {
    Collection<List<?>> names;
    try {
      names = certificate == null ? null : certificate.getSubjectAlternativeNames();
    } catch (CertificateParsingException malformed) {
      names = null;
    }
    return requireNonNullElse(names, List.<List<?>>of()).stream()
        .filter(name -> name.getFirst().equals(URI_NAME))
        .map(name -> String.valueOf(name.get(1)))
        .filter(uri -> uri.startsWith("spiffe://"))
        .findFirst()
        .orElseThrow(() -> Logins.refusal(AccessMessage.NO_IDENTITY.of()));
  }
}
