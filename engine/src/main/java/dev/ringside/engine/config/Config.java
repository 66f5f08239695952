package dev.ringside.engine.config;

import dev.ringside.engine.base.CqlException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The settings that were given, each checked. It is immutable, and the rest have their defaults.
 */
public final class Config {
  public static final Config USUAL = new Config(Map.of());

  private final Map<Setting<?>, String> texts;
  private final Map<Setting<?>, Object> values = new HashMap<>();
  private final boolean hasGuardrails;
  private final boolean asksForLogin;

  private Config(Map<Setting<?>, String> texts) {
    this.texts = texts;
    texts.forEach(
        (setting, text) -> values.put(setting, setting.kind().reader().apply(text).orElseThrow()));
    hasGuardrails =
        texts.keySet().stream()
            .anyMatch(
                it -> it.group() == Setting.Group.GUARDRAILS && !it.usual().equals(values.get(it)));
    asksForLogin = !texts.isEmpty() && !get(Setting.AUTHENTICATOR).startsWith("AllowAll");
  }

  public <T> T get(Setting<T> setting) {
    @SuppressWarnings("unchecked") // The setting's own reader made it.
    T given = values.isEmpty() ? null : (T) values.get(setting);
    return given == null ? setting.usual() : given;
  }

  public <T> Optional<T> given(Setting<T> setting) {
    return texts.containsKey(setting) ? Optional.of(get(setting)) : Optional.empty();
  }

  public String text(Setting<?> setting) {
    return texts.getOrDefault(setting, setting.usualText());
  }

  /** By key. */
  public SortedMap<String, String> texts() {
    SortedMap<String, String> byKey = new TreeMap<>();
    texts.forEach((setting, text) -> byKey.put(setting.key(), text));
    return byKey;
  }

  /** Whether any guardrail is set otherwise than by default. */
  public boolean hasGuardrails() {
    return hasGuardrails;
  }

  public boolean asksForLogin() {
    return asksForLogin;
  }

  public boolean checksPermissions() {
    return asksForLogin && !get(Setting.AUTHORIZER).startsWith("AllowAll");
  }

  public boolean checksDatacenters() {
    return asksForLogin && !get(Setting.NETWORK_AUTHORIZER).startsWith("AllowAll");
  }

  /** A null text gives the setting its default. An unknown key or a bad value is a ConfigError. */
  public Config with(String key, @Nullable String text) {
    Setting<?> setting =
        Setting.named(key)
            .orElseThrow(() -> CqlException.config(SettingMessage.NO_SUCH_SETTING.of(key)));
    Map<Setting<?>, String> next = new HashMap<>(texts);
    next.compute(
        setting,
        (_, _) ->
            text == null ? null : setting.modern(key, setting.isSecret() ? text : text.strip()));
    return new Config(next);
  }

  public Config with(Map<String, @Nullable String> textsByKey) {
    Config next = this;
    for (Map.Entry<String, @Nullable String> text : textsByKey.entrySet()) {
      next = next.with(text.getKey(), text.getValue());
    }
    return next;
  }

  /** Where both give a setting, the other wins. */
  public Config with(Config other) {
    Map<Setting<?>, String> next = new HashMap<>(texts);
    next.putAll(other.texts);
    return new Config(next);
  }

  public Config without(Predicate<Setting<?>> dropped) {
    Map<Setting<?>, String> next = new HashMap<>(texts);
    next.keySet().removeIf(dropped);
    return new Config(next);
  }

  /** Throws a ConfigError for settings with which Cassandra would not start. */
  public Config checked() {
    if (texts.isEmpty()) {
      return this;
    }
    for (Setting<String> authorizer : List.of(Setting.AUTHORIZER, Setting.NETWORK_AUTHORIZER)) {
      if (!asksForLogin() && !get(authorizer).startsWith("AllowAll")) {
        throw CqlException.config(SettingMessage.NEEDS_LOGIN.of(authorizer, get(authorizer)));
      }
    }
    if (get(Setting.AUTHENTICATOR).startsWith("MutualTls")
        && !(get(Setting.TLS_ENABLED) && get(Setting.TLS_REQUIRE_CLIENT_AUTH))) {
      throw CqlException.config(SettingMessage.NEEDS_CERTIFICATES.of(get(Setting.AUTHENTICATOR)));
    }
    Guardrails.check(this);
    return this;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Config config && texts.equals(config.texts);
  }

  @Override
  public int hashCode() {
    return texts.hashCode();
  }
}
