package droplint.rules.hooks;

import droplint.rules.Edit;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.workspace.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Edits to a hook that keep its layout, in JSON and in YAML frontmatter. */
final class HookEdits {
  private static final String YAML_STEP = "  ";

  private HookEdits() {}

  /** Adds a member whose value is one plain word, after an object's last. */
  static @Nullable Edit addWord(Node object, String key, String word) {
    List<Node.Entry> entries = object.entries();
    Node.Entry last = entries.get(entries.size() - 1);
    Source source = last.keySpan().source();
    if (!isBlockStyle(object)) {
      boolean quoted = last.keySpan().text().startsWith("\"");
      String colon = between(last.keySpan(), last.value().span()).equals(":") ? ":" : ": ";
      String member = quoted ? '"' + key + '"' + colon + '"' + word + '"' : key + ": " + word;
      String gap =
          startsLine(last.keySpan())
              ? source.lineEnd() + indentOf(last.keySpan())
              : colon.substring(1);
      // An alias has the place of its anchor, which is somewhere else.
      return last.value().span().start() < last.keySpan().end()
          ? null
          : new Edit.Replace(last.value().span().atEnd(), "," + gap + member);
    }
    // A block scalar or a comment may follow a value, so the line goes before a key if need be.
    String newLine = source.lineEnd() + indentOf(last.keySpan());
    Span value = last.value().span();
    int line = last.keySpan().line();
    if (value.line() == line && source.line(value.end()) == line) {
      int end = source.endOfLine(line);
      return new Edit.Replace(new Span(source, end, end), newLine + key + ": " + word);
    }
    return new Edit.Replace(last.keySpan().atStart(), key + ": " + word + newLine);
  }

  /** Moves every key but {@code matcher} into a {@code hooks} list; null if they are apart. */
  static @Nullable Edit wrapInList(Node group) {
    List<Node.Entry> entries = group.entries();
    int from = entries.get(0).key().equals("matcher") ? 1 : 0;
    int to = entries.size() - (entries.get(entries.size() - 1).key().equals("matcher") ? 1 : 0);
    for (Node.Entry entry : entries.subList(from, to)) {
      if (entry.key().equals("matcher") || entry.value().span().start() < entry.keySpan().end()) {
        return null;
      }
    }
    Span first = entries.get(from).keySpan();
    var whole = new Span(first.source(), first.start(), entries.get(to - 1).value().span().end());
    Span members = whole.slice(0, whole.text().stripTrailing().length());
    String newLine = first.source().lineEnd() + indentOf(first);
    if (isBlockStyle(group)) {
      return new Edit.Replace(
          members, "hooks:" + newLine + YAML_STEP + "- " + indented(members, YAML_STEP));
    }
    if (!startsLine(first)) {
      return new Edit.Replace(members, "\"hooks\": [{" + members.text() + "}]");
    }
    String outer = leadingBlanks(group.span());
    String inner = indentOf(first);
    String step = inner.startsWith(outer) ? inner.substring(outer.length()) : YAML_STEP;
    return new Edit.Replace(
        members,
        "\"hooks\": ["
            + newLine
            + step
            + "{"
            + newLine
            + step
            + step
            + indented(members, step)
            + newLine
            + step
            + "}"
            + newLine
            + "]");
  }

  private static String indented(Span members, String step) {
    return members.text().replace("\n", "\n" + step + step);
  }

  private static boolean isBlockStyle(Node object) {
    return !object.span().text().endsWith("}") || !object.span().text().startsWith("{");
  }

  private static String between(Span left, Span right) {
    return left.source().text().substring(left.end(), Math.max(left.end(), right.start()));
  }

  private static boolean startsLine(Span span) {
    return leadingBlanks(span).length() == span.column() - 1;
  }

  /** Blanks that reach a key's column, which in YAML may follow a dash. */
  private static String indentOf(Span key) {
    return startsLine(key) ? leadingBlanks(key) : " ".repeat(key.column() - 1);
  }

  private static String leadingBlanks(Span span) {
    String text = span.source().text();
    int start = span.source().startOfLine(span.line());
    int end = start;
    while (end < span.start() && (text.charAt(end) == ' ' || text.charAt(end) == '\t')) {
      end++;
    }
    return text.substring(start, end);
  }
}
