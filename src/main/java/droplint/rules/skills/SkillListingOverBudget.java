package droplint.rules.skills;

import droplint.client.ListingBudget;
import droplint.client.Origin;
import droplint.client.listing.OverBudget;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;

/** An entry that arrives as a bare name because the listing is full. */
final class SkillListingOverBudget extends Rule<OverBudget> {
  SkillListingOverBudget() {
    super("skill-listing-over-budget", OverBudget.class);
  }

  @Override
  protected Diagnostic describe(OverBudget cause, Wording words) {
    OverBudget.Overflow overflow = cause.overflow();
    ListingBudget budget = overflow.budget();
    String listing =
        overflow.plugin().isEmpty()
            ? "the skill listing"
            : "the skill listing with plugin " + Wording.quote(overflow.plugin()) + " alone";
    String excess =
        listing
            + " needs "
            + Wording.number(budget.wanted())
            + " columns and gets "
            + Wording.number(budget.limit());
    String losers = losers(overflow.losers());
    if (overflow.onlyOlderModels()) {
      return Diagnostic.note(
              "on a 200K model such as Sonnet 4.6, "
                  + excess
                  + ", so "
                  + losers
                  + " would be listed without a description")
          .withHelp(help(overflow))
          .inGroup("skill listings that fit the default model and not a 200K one");
    }
    Diagnostic diagnostic =
        Diagnostic.error(
                Wording.quote(cause.name())
                    + " is listed without its description, so the model cannot tell when to use it: "
                    + excess
                    + largest(overflow))
            .withLabel("needs " + Wording.count(cause.columns(), "column"))
            .withHelp(help(overflow))
            .inGroup(
                excess + ", so Claude Code drops the description of " + losers + largest(overflow));
    Origin variable = overflow.variable();
    return variable == null
        ? diagnostic
        : diagnostic.withRelated(variable, "the budget is set here");
  }

  /** Quotes only the names that are shown: each of thousands of losers asks for this. */
  private static String losers(List<String> names) {
    return Wording.list(
        new AbstractList<String>() {
          @Override
          public String get(int index) {
            return Wording.quote(names.get(index));
          }

          @Override
          public int size() {
            return names.size();
          }
        });
  }

  private static String largest(OverBudget.Overflow overflow) {
    List<String> shares = new ArrayList<>();
    for (OverBudget.Share share : overflow.largest()) {
      shares.add(Wording.quote(share.name()) + " (" + Wording.number(share.columns()) + ")");
    }
    return "; bundled skills take "
        + Wording.number(overflow.budget().bundled())
        + ", and of the others "
        + Wording.list(shares)
        + (shares.size() == 1 ? " takes" : " take")
        + " the most";
  }

  private static String help(OverBudget.Overflow overflow) {
    String setting =
        overflow.variable() != null
            ? "raise or unset `SLASH_COMMAND_TOOL_CHAR_BUDGET`"
            : overflow.plugin().isEmpty()
                ? "raise `skillListingBudgetFraction` in `.claude/settings.json`"
                : "split the plugin";
    return "free "
        + Wording.count(overflow.budget().wanted() - overflow.budget().limit(), "column")
        + " by shortening descriptions or setting `disable-model-invocation: true` where only people start a skill, or "
        + setting;
  }
}
