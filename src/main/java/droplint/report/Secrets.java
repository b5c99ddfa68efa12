package droplint.report;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Blanks out what may be a secret before source text is shown. It works on raw text, since the
 * files that get shown are often those that do not parse.
 */
final class Secrets {
  private static final char MASK = '*';
  private static final Pattern BLOCK =
      Pattern.compile("(?i)(?<![A-Za-z0-9_])(?:env|headers)[\"'”’]?\\s{0,80}+:");
  private static final Pattern NAMED =
      Pattern.compile(
          "(?i)(?:(?:token|secret|password|passwd|credentials?|authorization|api[-_]?key|access[-_]?key|_key)(?:[\"']\\s{0,8}+[:,]\\s{0,80}+[\"']|=(?:\\\\?+[\"'])?+)(?:(?:bearer|basic) )?+"
              + "|(?<![a-z])bearer |[?&][\\w.-]{1,40}+=|--(?:token|api-key|password) |://[^\\s/:@\"]{0,200}+:(?=[^\\s/@\"]{1,400}+@))([^\\s\"'&@\\\\]++)");
  private static final Pattern RECOGNISABLE =
      Pattern.compile(
          "(?<![\\w-])(?:sk-|sk_live_|gh[opsu]_|github_pat_|glpat-|xox[abp]-|AKIA|AIza)([\\w-]{8,}+)"
              + "|\"url\"\\s{0,8}+:\\s{0,8}+\"\\w{1,8}+://[^/\"\\s]{1,300}+/([^\"\\s?]{16,}+)");
  private static final Pattern PLAIN =
      Pattern.compile("(?i)true|false|null|auto(?::\\d++)?|[\\d,_.]{1,7}k?");
  private static final Pattern VARIABLE =
      Pattern.compile("\\$\\{[\\w:]++\\}|\\$[A-Z][A-Z_]++(?![a-z0-9])");

  private final String text;
  private final char[] shown;

  private Secrets(String text) {
    this.text = text;
    this.shown = text.toCharArray();
  }

  /** The text at the same length, so that spans still fit. */
  static String masked(String text) {
    var secrets = new Secrets(text);
    Matcher block = BLOCK.matcher(text);
    for (int from = 0; block.find(from); ) {
      from = secrets.maskBlock(block.start(), block.end());
    }
    for (Matcher named = NAMED.matcher(text); named.find(); ) {
      secrets.maskValue(named.start(1), named.end(1));
    }
    // Well-known tokens, and long URL paths, in which a webhook keeps its key.
    for (Matcher known = RECOGNISABLE.matcher(text); known.find(); ) {
      int group = known.start(1) >= 0 ? 1 : 2;
      secrets.maskValue(known.start(group), known.end(group));
    }
    return new String(secrets.shown);
  }

  private int maskBlock(int key, int afterColon) {
    int at = afterColon;
    while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
    boolean isFlow = at < text.length() && "{[\"".indexOf(text.charAt(at)) >= 0;
    return isFlow ? maskFlow(at) : maskIndented(key, afterColon);
  }

  /** Masks each word that no colon follows, up to the bracket that closes the block. */
  private int maskFlow(int start) {
    int depth = 0;
    int at = start;
    do {
      char c = text.charAt(at);
      int end = at + 1;
      if (c == '{' || c == '[' || c == '}' || c == ']') {
        depth += c == '{' || c == '[' ? 1 : -1;
      } else if (c != ':' && c != ',' && !Character.isWhitespace(c)) {
        end = endOfWord(at);
        boolean quoted = c == '"' && end - at >= 2 && text.charAt(end - 1) == '"';
        if (!isName(at, end)) {
          maskValue(quoted ? at + 1 : at, quoted ? end - 1 : end);
        }
      }
      at = end;
    } while (depth > 0 && at < text.length());
    return at;
  }

  private int endOfWord(int start) {
    boolean quoted = text.charAt(start) == '"';
    int at = start + 1;
    while (at < text.length() && (quoted ? "\"\n" : ":,{}[]\"\n").indexOf(text.charAt(at)) < 0) {
      at += quoted && text.charAt(at) == '\\' ? 2 : 1;
    }
    return Math.min(quoted && text.startsWith("\"", at) ? at + 1 : at, text.length());
  }

  /** A name stands after a bracket, a comma or a line break, and before a colon. */
  private boolean isName(int start, int end) {
    int before = start - 1;
    while (before > 0 && text.charAt(before) == ' ') {
      before--;
    }
    return text.charAt(before) != ':' && (text.startsWith(":", end) || text.startsWith(" :", end));
  }

  /** Masks the values of the YAML lines that are indented under the key. */
  private int maskIndented(int key, int afterColon) {
    int indent = 0;
    while (key - indent > 0 && " -".indexOf(text.charAt(key - indent - 1)) >= 0) {
      indent++;
    }
    if (key - indent > 0 && text.charAt(key - indent - 1) != '\n') {
      return afterColon;
    }
    int end = endOfLine(afterColon);
    maskValue(afterColon, end);
    while (end < text.length()) {
      String line = text.substring(end + 1, endOfLine(end + 1));
      int depth = line.length() - line.stripLeading().length();
      if (!line.isBlank() && depth <= indent) {
        break;
      }
      int colon = line.indexOf(": ");
      maskValue(end + 1 + (colon < 0 ? depth : colon + 2), end + 1 + line.length());
      end += 1 + line.length();
    }
    return end;
  }

  private int endOfLine(int from) {
    int end = text.indexOf('\n', from);
    return end < 0 ? text.length() : end;
  }

  /**
   * Switches, small numbers and the names of variables are no secrets, and findings point at them.
   */
  private void maskValue(int start, int end) {
    String value = text.substring(start, end);
    if (PLAIN.matcher(value.strip()).matches() && !followsSecretName(start)) {
      return;
    }
    for (int at = start; at < end; at++) {
      shown[at] = shown[at] == '\r' || shown[at] == '\n' ? shown[at] : MASK;
    }
    for (Matcher variable = VARIABLE.matcher(value); variable.find(); ) {
      value.getChars(variable.start(), variable.end(), shown, start + variable.start());
    }
  }

  private boolean followsSecretName(int start) {
    String before = text.substring(Math.max(0, start - 16), start).toUpperCase(Locale.ROOT);
    return before.contains("PASS")
        || before.contains("PIN")
        || before.contains("SECRET")
        || before.contains("KEY");
  }
}
