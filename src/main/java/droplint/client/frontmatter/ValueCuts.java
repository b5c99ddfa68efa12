package droplint.client.frontmatter;

import droplint.client.Cause;
import droplint.client.ClientData;
import droplint.syntax.Frontmatter;
import droplint.syntax.Node;
import droplint.syntax.Rewrite;
import droplint.syntax.ScalarPlace;
import droplint.syntax.Scalars;
import droplint.syntax.Span;
import droplint.syntax.Unicode;
import droplint.workspace.Source;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the text that is written in frontmatter and is in no value. */
final class ValueCuts {
  private static final List<String> PROSE_KEYS = List.of("description", "when_to_use");
  private static final int LINES_SEARCHED = 200;

  private ValueCuts() {}

  /** Three dashes that close the block before its author meant to. */
  static @Nullable ValueCut dashes(
      ClientData data, Frontmatter frontmatter, Span block, KeySet file) {
    Source source = block.source();
    String text = source.text();
    if (text.charAt(block.end() - 1) == '\n') {
      return null;
    }
    List<Span> after = Lines.of(new Span(source, block.end(), text.length()), LINES_SEARCHED);
    int closing = 1;
    while (closing < after.size()
        && !after.get(closing).text().stripTrailing().equals(Frontmatter.FENCE)) {
      closing++;
    }
    List<Span> meant = closing < after.size() ? after.subList(1, closing) : List.of();
    List<String> laterKeys = Lines.knownKeys(meant, file.known(data));
    List<Span> before = Lines.of(block, Integer.MAX_VALUE);
    boolean inComment = before.get(before.size() - 1).text().startsWith("#");
    boolean losesText =
        !after.get(0).text().replace("-", "").isBlank()
            || (!meant.isEmpty() && Lines.isIndented(meant.get(0).text()));
    if (laterKeys.isEmpty() && (inComment || !losesText)) {
      return null;
    }
    String key = "";
    for (int index = before.size() - 1; index >= 0 && key.isEmpty() && !inComment; index--) {
      key = Lines.keyOf(before.get(index).text());
    }
    ValueCut.Reason reason =
        frontmatter.fault() == null ? ValueCut.Reason.DASHES : ValueCut.Reason.DASHES_BREAK_BLOCK;
    return new ValueCut(after.get(0), reason, key, laterKeys, null, null);
  }

  static void check(ClientData data, Node keys, Span block, KeySet file, List<Cause> faults) {
    for (String key : PROSE_KEYS) {
      Node value = keys.get(key);
      ValueCut cut =
          value == null || (file == KeySet.SUBAGENT && !key.equals("description"))
              ? null
              : inValue(key, value, block);
      if (cut != null) {
        faults.add(cut);
      }
    }
    checkRepeats(keys.entries(), file.known(data), faults);
  }

  /** One finding a key, on the last value that differs from the one that counts. */
  private static void checkRepeats(
      List<Node.Entry> entries, Set<String> known, List<Cause> faults) {
    Map<String, Node.Entry> winners = new HashMap<>();
    Set<String> reported = new HashSet<>();
    for (int index = entries.size() - 1; index >= 0; index--) {
      Node.Entry entry = entries.get(index);
      Node.Entry winner =
          known.contains(entry.key()) ? winners.putIfAbsent(entry.key(), entry) : null;
      if (winner != null && isLost(entry.value(), winner.value()) && reported.add(entry.key())) {
        faults.add(
            new ValueCut(
                entry.keySpan(),
                ValueCut.Reason.REPEATED_KEY,
                entry.key(),
                List.of(),
                winner.keySpan(),
                null));
      }
    }
  }

  private static boolean isLost(Node earlier, Node later) {
    boolean areMappings = earlier instanceof Node.Mapping && later instanceof Node.Mapping;
    return areMappings
        ? !earlier.span().text().equals(later.span().text())
        : !(earlier instanceof Node.Null)
            && !Scalars.asString(earlier).equals(Scalars.asString(later));
  }

  private static @Nullable ValueCut inValue(String key, Node value, Span block) {
    Span span = value.span();
    String text = span.source().text();
    char first = span.start() == span.end() ? ' ' : text.charAt(span.start());
    if ("\"'|>[{".indexOf(first) >= 0
        || value instanceof Node.Sequence
        || value instanceof Node.Mapping) {
      return null;
    }
    int end = span.end();
    while (end < block.end() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
      end++;
    }
    String rest = text.substring(span.end(), end).strip();
    boolean hasProperties = first == '!' || first == '&';
    if (!rest.startsWith("#") && !hasProperties) {
      return null;
    }
    var line = new Span(span.source(), span.start(), end);
    Span written = line.narrowTo(line.text().strip());
    Rewrite quoting =
        written.text().contains("\n") ? null : new Rewrite(written, Rewrite.quoted(written.text()));
    if (hasProperties) {
      Span properties = ScalarPlace.properties(value);
      return isMeant(properties.text(), block)
          ? null
          : ValueCut.of(properties, ValueCut.Reason.TAG_OR_ANCHOR, key, quoting);
    }
    var comment = new Span(span.source(), written.end() - rest.length(), written.end());
    if (rest.length() > 1 && !Unicode.isSpace(rest.charAt(1))) {
      return ValueCut.of(comment, ValueCut.Reason.HASH, key, quoting);
    }
    return rest.contains("droplint")
        ? null
        : ValueCut.of(comment, ValueCut.Reason.COMMENT, key, null);
  }

  /** A standard tag and an anchor that an alias uses are YAML on purpose. */
  private static boolean isMeant(String properties, Span block) {
    return properties.isEmpty()
        || properties.equals("!!str")
        || (properties.startsWith("&") && block.text().contains("*" + properties.substring(1)));
  }
}
