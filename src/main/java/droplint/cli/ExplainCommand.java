package droplint.cli;

import droplint.report.RuleText;
import droplint.rules.Area;
import droplint.rules.RulePage;
import droplint.rules.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.cli.Option;

/** {@code lint explain}: a rule's page, or the list of rules. */
final class ExplainCommand implements Command {
  @Override
  public List<Option> options() {
    return List.of();
  }

  @Override
  public int run(Arguments arguments, Console console) {
    List<String> ids = arguments.operands();
    Set<String> known = Area.byRuleId().keySet();
    for (String id : ids) {
      if (!known.contains(id)) {
        throw new UsageException(
            "unknown rule "
                + Wording.quote(id)
                + Objects.requireNonNullElse(
                    Wording.suggestion(id, known), "; `lint explain` lists the rules"));
      }
    }
    var text = new RuleText(Colors.style(arguments, console));
    List<String> pages = new ArrayList<>();
    for (String id : ids) {
      pages.add(text.page(RulePage.of(id)));
    }
    console.out().print(ids.isEmpty() ? text.list() : String.join("\n", pages));
    return CLEAN;
  }
}
