package droplint.syntax;

import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;

/** The rules of white space and tags that Claude Code's parser enforces and SnakeYAML does not. */
final class YamlLayout {
  private static final String UNINDENTED = "found a value that continues without indentation";
  private static final String TAB = "found a tab as indentation";

  private final String text;

  YamlLayout(String text) {
    this.text = text;
  }

  /** The column of a block collection's keys or dashes. */
  int indentOf(Event start) {
    // The event begins at the collection's anchor or tag, if it has one, and ends on its first
    // line.
    Mark end = start.getEndMark();
    boolean followsDash =
        start.is(Event.ID.SequenceStart)
            && end.getColumn() > 0
            && text.charAt(end.getIndex() - 1) == '-';
    return followsDash ? end.getColumn() - 1 : end.getColumn();
  }

  /** A tab may follow indentation, but only a blank line or a comment may start with one. */
  void checkLineStarts() {
    for (int at = text.indexOf("\n\t"); at >= 0; at = text.indexOf("\n\t", at + 1)) {
      int content = afterBlanks(at + 1);
      if (content < text.length() && "\r\n#".indexOf(text.charAt(content)) < 0) {
        throw YamlRejection.invalid(at + 1, TAB);
      }
    }
  }

  void checkBlockEntry(Event entry) {
    Mark start = entry.getStartMark();
    int lineStart = start.getIndex() - start.getColumn();
    for (int at = afterBlanks(lineStart) - 1; at >= lineStart && start.getLine() > 0; at--) {
      if (text.charAt(at) == '\t') {
        throw YamlRejection.invalid(at, TAB);
      }
    }
  }

  void checkFlowEntry(Event entry, int indent) {
    Mark start = entry.getStartMark();
    if (start.getColumn() <= indent) {
      throw YamlRejection.invalid(start.getIndex(), UNINDENTED);
    }
  }

  /** A tag's name starts with a letter, a digit or a hyphen, so {@code !*.py} is no tag. */
  void checkTag(Event node) {
    int at = node.getStartMark().getIndex();
    if (text.startsWith("!", at) && at + 1 < text.length()) {
      char first = text.charAt(at + 1);
      if (!Character.isLetterOrDigit(first)
          && !Scalars.isBlank(first)
          && "-!<".indexOf(first) < 0) {
        throw YamlRejection.invalid(at, "found a `!` that starts no valid tag");
      }
    }
  }

  void checkScalar(ScalarEvent scalar, int indent) {
    if (scalar.isPlain()) {
      return;
    }
    checkFlowEntry(scalar, indent);
    if (!scalar.isDQuoted() && !scalar.isSQuoted()) {
      return;
    }
    int end = scalar.getEndMark().getIndex();
    for (int at = scalar.getStartMark().getIndex(); at < end - 1; at++) {
      if (text.charAt(at) == '\n') {
        checkContinuation(at + 1, indent);
      }
    }
    checkComment(scalar);
  }

  /** A comment needs a blank between itself and a closing quote or bracket. */
  void checkComment(Event before) {
    int at = before.getEndMark().getIndex();
    if (text.startsWith("#", at)) {
      throw YamlRejection.invalid(at, "found a `#` directly after a value");
    }
  }

  private void checkContinuation(int lineStart, int indent) {
    int content = afterBlanks(lineStart);
    if (content - lineStart <= indent && !Scalars.isBlank(text.charAt(content))) {
      throw YamlRejection.invalid(content, UNINDENTED);
    }
  }

  private int afterBlanks(int from) {
    int at = from;
    while (at < text.length() && (text.charAt(at) == ' ' || text.charAt(at) == '\t')) {
      at++;
    }
    return at;
  }
}
