package droplint.client.references;

import droplint.client.Cause;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.settings.Settings;
import droplint.client.settings.SettingsFile;
import droplint.client.skills.Definition;
import droplint.client.skills.Definitions;
import droplint.syntax.Node;
import droplint.syntax.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A file relies on WebFetch, on a release that cuts long pages without saying so.
 *
 * @param characters how much of a page is read
 */
public record WebFetchCut(@Override Span span, int characters) implements Cause {
  private static final String KEY = "references.webFetchSilentCut";
  private static final String TOOL = "WebFetch";
  private static final List<String> UNRELIANT_KEYS =
      List.of("deny", "disallowedTools", "disallowed-tools", "env");

  public static void check(
      Launch launch, Settings settings, Definitions definitions, Ledger ledger) {
    if (!launch.data().has(KEY)) {
      return;
    }
    List<Node> roots = new ArrayList<>();
    for (SettingsFile file : settings.files()) {
      roots.add(file.root());
    }
    for (Definition definition : definitions.all()) {
      if (definition.kind() != Definition.Kind.OUTPUT_STYLE) {
        roots.add(definition.frontmatter().keys());
      }
    }
    for (Node root : roots) {
      Span named = firstUse(root);
      if (named != null) {
        ledger.report(new WebFetchCut(named, launch.data().number(KEY)));
      }
    }
  }

  /** Breadth first, and each node once: YAML aliases can share one many times over. */
  private static @Nullable Span firstUse(Node root) {
    Set<Node> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Node> queue = new ArrayDeque<>(List.of(root));
    while (!queue.isEmpty()) {
      Node node = queue.remove();
      if (node instanceof Node.Text text && text.value().contains(TOOL)) {
        return text.span().narrowTo(TOOL);
      }
      if (seen.add(node)) {
        queue.addAll(node.items());
        for (Node.Entry entry : node.effectiveEntries()) {
          if (!UNRELIANT_KEYS.contains(entry.key())) {
            queue.add(entry.value());
          }
        }
      }
    }
    return null;
  }
}
