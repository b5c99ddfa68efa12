package droplint.syntax;

import droplint.workspace.Source;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the {@code export const meta = {...}} that opens a workflow script. Like the client, it
 * takes a literal only: no names, calls or operators.
 */
public final class ScriptMeta {
  private static final int MAX_DEPTH = 200;

  private final Source source;
  private final String text;
  private int at;

  private ScriptMeta(Source source) {
    this.source = source;
    this.text = source.text();
  }

  /** The object, or null if the script does not start with such a statement. */
  public static Node.@Nullable Mapping parse(Source source) {
    var reader = new ScriptMeta(source);
    if (reader.text.startsWith("#!")) {
      reader.skipPast("\n");
    }
    boolean opens =
        reader.word().equals("export")
            && reader.word().equals("const")
            && reader.word().equals("meta")
            && reader.take('=');
    return opens && reader.value(0) instanceof Node.Mapping meta ? meta : null;
  }

  private @Nullable Node value(int depth) {
    skipSpace();
    int start = at;
    if (depth > MAX_DEPTH || at == text.length()) {
      return null;
    }
    if (take('{')) {
      return object(start, depth + 1);
    }
    if (take('[')) {
      return array(start, depth + 1);
    }
    if (isAtQuote()) {
      return string();
    }
    boolean isNegative = take('-');
    String word = word();
    if (word.equals("true") || word.equals("false")) {
      return new Node.Bool(word.equals("true"), from(start));
    }
    Double number = word.isEmpty() ? null : Scalars.number(word.replace("_", "0"));
    if (number != null) {
      return new Node.Numeric(isNegative ? -number : number, from(start));
    }
    return word.equals("null") ? new Node.Null(from(start)) : null;
  }

  private @Nullable Node object(int start, int depth) {
    List<Node.Entry> entries = new ArrayList<>();
    while (!take('}')) {
      int keyStart = at;
      Node quoted = isAtQuote() ? string() : null;
      String key = quoted == null ? word() : Scalars.asString(quoted);
      Span keySpan = from(keyStart);
      Node value = take(':') ? value(depth) : null;
      if (value == null || !endsItem('}')) {
        return null;
      }
      entries.add(new Node.Entry(key, keySpan, value));
    }
    return new Node.Mapping(entries, from(start));
  }

  private @Nullable Node array(int start, int depth) {
    List<Node> items = new ArrayList<>();
    while (!take(']')) {
      Node item = value(depth);
      if (item == null || !endsItem(']')) {
        return null;
      }
      items.add(item);
    }
    return new Node.Sequence(items, from(start));
  }

  private boolean endsItem(char closer) {
    return take(',') || (at < text.length() && text.charAt(at) == closer);
  }

  private @Nullable Node string() {
    int start = at;
    char quote = text.charAt(at++);
    var value = new StringBuilder();
    while (at < text.length()) {
      char c = text.charAt(at++);
      if (c == quote) {
        return new Node.Text(value.toString(), from(start));
      }
      if (quote == '`' ? c == '$' && text.startsWith("{", at) : c == '\n') {
        return null;
      }
      if (c == '\\' && !appendEscape(value)) {
        return null;
      }
      if (c != '\\' && c != '\r') {
        value.append(c);
      }
    }
    return null;
  }

  private boolean appendEscape(StringBuilder value) {
    char letter = at < text.length() ? text.charAt(at++) : '\n';
    if (letter == 'u' && text.startsWith("{", at)) {
      int digits = at + 1;
      skipPast("}");
      return appendCodePoint(value, digits, at - 1);
    }
    if (letter == 'u' || letter == 'x') {
      int digits = at;
      at = Math.min(text.length(), at + (letter == 'u' ? 4 : 2));
      return appendCodePoint(value, digits, at);
    }
    if (letter == '\r' && text.startsWith("\n", at)) {
      at++;
    } else if (letter != '\n') {
      int known = "ntrbfv0".indexOf(letter);
      value.append(known < 0 ? letter : "\n\t\r\b\f\013\0".charAt(known));
    }
    return true;
  }

  private boolean appendCodePoint(StringBuilder value, int start, int end) {
    try {
      value.appendCodePoint(Integer.parseInt(text, start, Math.max(start, end), 16));
      return true;
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  private String word() {
    skipSpace();
    int start = at;
    while (at < text.length()
        && (Character.isJavaIdentifierPart(text.charAt(at)) || text.charAt(at) == '.')) {
      at++;
    }
    return text.substring(start, at);
  }

  private boolean isAtQuote() {
    return at < text.length() && "'\"`".indexOf(text.charAt(at)) >= 0;
  }

  private boolean take(char expected) {
    skipSpace();
    boolean isThere = at < text.length() && text.charAt(at) == expected;
    at += isThere ? 1 : 0;
    return isThere;
  }

  private void skipSpace() {
    while (at < text.length()) {
      if (text.startsWith("//", at)) {
        skipPast("\n");
      } else if (text.startsWith("/*", at)) {
        at += 2;
        skipPast("*/");
      } else if (Unicode.isSpace(text.charAt(at))) {
        at++;
      } else {
        return;
      }
    }
  }

  private void skipPast(String end) {
    int found = text.indexOf(end, at);
    at = found < 0 ? text.length() : found + end.length();
  }

  private Span from(int start) {
    return new Span(source, start, at);
  }
}
