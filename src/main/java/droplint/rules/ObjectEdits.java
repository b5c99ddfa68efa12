package droplint.rules;

import droplint.syntax.JsonWriter;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.workspace.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Edits to an object that keep its layout, in JSON and in YAML frontmatter. */
public final class ObjectEdits {
  private static final String YAML_STEP = "  ";

  private ObjectEdits() {}

  /** Adds a member to a JSON object, after the last and set off as that one is. */
  public static Edit addMember(Node object, String key, String json) {
    if (object.entries().isEmpty()) {
      return new Edit.Replace(object.span().slice(1, 1), JsonWriter.compact(key) + ": " + json);
    }
    return append(lastOf(object), JsonWriter.compact(key), json);
  }

  /** Adds a member whose value is one plain word to a JSON or YAML object that has others. */
  public static @Nullable Edit addWord(Node object, String key, String word) {
    Node.Entry last = lastOf(object);
    Source source = last.keySpan().source();
    if (!isBlockStyle(object)) { // An alias has the place of its anchor, which is somewhere else.
      if (last.value().span().start() < last.keySpan().end()) {
        return null;
      }
      return last.keySpan().text().startsWith("\"")
          ? addMember(object, key, JsonWriter.compact(word))
          : append(last, key, word);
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

  /** Moves every member but one into a new list of one object; null if that one stands between. */
  public static @Nullable Edit wrapInList(Node object, String listKey, String keptKey) {
    List<Node.Entry> entries = object.entries();
    int from = entries.get(0).key().equals(keptKey) ? 1 : 0;
    int to = entries.size() - (entries.get(entries.size() - 1).key().equals(keptKey) ? 1 : 0);
    for (Node.Entry entry : entries.subList(from, to)) {
      if (entry.key().equals(keptKey) || entry.value().span().start() < entry.keySpan().end()) {
        return null;
      }
    }
    Span first = entries.get(from).keySpan();
    var whole = new Span(first.source(), first.start(), entries.get(to - 1).value().span().end());
    Span members = whole.slice(0, whole.text().stripTrailing().length());
    String newLine = first.source().lineEnd() + indentOf(first);
    if (isBlockStyle(object)) {
      return new Edit.Replace(
          members, listKey + ":" + newLine + YAML_STEP + "- " + indented(members, YAML_STEP));
    }
    if (!startsLine(first)) {
      return new Edit.Replace(
          members, JsonWriter.compact(listKey) + ": [{" + members.text() + "}]");
    }
    String outer = leadingBlanks(object.span());
    String inner = indentOf(first);
    String step = inner.startsWith(outer) ? inner.substring(outer.length()) : YAML_STEP;
    return new Edit.Replace(
        members,
        JsonWriter.compact(listKey)
            + ": ["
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

  private static Node.Entry lastOf(Node object) {
    return object.entries().get(object.entries().size() - 1);
  }

  private static Edit append(Node.Entry last, String key, String value) {
    Span lastKey = last.keySpan();
    String colon = between(lastKey, last.value().span()).equals(":") ? ":" : ": ";
    String gap =
        startsLine(lastKey) ? lastKey.source().lineEnd() + indentOf(lastKey) : colon.substring(1);
    return new Edit.Replace(last.value().span().atEnd(), "," + gap + key + colon + value);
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
