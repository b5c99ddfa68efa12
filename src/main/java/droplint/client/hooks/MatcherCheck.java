package droplint.client.hooks;

import droplint.client.Cause;
import droplint.client.ClientData;
import droplint.client.Ledger;
import droplint.client.ToolNames;
import droplint.client.hooks.DeadFilter.Reason;
import droplint.syntax.Node;
import droplint.syntax.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the parts of a group's filter that never match, or are never applied. */
final class MatcherCheck {
  /** A matcher with more dead parts than this has one deeper fault. */
  private static final int MAX_REPORTED = 10;

  private record Flaw(GroupMatcher.Member member, Reason reason, List<String> meant) {}

  private final ClientData data;
  private final Hook hook;
  private final GroupMatcher matcher;
  private final Node.Text written;
  private final Ledger ledger;

  private MatcherCheck(ClientData data, Hook hook, Node.Text written, Ledger ledger) {
    this.data = data;
    this.hook = hook;
    this.matcher = hook.matcher;
    this.written = written;
    this.ledger = ledger;
  }

  /** Checks the group of a hook, and returns the cause if none of the group ever runs. */
  static @Nullable Cause run(ClientData data, Hook hook, Ledger ledger) {
    Node.Entry condition = hook.entry.group().entry("if");
    if (condition != null && !"".equals(condition.value().text())) {
      ledger.report(new IgnoredFilter(condition.keySpan(), hook.event(), false));
    }
    if (hook.matcher.admitsAll()
        || !(hook.entry.group().get("matcher") instanceof Node.Text text)) {
      return null;
    }
    return new MatcherCheck(data, hook, text, ledger).check();
  }

  private @Nullable Cause check() {
    Node values = data.entries("hooks.matcherValues").get(0).get(hook.event());
    if (hook.isOn(data, "unfilteredEvents")) {
      ledger.report(new IgnoredFilter(written.span(), hook.event(), true));
      return null;
    }
    if (!matcher.isValid()) {
      return report(written.span(), Reason.INVALID_EXPRESSION, written.value(), List.of(), true);
    }
    if (values != null) {
      return checkValues(ClientData.namesIn(values));
    }
    return hook.isOn(data, "toolEvents") ? checkTools() : null;
  }

  private @Nullable Cause checkValues(List<String> values) {
    String text = written.value();
    for (String value : values) {
      if (matcher.matches(value)) {
        return null;
      }
    }
    for (String value : values) {
      if (value.equalsIgnoreCase(text)) {
        Span span = Places.of(written, 0, text.length());
        return report(span, Reason.LETTER_CASE, text, List.of(value), true);
      }
    }
    return report(written.span(), Reason.NO_SUCH_VALUE, text, values, true);
  }

  private @Nullable Cause checkTools() {
    List<Flaw> flaws = new ArrayList<>();
    List<Flaw> retired = new ArrayList<>();
    for (GroupMatcher.Member member : matcher.members()) {
      Flaw flaw = flawOf(member);
      if (flaw != null) {
        (flaw.reason() == Reason.NO_SUCH_TOOL ? retired : flaws).add(flaw);
      }
    }
    boolean whole = flaws.size() + retired.size() == matcher.members().size();
    List<Flaw> reported = whole && flaws.isEmpty() ? retired : flaws;
    Cause last = null;
    for (Flaw flaw : reported.subList(0, Math.min(reported.size(), MAX_REPORTED))) {
      GroupMatcher.Member member = flaw.member();
      Span span = Places.of(written, member.start(), member.start() + member.text().length());
      last = report(span, flaw.reason(), member.text(), flaw.meant(), whole);
    }
    return whole ? last : null;
  }

  private @Nullable Flaw flawOf(GroupMatcher.Member member) {
    String text = member.text();
    Expression expression = member.expression();
    String bare =
        text.substring(text.startsWith("^") ? 1 : 0, text.length() - (text.endsWith("$") ? 1 : 0));
    if (ToolNames.isCurrent(data, bare)) {
      return null;
    }
    String rightCase = ToolNames.correctCase(data, bare);
    if (rightCase != null) {
      return matcher.matches(rightCase)
          ? null
          : new Flaw(member, Reason.LETTER_CASE, List.of(rightCase));
    }
    if (ToolNames.isRetired(data, bare) || data.names("hooks.falseToolNames").contains(bare)) {
      return expression != null && matchesAnyTool(expression)
          ? null
          : new Flaw(member, Reason.NO_SUCH_TOOL, List.of());
    }
    if (expression == null) {
      if (text.contains(" ")) {
        return new Flaw(member, Reason.FOREIGN_CHARACTER, List.of());
      }
      String server = serverAlone(text);
      return server == null ? null : new Flaw(member, Reason.SERVER_ONLY, List.of(server));
    }
    String tool = bare.substring(0, Math.max(bare.indexOf('('), 0));
    if (ToolNames.isCurrent(data, tool) && bare.endsWith(")") && !matchesAnyTool(expression)) {
      return new Flaw(member, Reason.PERMISSION_SYNTAX, List.of(tool));
    }
    if (expression.needsForeignCharacter()) {
      return new Flaw(member, Reason.FOREIGN_CHARACTER, List.of());
    }
    String glob = ToolNames.MCP_PREFIX + "*__";
    return bare.startsWith(glob)
            && bare.length() > glob.length()
            && Character.isLetter(bare.charAt(glob.length()))
        ? new Flaw(member, Reason.SERVER_GLOB, List.of())
        : null;
  }

  private boolean matchesAnyTool(Expression expression) {
    for (String tool : ToolNames.current(data)) {
      if (matcher.finds(expression, tool)) {
        return true;
      }
    }
    return false;
  }

  /** For {@code mcp__server} or {@code mcp__server__}, the former; else null. */
  static @Nullable String serverAlone(String name) {
    if (!name.startsWith(ToolNames.MCP_PREFIX)) {
      return null;
    }
    int gap = name.indexOf("__", ToolNames.MCP_PREFIX.length());
    if (gap < 0) {
      return name;
    }
    return gap + 2 == name.length() ? name.substring(0, gap) : null;
  }

  private Cause report(Span span, Reason reason, String text, List<String> meant, boolean whole) {
    var cause =
        new DeadFilter(span, hook.event(), reason, text, meant, whole, data.isNewerThanData());
    ledger.report(cause);
    return cause;
  }
}
