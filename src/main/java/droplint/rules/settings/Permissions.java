package droplint.rules.settings;

import droplint.client.permissions.PermissionRule;
import droplint.client.permissions.Verdict;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.ListLayout;
import droplint.rules.Wording;
import droplint.syntax.JsonWriter;
import droplint.syntax.Span;
import java.util.ArrayList;
import java.util.List;

/** Words and rewrites permission rules. */
final class Permissions {
  /** Commands that the client saves as rules often carry a token in one of these forms. */
  private static final List<String> BEFORE_SECRET =
      List.of(
          "=", "://", "\"", "'", " -p", " -u", "--pass", "--token", "--key", "--api", "--secret");

  private Permissions() {}

  /** "the deny rule `Read(.env)`". */
  static String name(PermissionRule rule) {
    return "the " + rule.verdict().key() + " rule " + quote(rule.text());
  }

  /** A rule's text, cut where a secret may follow unless it is a path. */
  static String quote(String text) {
    if (text.startsWith("Read(") || text.startsWith("Edit(")) {
      return Wording.quote(text);
    }
    int end = text.length();
    for (String mark : BEFORE_SECRET) {
      int at = text.indexOf(mark);
      end = at < 0 ? end : Math.min(end, at + mark.length());
    }
    return Wording.quote(end < text.length() ? text.substring(0, end) + "…" : text);
  }

  /** What a rule that never applies fails to do. */
  static String result(PermissionRule rule) {
    return switch (rule.verdict()) {
      case ALLOW -> "it allows nothing";
      case ASK -> "it never asks";
      case DENY -> "it blocks nothing";
    };
  }

  /**
   * Makes a dead rule work. That only tightens a deny or ask list, but an allow list grants more.
   */
  static Fix respell(PermissionRule rule, List<String> texts) {
    Span span = rule.span();
    List<String> literals = new ArrayList<>();
    for (String text : texts) {
      literals.add(JsonWriter.compact(text));
    }
    var edit = new Edit.Replace(span, String.join(ListLayout.separatorAfter(span), literals));
    return new Fix("respell the rule", rule.verdict() != Verdict.ALLOW, List.of(edit));
  }
}
