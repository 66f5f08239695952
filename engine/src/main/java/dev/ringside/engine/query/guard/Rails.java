package dev.ringside.engine.query.guard;

import static java.util.stream.Collectors.joining;

import dev.ringside.engine.access.Caller;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.Executor;
import dev.ringside.engine.config.Config;
import dev.ringside.engine.config.Guardrails;
import dev.ringside.engine.config.Setting;
import dev.ringside.engine.language.Message;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The guardrails for one request. As in Cassandra, they bind only a role that is no superuser. */
public record Rails(Config config, Executor executor) {
  /** Null for a caller that they do not bind. */
  public static @Nullable Rails of(Executor executor) {
    Caller caller = executor.caller();
    return caller.isSuperuser() ? null : new Rails(caller.config(), executor);
  }

  /** {@code what} names the thing that has this value. */
  public void check(Guardrails.Threshold threshold, long value, Object what) {
    if (threshold.passes(value, config.get(threshold.fail()))) {
      throw CqlException.invalid(passed(threshold, threshold.fail(), value, what));
    } else if (threshold.passes(value, config.get(threshold.warn()))) {
      executor.warn(passed(threshold, threshold.warn(), value, what));
    }
  }

  private Message passed(
      Guardrails.Threshold threshold, Setting<Long> limit, long value, Object what) {
    String name = limit.key().replaceFirst("_(warn|fail)_threshold$", "");
    String shown =
        name.endsWith("timestamp")
            ? value / 1_000_000_000 + "s"
            : name.matches(".*[^e]_size|.*value_size") ? value + "B" : Long.toString(value);
    return (threshold.floor() ? GuardrailMessage.BELOW : GuardrailMessage.ABOVE)
        .of(name, what, shown, limit, config.text(limit));
  }

  public void allow(Setting<Boolean> feature) {
    if (!config.get(feature)) {
      throw CqlException.invalid(GuardrailMessage.SWITCHED_OFF.of(nameOf(feature), feature));
    }
  }

  public void allow(Setting<Boolean> feature, Setting<Boolean> warned, GuardrailMessage why) {
    allow(feature);
    if (config.get(warned)) {
      executor.warn(why.of(nameOf(feature)));
    }
  }

  public void check(Guardrails.Values rail, Collection<String> values) {
    String refused = among(rail.disallowed(), values);
    String warned = among(rail.warned(), values);
    if (!refused.isEmpty()) {
      throw CqlException.invalid(
          GuardrailMessage.LISTED.of(nameOf(rail.disallowed()), refused, rail.disallowed()));
    } else if (!warned.isEmpty()) {
      executor.warn(GuardrailMessage.LISTED.of(nameOf(rail.warned()), warned, rail.warned()));
    }
  }

  String among(Setting<List<String>> listed, Collection<String> values) {
    List<String> list = config.get(listed);
    return list.isEmpty() ? "" : values.stream().filter(list::contains).collect(joining(", "));
  }

  static String nameOf(Setting<?> setting) {
    return setting.key().replaceFirst("_(enabled|warned|disallowed|ignored)$", "");
  }
}
