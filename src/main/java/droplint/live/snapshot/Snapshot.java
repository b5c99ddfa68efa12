package droplint.live.snapshot;

import droplint.client.ToolNames;
import droplint.client.mcp.Snapshots;
import droplint.syntax.JsonWriter;
import droplint.syntax.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a server says about itself, as it is saved.
 *
 * @param isStandalone whether it is to be checked though no entry declares its server
 */
public record Snapshot(@Nullable String instructions, List<Node> tools, boolean isStandalone) {
  /** Orders tools by name. Names that collide keep their order, which decides who wins. */
  static Snapshot of(@Nullable String instructions, List<Node> tools) {
    List<Node> ordered = new ArrayList<>(tools);
    ordered.sort(Comparator.comparing(tool -> ToolNames.sanitise(nameOf(tool))));
    return new Snapshot(instructions, ordered, false);
  }

  /** A saved snapshot, or null if the document is none. */
  static @Nullable Snapshot in(@Nullable Node root) {
    return root != null && root.get("tools") instanceof Node.Sequence tools
        ? of(root.textAt("instructions"), tools.items())
        : null;
  }

  Snapshot standalone() {
    return new Snapshot(instructions, tools, true);
  }

  String toJson() {
    Map<String, @Nullable Object> members = new LinkedHashMap<>();
    if (isStandalone) {
      members.put(Snapshots.STANDALONE, true);
    }
    if (instructions != null) {
      members.put("instructions", instructions);
    }
    members.put("tools", tools);
    return JsonWriter.pretty(members);
  }

  Snapshot masked(Secrets secrets) {
    List<Node> clean = new ArrayList<>();
    for (Node tool : tools) {
      clean.add(secrets.mask(tool));
    }
    return of(instructions == null ? null : secrets.mask(instructions), clean);
  }

  /** How this differs from an older one, as phrases. The order of an object's keys is no change. */
  List<String> changesSince(Snapshot old) {
    List<String> changes = new ArrayList<>();
    if (!Objects.equals(instructions, old.instructions)) {
      changes.add("the instructions changed");
    }
    Map<String, List<Object>> before = old.contentByName();
    for (var tool : contentByName().entrySet()) {
      List<Object> earlier = before.remove(tool.getKey());
      if (!tool.getValue().equals(earlier)) {
        changes.add("`" + tool.getKey() + (earlier == null ? "` is new" : "` changed"));
      }
    }
    for (String name : before.keySet()) {
      changes.add("`" + name + "` is gone");
    }
    return changes;
  }

  private Map<String, List<Object>> contentByName() {
    Map<String, List<Object>> byName = new LinkedHashMap<>();
    for (Node tool : tools) {
      byName.computeIfAbsent(nameOf(tool), name -> new ArrayList<>()).add(contentOf(tool));
    }
    return byName;
  }

  private static Object contentOf(Node node) {
    if (node instanceof Node.Mapping) {
      Map<String, Object> members = new HashMap<>();
      for (Node.Entry entry : node.entries()) {
        members.put(entry.key(), contentOf(entry.value()));
      }
      return members;
    }
    if (node instanceof Node.Sequence) {
      return node.items().stream().map(Snapshot::contentOf).toList();
    }
    return node instanceof Node.Numeric number ? number.value() : JsonWriter.compact(node);
  }

  private static String nameOf(Node tool) {
    return Objects.requireNonNullElse(tool.textAt("name"), "");
  }
}
