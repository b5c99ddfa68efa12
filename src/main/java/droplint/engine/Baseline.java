package droplint.engine;

import droplint.rules.Area;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.rules.linter.BaselineEntryStale;
import droplint.syntax.Json;
import droplint.syntax.JsonWriter;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.workspace.PathText;
import droplint.workspace.Repository;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The findings that a repository had when it adopted droplint. It holds no line number and no text.
 */
public final class Baseline {
  public static final Baseline NONE = new Baseline(Map.of());
  private static final int FORMAT_VERSION = 1;
  private static final List<String> FIELDS = List.of("path", "rule", "severity", "subject");

  /**
   * Findings, less those that the baseline has.
   *
   * @param fresh the others, with a note for each entry that no longer applies
   */
  public record Split(List<Finding> fresh, int known) {}

  private final Map<List<String>, List<Span>> entries;

  private Baseline(Map<List<String>, List<Span>> entries) {
    this.entries = entries;
  }

  public static String write(List<Finding> findings, Path root) {
    // Sorted by content, so that moving lines does not reorder the file.
    List<String> lines = new ArrayList<>();
    for (Finding finding : findings) {
      if (!finding.thisMachine()) {
        Map<String, String> entry = new LinkedHashMap<>();
        List<String> key = keyOf(finding, root);
        for (int i = 0; i < FIELDS.size(); i++) {
          entry.put(FIELDS.get(i), key.get(i));
        }
        lines.add("\n    " + JsonWriter.compact(entry));
      }
    }
    Collections.sort(lines);
    return "{\n  \"version\": "
        + FORMAT_VERSION
        + ",\n  \"findings\": ["
        + String.join(",", lines)
        + "\n  ]\n}\n";
  }

  public static Baseline read(Source source) {
    Json json = Json.parse(source);
    if (json.fault() != null) {
      throw new InvalidFileException(
          json.fault().span(), "the baseline is not valid JSON: " + json.fault().kind().clause());
    }
    Node root = json.root();
    if (root == null
        || !(root.get("version") instanceof Node.Numeric version)
        || !(root.get("findings") instanceof Node.Sequence list)) {
      throw new InvalidFileException(
          Span.firstLine(source), "this is no baseline; write one with `--write-baseline`");
    }
    if (version.value() != FORMAT_VERSION) {
      throw new InvalidFileException(
          version.span(), "this droplint reads baseline version " + FORMAT_VERSION + " only");
    }
    Map<List<String>, List<Span>> entries = new LinkedHashMap<>();
    for (Node entry : list.items()) {
      List<String> key = new ArrayList<>();
      for (String field : FIELDS) {
        String value = entry.textAt(field);
        if (value == null) {
          throw new InvalidFileException(
              entry.span(),
              "a baseline entry needs a `" + field + "`; write the file with `--write-baseline`");
        }
        key.add(value);
      }
      entries.computeIfAbsent(key, unused -> new ArrayList<>()).add(entry.span());
    }
    return new Baseline(entries);
  }

  /** Only a check of the whole repository can tell that an entry no longer applies. */
  public Split split(
      List<Finding> findings, Wording words, Configuration configuration, boolean sawEverything) {
    if (entries.isEmpty()) {
      return new Split(findings, 0);
    }
    Map<List<String>, Deque<Span>> unmatched = new LinkedHashMap<>();
    for (var entry : entries.entrySet()) {
      unmatched.put(entry.getKey(), new ArrayDeque<>(entry.getValue()));
    }
    List<Finding> fresh = new ArrayList<>();
    for (Finding finding : findings) {
      Deque<Span> matching =
          finding.thisMachine() ? null : unmatched.get(keyOf(finding, words.root()));
      if (matching == null || matching.poll() == null) {
        fresh.add(finding);
      }
    }
    int known = findings.size() - fresh.size();
    if (sawEverything) {
      for (var entry : unmatched.entrySet()) {
        addStale(entry.getKey(), entry.getValue(), words, configuration, fresh);
      }
    }
    return new Split(fresh, known);
  }

  private static void addStale(
      List<String> key,
      Deque<Span> places,
      Wording words,
      Configuration configuration,
      List<Finding> into) {
    String path = key.get(FIELDS.indexOf("path"));
    // Another clone has no such personal file, and must not be told to drop its entry.
    for (Span span : Repository.isPersonal(path) ? List.<Span>of() : places) {
      var stale = new BaselineEntryStale.Unmatched(span, key.get(FIELDS.indexOf("rule")), path);
      Rule<?> rule = Area.ruleFor(stale);
      if (!configuration.off().contains(rule.id())) {
        Diagnostic diagnostic = configuration.graded(rule.id(), rule.diagnose(stale, words));
        into.add(new Finding(rule.id(), span, diagnostic, !span.path().startsWith(words.root())));
      }
    }
  }

  private static List<String> keyOf(Finding finding, Path root) {
    return List.of(
        PathText.relative(root, finding.span().path()),
        finding.rule(),
        finding.severity().word(),
        finding.subject());
  }
}
