package droplint.client.hooks;

import droplint.client.ClientData;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A group's {@code matcher}: everything, a list of names, or a regular expression. */
final class GroupMatcher {
  private static final int MAX_LENGTH = 10_000;
  private static final int MAX_GROUPS = 200;

  /**
   * A member of a list, or a top-level branch of an expression.
   *
   * @param start its offset in the matcher
   * @param expression null in a list
   */
  record Member(String text, int start, @Nullable Expression expression) {}

  private final String text;
  private final List<Member> members = new ArrayList<>();
  private @Nullable Expression expression;
  private final Expression.Run run = new Expression.Run();
  private boolean valid = true;
  private boolean tooCostly;

  GroupMatcher(String text, ClientData data) {
    this.text = text;
    if (admitsAll()) {
      return;
    }
    if (text.length() > MAX_LENGTH || text.length() - text.replace("(", "").length() > MAX_GROUPS) {
      tooCostly = true;
    } else if (isList(text, data.text("hooks.listCharacters"))) {
      splitList();
    } else {
      parseExpression();
    }
  }

  boolean admitsAll() {
    return text.isEmpty() || text.equals("*") || text.equals(".*");
  }

  boolean isValid() {
    return valid;
  }

  /** Whether droplint gave up on it, and so takes it to match everything. */
  boolean isTooCostly() {
    return tooCostly;
  }

  List<Member> members() {
    return members;
  }

  boolean matches(String name) {
    if (admitsAll() || tooCostly) {
      return true;
    }
    if (expression != null) {
      return finds(expression, name);
    }
    for (Member member : members) {
      if (member.text().equals(name)) {
        return true;
      }
    }
    return false;
  }

  boolean finds(Expression part, String name) {
    if (tooCostly || name.length() > Expression.Run.MAX_NAME_LENGTH) {
      return true;
    }
    boolean found = run.finds(part, name);
    tooCostly = run.isExhausted();
    return found || tooCostly;
  }

  /** Whether this plainly matches whatever the other does. */
  boolean covers(GroupMatcher other) {
    if (admitsAll() || text.equals(other.text)) {
      return true;
    }
    for (Member member : other.members) {
      if (member.expression() != null || !matches(member.text())) {
        return false;
      }
    }
    return !other.members.isEmpty();
  }

  private static boolean isList(String text, String punctuation) {
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (punctuation.indexOf(c) < 0 && (c > 'z' || !Character.isLetterOrDigit(c))) {
        return false;
      }
    }
    return true;
  }

  private void splitList() {
    int start = 0;
    for (int at = 0; at <= text.length(); at++) {
      if (at == text.length() || text.charAt(at) == '|' || text.charAt(at) == ',') {
        String name = text.substring(start, at).strip();
        if (!name.isEmpty()) {
          members.add(new Member(name, text.indexOf(name, start), null));
        }
        start = at + 1;
      }
    }
  }

  private void parseExpression() {
    Expression.Choice choice = ExpressionParser.parse(text);
    expression = choice;
    valid = choice != null;
    if (choice == null) {
      return;
    }
    // The names in `^(Edit|Write)$` are alternatives just as those in `Edit|Write` are.
    boolean isGroupOfNames = text.matches("\\^?\\((\\?:)?[\\w|]++\\)\\$?");
    int from = isGroupOfNames ? Math.max(text.indexOf('('), text.indexOf(':')) + 1 : 0;
    if (isGroupOfNames) {
      choice =
          Objects.requireNonNull(ExpressionParser.parse(text.substring(from, text.indexOf(')'))));
    }
    for (int i = 0; i < choice.branches().size(); i++) {
      int start = from + choice.offsets().get(i);
      String branch = text.substring(start, from + choice.offsets().get(i + 1) - 1);
      members.add(new Member(branch, start, choice.branches().get(i)));
    }
  }
}
