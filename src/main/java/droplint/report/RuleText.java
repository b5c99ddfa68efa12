package droplint.report;

import droplint.rules.Area;
import droplint.rules.Rule;
import droplint.rules.RulePage;

/** Rule pages, and the list of rules, for a terminal. */
public final class RuleText {
  private final Style style;

  public RuleText(Style style) {
    this.style = style;
  }

  /** The page's Markdown, which reads well as it is, with its headings in bold. */
  public String page(RulePage page) {
    var out = new StringBuilder();
    boolean inFence = false;
    for (String line : page.markdown().stripTrailing().split("\n", -1)) {
      inFence ^= line.startsWith("```");
      out.append(!inFence && line.startsWith("#") ? style.bold(line) : line).append('\n');
    }
    return out.toString();
  }

  public String list() {
    var out = new StringBuilder();
    for (Area area : Area.values()) {
      out.append(style.bold(area.folder())).append('\n');
      for (Rule<?> rule : area.rules()) {
        RulePage page = RulePage.of(rule.id(), area);
        out.append("  ")
            .append(rule.id())
            .append(" (")
            .append(style.of(page.severity(), page.severity().word()))
            .append(")\n      ");
        out.append(style.dim(page.summary())).append('\n');
      }
      out.append('\n');
    }
    return out + "`lint explain RULE` shows a rule's page.\n";
  }
}
