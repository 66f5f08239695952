package dev.ringside.engine.server;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.config.Config;
import dev.ringside.engine.config.Setting;
import io.netty.buffer.ByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.handler.ssl.ClientAuth;
import io.netty.handler.ssl.OptionalSslHandler;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslProvider;
import io.netty.handler.ssl.SupportedCipherSuiteFilter;
import java.io.File;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.TrustManagerFactory;

/** TLS for clients, as client_encryption_options describes it. */
final class Tls {
  private final SslContext context;
  private final boolean optional;

  /** It reads the stores, and throws a ConfigError if it cannot. */
  Tls(Config config) {
    optional = config.get(Setting.TLS_OPTIONAL);
    boolean pem = config.get(Setting.TLS_FACTORY).startsWith("PEM");
    Setting<String> reading = Setting.TLS_KEYSTORE;
    try {
      SslContextBuilder builder = keys(config, pem).sslProvider(SslProvider.JDK);
      if (config.get(Setting.TLS_REQUIRE_CLIENT_AUTH)) {
        reading = Setting.TLS_TRUSTSTORE;
        trust(builder.clientAuth(ClientAuth.REQUIRE), config, pem);
      }
      config.given(Setting.TLS_PROTOCOLS).filter(it -> !it.isEmpty()).ifPresent(builder::protocols);
      config
          .given(Setting.TLS_CIPHER_SUITES)
          .filter(it -> !it.isEmpty())
          .ifPresent(it -> builder.ciphers(it, SupportedCipherSuiteFilter.INSTANCE));
      context = builder.build();
      // Unknown protocols show only now.
      context.newEngine(ByteBufAllocator.DEFAULT);
    } catch (IOException | GeneralSecurityException | IllegalArgumentException e) {
      throw CqlException.config(
          ServerMessage.NO_TLS.of(reading, config.get(reading), e.getMessage()));
    }
  }

  private static SslContextBuilder keys(Config config, boolean pem)
      throws IOException, GeneralSecurityException {
    File file = new File(config.get(Setting.TLS_KEYSTORE));
    String password = config.get(Setting.TLS_KEYSTORE_PASSWORD);
    if (pem) {
      return SslContextBuilder.forServer(file, file, password.isEmpty() ? null : password);
    }
    KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    keys.init(KeyStore.getInstance(file, password.toCharArray()), password.toCharArray());
    return SslContextBuilder.forServer(keys);
  }

  private static void trust(SslContextBuilder builder, Config config, boolean pem)
      throws IOException, GeneralSecurityException {
    File file = new File(config.get(Setting.TLS_TRUSTSTORE));
    if (pem) {
      builder.trustManager(file);
      return;
    }
    TrustManagerFactory trusted =
        TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    trusted.init(
        KeyStore.getInstance(file, config.get(Setting.TLS_TRUSTSTORE_PASSWORD).toCharArray()));
    builder.trustManager(trusted);
  }

  void secure(Channel channel) {
    channel
        .pipeline()
        .addFirst(optional ? new OptionalSslHandler(context) : context.newHandler(channel.alloc()));
  }
}
