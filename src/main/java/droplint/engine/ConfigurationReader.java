package droplint.engine;

import droplint.client.ClientData;
import droplint.client.Release;
import droplint.rules.Area;
import droplint.rules.Severity;
import droplint.rules.Wording;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.syntax.Yaml;
import droplint.workspace.Source;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads {@code .droplint.yaml} strictly: a setting that silently did nothing would be a poor joke.
 */
public final class ConfigurationReader {
  static final List<String> KEYS =
      List.of("version", "claude-version", "model", "rules", "exclude", "ignore", "baseline");
  private static final List<String> IGNORE_KEYS = List.of("rule", "path", "reason");
  private static final int FORMAT_VERSION = 1;

  private ConfigurationReader() {}

  public static Configuration read(Source source) {
    Yaml yaml = Yaml.parse(source);
    if (yaml.fault() != null) {
      throw new InvalidFileException(
          yaml.fault().span(), "this is not valid YAML: " + yaml.fault().problem());
    }
    Node root = yaml.root();
    if (root == null || root instanceof Node.Null) {
      return Configuration.NONE;
    }
    Node version = root.get("version");
    if (version != null
        && !Integer.toString(FORMAT_VERSION).equals(version.text())
        && !(version instanceof Node.Numeric number && number.value() == FORMAT_VERSION)) {
      throw new InvalidFileException(
          version.span(), "this droplint reads configuration version " + FORMAT_VERSION + " only");
    }
    requireKeys(root, KEYS, "key");
    Map<String, Severity> severities = new HashMap<>();
    Set<String> off = new HashSet<>();
    readRules(given(root, "rules"), severities, off);
    Node model = given(root, "model");
    return new Configuration(
        release(given(root, "claude-version")),
        model == null ? null : text(model),
        severities,
        off,
        texts(given(root, "exclude")),
        ignores(given(root, "ignore")),
        baseline(given(root, "baseline")));
  }

  /** A key whose entries are all commented out is as good as absent. */
  private static @Nullable Node given(Node mapping, String key) {
    Node value = mapping.get(key);
    return value instanceof Node.Null ? null : value;
  }

  private static @Nullable Release release(@Nullable Node node) {
    Release release =
        node == null ? null : Release.parse(Objects.requireNonNullElse(node.text(), ""));
    if (node != null && release == null) {
      throw new InvalidFileException(
          node.span(), "`claude-version` takes a release such as " + ClientData.newestRelease());
    }
    return release;
  }

  private static @Nullable Path baseline(@Nullable Node node) {
    try {
      return node == null ? null : node.span().path().resolveSibling(text(node)).normalize();
    } catch (InvalidPathException e) {
      throw new InvalidFileException(
          Objects.requireNonNull(node).span(), "this is not a valid path");
    }
  }

  private static void readRules(
      @Nullable Node rules, Map<String, Severity> severities, Set<String> off) {
    if (rules == null) {
      return;
    }
    requireKeys(rules, Area.byRuleId().keySet(), "rule");
    for (Node.Entry entry : rules.entries()) {
      String word = Objects.requireNonNullElse(entry.value().text(), "");
      Severity severity = Severity.named(word);
      if (severity != null) {
        severities.put(entry.key(), severity);
      } else if (word.equals("off")) {
        off.add(entry.key());
      } else {
        throw new InvalidFileException(
            entry.value().span(), "a rule is `error`, `warning`, `note` or `off`");
      }
    }
  }

  private static List<Configuration.Ignore> ignores(@Nullable Node list) {
    if (list == null) {
      return List.of();
    }
    if (!(list instanceof Node.Sequence)) {
      throw new InvalidFileException(
          list.span(), "`ignore` takes a list of entries with `rule`, `path` and `reason`");
    }
    List<Configuration.Ignore> ignores = new ArrayList<>();
    for (Node entry : list.items()) {
      requireKeys(entry, IGNORE_KEYS, "key");
      Node rule = required(entry, "rule");
      requireKnown(text(rule), rule.span(), Area.byRuleId().keySet(), "rule");
      text(required(entry, "reason"));
      ignores.add(
          new Configuration.Ignore(text(rule), texts(required(entry, "path")), rule.span()));
    }
    return ignores;
  }

  private static Node required(Node entry, String key) {
    Node value = given(entry, key);
    if (value == null) {
      throw new InvalidFileException(entry.span(), "an entry of `ignore` needs a `" + key + "`");
    }
    return value;
  }

  private static void requireKeys(Node mapping, Collection<String> known, String noun) {
    if (!(mapping instanceof Node.Mapping)) {
      throw new InvalidFileException(
          mapping.span(), "expected `" + noun + ": value` lines, but this is " + mapping.kind());
    }
    Set<String> seen = new HashSet<>();
    for (Node.Entry entry : mapping.entries()) {
      requireKnown(entry.key(), entry.keySpan(), known, noun);
      if (!seen.add(entry.key())) {
        throw new InvalidFileException(entry.keySpan(), "`" + entry.key() + "` is given twice");
      }
    }
  }

  private static void requireKnown(String name, Span span, Collection<String> known, String noun) {
    if (!known.contains(name)) {
      String others =
          noun.equals("rule")
              ? "; `lint explain` lists the rules"
              : "; the keys are " + String.join(", ", known);
      throw new InvalidFileException(
          span,
          "unknown "
              + noun
              + " "
              + Wording.quote(name)
              + Objects.requireNonNullElse(Wording.suggestion(name, known), others));
    }
  }

  private static List<String> texts(@Nullable Node oneOrMany) {
    List<String> texts = new ArrayList<>();
    if (oneOrMany != null) {
      for (Node item :
          oneOrMany instanceof Node.Sequence ? oneOrMany.items() : List.of(oneOrMany)) {
        texts.add(text(item));
      }
    }
    return texts;
  }

  private static String text(Node node) {
    String text = node.text();
    if (text == null || text.isBlank()) {
      throw new InvalidFileException(
          node.span(), "expected some text, but this is " + (text == null ? node.kind() : "empty"));
    }
    return text;
  }
}
