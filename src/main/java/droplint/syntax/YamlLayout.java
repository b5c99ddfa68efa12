package droplint.syntax;

import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;

/** The rules of white space that Claude Code's parser enforces and SnakeYAML does not. */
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

  void checkBlockEntry(Event entry) {
    Mark start = entry.getStartMark();
    int lineStart = start.getIndex() - start.getColumn();
    if (start.getLine() > 0 && lineStart < text.length() && text.charAt(lineStart) == '\t') {
      throw YamlRejection.invalid(lineStart, TAB);
    }
  }

  void checkFlowEntry(Event entry, int indent) {
    Mark start = entry.getStartMark();
    if (start.getColumn() <= indent) {
      throw YamlRejection.invalid(start.getIndex(), UNINDENTED);
    }
  }

  void checkScalar(ScalarEvent scalar, int indent) {
    if (scalar.isPlain()) {
      return;
    }
    checkFlowEntry(scalar, indent);
    boolean isQuoted = scalar.isDQuoted() || scalar.isSQuoted();
    int end = scalar.getEndMark().getIndex();
    for (int at = scalar.getStartMark().getIndex(); at < end - 1; at++) {
      if (text.charAt(at) == '\n') {
        checkContinuation(at + 1, end, indent, isQuoted);
      }
    }
    if (isQuoted) {
      checkComment(scalar);
    }
  }

  /** A comment needs a blank between itself and a closing quote or bracket. */
  void checkComment(Event before) {
    int at = before.getEndMark().getIndex();
    if (text.startsWith("#", at)) {
      throw YamlRejection.invalid(at, "found a `#` directly after a value");
    }
  }

  private void checkContinuation(int lineStart, int end, int indent, boolean isQuoted) {
    int at = lineStart;
    while (at < end && (text.charAt(at) == ' ' || text.charAt(at) == '\t')) {
      at++;
    }
    if (at == end || Scalars.isBlank(text.charAt(at))) {
      return;
    }
    if (isQuoted && at - lineStart <= indent) {
      throw YamlRejection.invalid(at, UNINDENTED);
    }
    if (!isQuoted && text.charAt(lineStart) == '\t') {
      throw YamlRejection.invalid(lineStart, TAB);
    }
  }
}
