package droplint.client.frontmatter;

import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.syntax.Unicode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One name in a list of tools or skills, with its place. */
public record Word(String text, Span span) {
  /** Reads a list or a string; each string is split at commas and spaces outside parentheses. */
  public static List<Word> listIn(@Nullable Node value) {
    List<Word> words = new ArrayList<>();
    if (value != null) {
      split(value, words);
      for (Node item : value.items()) {
        split(item, words);
      }
    }
    return words;
  }

  /** The name without any {@code (specifier)}. */
  public String name() {
    int parenthesis = text.indexOf('(');
    return parenthesis > 0 ? text.substring(0, parenthesis) : text;
  }

  private static void split(Node node, List<Word> words) {
    String value = Objects.requireNonNullElse(node.text(), "");
    String written = value.isEmpty() ? "" : node.span().text();
    int searched = 0;
    int start = 0;
    boolean inParentheses = false;
    for (int at = 0; at <= value.length(); at++) {
      char c = at < value.length() ? value.charAt(at) : ',';
      inParentheses = c == '(' || (inParentheses && c != ')' && at < value.length());
      if (inParentheses || (c != ',' && c != ' ')) {
        continue;
      }
      String word = Unicode.trim(value.substring(start, at));
      start = at + 1;
      if (!word.isEmpty()) {
        int found = written.indexOf(word, searched);
        searched = found < 0 ? written.length() : found + word.length();
        words.add(new Word(word, found < 0 ? node.span() : node.span().slice(found, searched)));
      }
    }
  }
}
