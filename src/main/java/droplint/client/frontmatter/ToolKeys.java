package droplint.client.frontmatter;

import droplint.client.Cause;
import droplint.client.ClientData;
import droplint.client.Ledger;
import droplint.client.ToolNames;
import droplint.syntax.Node;
import droplint.syntax.Rewrite;
import droplint.syntax.Span;
import droplint.syntax.Spelling;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks the tool names in the frontmatter of a file that loads. */
public final class ToolKeys {
  private static final int MAX_TYPOS = 2;

  private ToolKeys() {}

  public static void check(ClientData data, Node keys, KeySet file, Ledger ledger) {
    for (String key : data.names("skills.toolKeys")) {
      Node.Entry entry = keys.entry(key);
      if (entry != null && file.known(data).contains(key)) {
        checkKey(data, entry, file, ledger);
      }
    }
  }

  private static void checkKey(ClientData data, Node.Entry entry, KeySet file, Ledger ledger) {
    boolean grantsAll = entry.key().equals("tools");
    Node value = entry.value();
    if (grantsAll && !(value instanceof Node.Text) && !(value instanceof Node.Sequence)) {
      ledger.report(
          new ToolsUnrecognized(
              entry.keySpan(),
              ToolsUnrecognized.Reason.NO_LIST,
              entry.key(),
              List.of(),
              null,
              List.of(),
              true,
              false));
      return;
    }
    Map<ToolsUnrecognized.Reason, List<Word>> faulty =
        new EnumMap<>(ToolsUnrecognized.Reason.class);
    boolean resolves = false;
    for (Word word : Word.listIn(value)) {
      ToolsUnrecognized.Reason reason = faultOf(data, word, file);
      resolves |= reason == null || reason == ToolsUnrecognized.Reason.SPECIFIER;
      if (reason != null) {
        faulty.putIfAbsent(reason, new ArrayList<>());
        faulty.get(reason).add(word);
      }
    }
    boolean leavesNone = grantsAll && !resolves;
    for (Map.Entry<ToolsUnrecognized.Reason, List<Word>> group : faulty.entrySet()) {
      ledger.report(cause(data, entry.key(), group.getKey(), group.getValue(), leavesNone));
      leavesNone = false;
    }
  }

  private static ToolsUnrecognized.@Nullable Reason faultOf(
      ClientData data, Word word, KeySet file) {
    String name = word.name();
    if (name.equals("*") || name.startsWith(ToolNames.MCP_PREFIX)) {
      return null;
    }
    if (ToolNames.isCurrent(data, name)) {
      // Agent(a, b) names the subagents that an agent may start.
      boolean isIgnored =
          file.isSubagent()
              && !name.equals(word.text())
              && !word.text().endsWith("(*)")
              && !name.equals("Agent")
              && !name.equals("Task");
      return isIgnored ? ToolsUnrecognized.Reason.SPECIFIER : null;
    }
    if (ToolNames.isRetired(data, name)) {
      return ToolsUnrecognized.Reason.RETIRED;
    }
    return ToolNames.correctCase(data, name) == null
        ? ToolsUnrecognized.Reason.UNKNOWN
        : ToolsUnrecognized.Reason.WRONG_CASE;
  }

  private static Cause cause(
      ClientData data,
      String key,
      ToolsUnrecognized.Reason reason,
      List<Word> words,
      boolean leavesNone) {
    Set<String> names = new LinkedHashSet<>();
    List<Rewrite> rewrites = new ArrayList<>();
    for (Word word : words) {
      names.add(reason == ToolsUnrecognized.Reason.SPECIFIER ? word.text() : word.name());
      String correct =
          reason == ToolsUnrecognized.Reason.WRONG_CASE
              ? ToolNames.correctCase(data, word.name())
              : null;
      Span span = word.span();
      if (correct != null && span.end() - span.start() == word.text().length()) {
        rewrites.add(new Rewrite(span.slice(0, word.name().length()), correct));
      }
    }
    String first = words.get(0).name();
    String suggestion =
        switch (reason) {
          case WRONG_CASE -> ToolNames.correctCase(data, first);
          case UNKNOWN ->
              Spelling.nearest(
                  first, ToolNames.current(data), Math.min(MAX_TYPOS, first.length() / 4));
          default -> null;
        };
    return new ToolsUnrecognized(
        words.get(0).span(),
        reason,
        key,
        List.copyOf(names),
        suggestion,
        rewrites.size() == words.size() ? rewrites : List.of(),
        leavesNone,
        reason == ToolsUnrecognized.Reason.UNKNOWN && data.isNewerThanData());
  }
}
