package dev.ringside.app.backend.embedded;

import static java.util.stream.Collectors.joining;

import dev.ringside.app.text.StartFailure;
import dev.ringside.app.userfiles.FileMessage;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.config.Config;
import dev.ringside.engine.config.Setting;
import dev.ringside.engine.language.Message;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** The options of a cassandra.yaml. Those inside others have their keys joined by points. */
final class ConfigFile {
  private static final int MOST_NAMED = 20;
  private static final int MOST_DEPTH = 5;

  /** A list of values is joined by commas. */
  record Option(String key, String text, int line) {}

  private final Path file;
  private final Set<String> names = new LinkedHashSet<>();
  private final List<Option> options = new ArrayList<>();

  ConfigFile(Path file) throws StartFailure {
    this.file = file;
    LoaderOptions loading = new LoaderOptions();
    loading.setMergeOnCompose(true);
    try {
      if (!(new Yaml(loading).compose(new StringReader(TextFiles.read(file)))
          instanceof MappingNode root)) {
        throw new StartFailure(ConfigMessage.NO_OPTIONS.of(file));
      }
      for (NodeTuple option : root.getValue()) {
        names.add(keyOf(option));
        if (applies(keyOf(option))) {
          add(keyOf(option), option.getValueNode(), MOST_DEPTH);
        }
      }
    } catch (IOException e) {
      throw new StartFailure(FileMessage.CANNOT_READ.of(file, TextFiles.explain(e)), e);
    } catch (MarkedYAMLException e) {
      // A password that begins with a star is taken for an alias, and the cause quotes its line.
      String problem = e.getProblem().replaceFirst("(?s)(undefined alias) .*", "$1");
      throw new StartFailure(
          ConfigMessage.LINE_NOT_YAML.of(file, e.getProblemMark().getLine() + 1, problem));
    } catch (YAMLException e) {
      throw new StartFailure(ConfigMessage.NOT_YAML.of(file, e), e);
    }
  }

  private static String keyOf(NodeTuple option) {
    return option.getKeyNode() instanceof ScalarNode name ? name.getValue() : "?";
  }

  private static boolean applies(String name) {
    return Setting.named(name).isPresent()
        || Setting.all().stream().anyMatch(setting -> setting.key().startsWith(name + "."));
  }

  /** An option with no value keeps its default. */
  private void add(String key, Node value, int depthLeft) {
    int line = value.getStartMark().getLine() + 1;
    switch (value) {
      case ScalarNode scalar
          when !scalar.isPlain() || !scalar.getValue().matches("|~|null|Null|NULL") ->
          options.add(new Option(key, scalar.getValue(), line));
      case SequenceNode list when list.getValue().stream().allMatch(ScalarNode.class::isInstance) ->
          options.add(
              new Option(
                  key,
                  list.getValue().stream()
                      .map(item -> ((ScalarNode) item).getValue())
                      .collect(joining(", ")),
                  line));
      case SequenceNode list when depthLeft > 0 ->
          list.getValue().forEach(item -> add(key, item, depthLeft - 1));
      case MappingNode map when depthLeft > 0 ->
          map.getValue()
              .forEach(inner -> add(key + "." + keyOf(inner), inner.getValueNode(), depthLeft - 1));
      default -> {}
    }
  }

  /** A value that the command line overrides is not looked at, so it may be one that is refused. */
  Config under(Config overrides) throws StartFailure {
    Config config = Config.USUAL;
    Map<Setting<?>, String> spellings = new HashMap<>();
    for (Option option : options) {
      Setting<?> setting = Setting.named(option.key()).orElse(null);
      if (setting == null || overrides.given(setting).isPresent()) {
        continue;
      }
      String other = spellings.put(setting, option.key());
      if (other != null && !other.equals(option.key())) {
        throw new StartFailure(
            ConfigMessage.BOTH_SPELLINGS.of(
                file, option.line(), setting, other.equals(setting.key()) ? option.key() : other));
      }
      try {
        config = config.with(option.key(), option.text());
      } catch (CqlException e) {
        throw new StartFailure(ConfigMessage.AT_LINE.of(file, option.line(), e.message()), e);
      }
    }
    return config.with(overrides);
  }

  /**
   * A distribution's file has a hundred options that do not apply, so then the few that do are
   * named, and those that Cassandra lacks too.
   */
  List<Message> notices() {
    List<String> taken = names.stream().filter(ConfigFile::applies).toList();
    List<String> ignored = names.stream().filter(name -> !taken.contains(name)).toList();
    boolean many = ignored.size() > MOST_NAMED && !taken.isEmpty();
    // Those inside an option that applies are always named, as a slip there can leave TLS off.
    Stream<String> inner =
        options.stream()
            .map(Option::key)
            .filter(key -> Setting.named(key).isEmpty() && !key.equals("seed_provider.class_name"))
            .distinct();
    Stream<String> outer =
        ignored.stream().filter(name -> !many || !Configuration.isCassandras(name));
    String named = Stream.concat(outer, inner).collect(joining(", "));
    List<Message> notices = new ArrayList<>();
    if (many) {
      notices.add(ConfigMessage.MANY_IGNORED.of(file, ignored.size(), String.join(", ", taken)));
    }
    if (!named.isEmpty()) {
      notices.add(ConfigMessage.IGNORED.of(file, named));
    }
    return notices;
  }
}
