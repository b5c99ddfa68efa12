package droplint.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One word of a shell command, with its offsets in the parsed text. */
public record ShellWord(List<Part> parts, int start, int end) {

  /** What a part of a word is. */
  public enum Kind {
    LITERAL,
    /** A parameter; the text is its name. */
    VARIABLE,
    /** A {@code ~} that stands for the home folder. */
    HOME,
    /** A command substitution; the text is its command. */
    SUBSTITUTION,
    /** An unquoted {@code *}. */
    STAR,
    /** Arithmetic, another wildcard or an array: something whose value is not worked out. */
    OPAQUE
  }

  /**
   * A stretch of a word.
   *
   * @param modifier what follows a variable's name in braces, such as {@code :-default}
   */
  public record Part(Kind kind, String text, String modifier, boolean quoted, int start, int end) {}

  /** The word's value if nothing in it is expanded, else null. */
  public @Nullable String literal() {
    if (parts.size() == 1) {
      return parts.get(0).kind() == Kind.LITERAL ? parts.get(0).text() : null;
    }
    var value = new StringBuilder();
    for (Part part : parts) {
      if (part.kind() != Kind.LITERAL) {
        return null;
      }
      value.append(part.text());
    }
    return value.toString();
  }

  /** The literal text before the first expansion. */
  public String head() {
    return parts.isEmpty() || parts.get(0).kind() != Kind.LITERAL ? "" : parts.get(0).text();
  }

  /** What follows the last slash, if that is literal; else empty. */
  public String fileName() {
    Part last = parts.isEmpty() ? null : parts.get(parts.size() - 1);
    return last == null || last.kind() != Kind.LITERAL
        ? ""
        : last.text().substring(last.text().lastIndexOf('/') + 1);
  }

  /** The variable that the word assigns, if it has the form {@code NAME=value}; else null. */
  public @Nullable String assignedName() {
    String head = head();
    int length = ShellWords.nameLength(head, 0);
    return length > 0 && head.startsWith("=", length) ? head.substring(0, length) : null;
  }

  /** The value of a word of the form {@code NAME=value}. */
  public ShellWord assignedValue() {
    Part first = parts.get(0);
    String rest = first.text().substring(first.text().indexOf('=') + 1);
    List<Part> value = new ArrayList<>(parts);
    value.set(0, new Part(Kind.LITERAL, rest, "", first.quoted(), first.start(), first.end()));
    return new ShellWord(value, start, end);
  }
}
