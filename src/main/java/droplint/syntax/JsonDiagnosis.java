package droplint.syntax;

import droplint.syntax.JsonFault.Kind;
import droplint.workspace.Source;
import java.util.ArrayList;
import java.util.List;

/** Names the mistake at the place where strict parsing stopped. */
final class JsonDiagnosis {
  private JsonDiagnosis() {}

  static JsonFault afterValue(Source source, int offset) {
    return startsComment(source.text(), offset)
        ? comment(source, offset)
        : fault(Kind.TRAILING_TEXT, source, offset);
  }

  static JsonFault at(Source source, int offset, String parserMessage) {
    String text = source.text();
    if (parserMessage.isEmpty() || parserMessage.contains("end-of-input")) {
      return fault(Kind.UNEXPECTED_END, source, text.stripTrailing().length() - 1);
    }
    int at = Math.max(0, Math.min(offset, text.length() - 1));
    char found = text.charAt(at);
    if (parserMessage.contains("escape") && !parserMessage.contains("CTRL-CHAR, code")) {
      return fault(Kind.BAD_ESCAPE, source, text.lastIndexOf('\\', at));
    }
    if (parserMessage.contains("Illegal unquoted")) {
      return fault(Kind.CONTROL_CHARACTER, source, at);
    }
    if (startsComment(text, at)) {
      return comment(source, at);
    }
    int before = text.substring(0, at).stripTrailing().length() - 1;
    if ((found == '}' || found == ']') && before >= 0 && text.charAt(before) == ',') {
      return new JsonFault(
          Kind.TRAILING_COMMA, new Span(source, before, before + 1), curingCommas(source));
    }
    if (parserMessage.contains("expecting comma")) {
      return fault(Kind.MISSING_COMMA, source, at);
    }
    boolean quotes =
        parserMessage.contains("expecting double-quote") || "'“”‘’".indexOf(found) >= 0;
    return fault(quotes ? Kind.WRONG_QUOTES : Kind.UNEXPECTED_CHARACTER, source, at);
  }

  static int skipSpace(String text, int from) {
    int at = from;
    while (at < text.length() && " \t\r\n".indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    return at;
  }

  /** The trailing commas, if the text parses without them. */
  private static List<Span> curingCommas(Source source) {
    String text = source.text();
    var cured = new StringBuilder(text);
    List<Span> commas = new ArrayList<>();
    int at = 0;
    char previous = '[';
    while (at < text.length()) {
      char found = text.charAt(at);
      int next = skipSpace(text, found == '"' ? Json.endOfString(text, at) : at + 1);
      if (found == ','
          && "[{,:".indexOf(previous) < 0
          && (text.startsWith("}", next) || text.startsWith("]", next))) {
        commas.add(new Span(source, at, at + 1));
        cured.setCharAt(at, ' ');
      }
      previous = found;
      at = next;
    }
    return !commas.isEmpty() && Json.parse(cured.toString()) != null ? commas : List.of();
  }

  private static boolean startsComment(String text, int at) {
    return text.startsWith("//", at) || text.startsWith("/*", at) || text.startsWith("#", at);
  }

  private static JsonFault comment(Source source, int at) {
    return new JsonFault(
        Kind.COMMENT, new Span(source, at, source.endOfLine(source.line(at))), List.of());
  }

  private static JsonFault fault(Kind kind, Source source, int at) {
    int start = Math.max(at, 0);
    return new JsonFault(
        kind, new Span(source, start, Math.min(start + 1, source.text().length())), List.of());
  }
}
