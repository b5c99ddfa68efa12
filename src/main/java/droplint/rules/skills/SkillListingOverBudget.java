package droplint.rules.skills;

import droplint.client.Origin;
import droplint.client.listing.OverBudget;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entry that arrives as a bare name because the listing is full. */
final class SkillListingOverBudget extends Rule<OverBudget> {
  /** The listing worded last: its losers come one after another, and may be thousands. */
  private volatile @Nullable Summary latest;

  /** What is said alike about every loser of one listing. */
  private record Summary(
      OverBudget.Overflow overflow, String excess, String losers, String largest, String help) {}

  SkillListingOverBudget() {
    super("skill-listing-over-budget", OverBudget.class);
  }

  @Override
  protected Diagnostic describe(OverBudget cause, Wording words) {
    Summary summary = summaryOf(cause.overflow());
    if (cause.overflow().onlyOlderModels()) {
      // A marketplace may have dozens of plugins, which share one line.
      return Diagnostic.note(onOlderModels(summary, Wording.quote(cause.name())))
          .withHelp(summary.help())
          .inGroup(
              cause.overflow().plugin().isEmpty()
                  ? onOlderModels(
                      summary, Wording.number(cause.overflow().losers().size()) + " of its entries")
                  : "on a 200K model such as Sonnet 4.6, these plugin skills and commands would be listed without a description");
    }
    Diagnostic diagnostic =
        Diagnostic.error(
                Wording.quote(cause.name())
                    + " is listed without its description, so the model cannot tell when to use it: "
                    + summary.excess()
                    + summary.largest())
            .withLabel("needs " + Wording.count(cause.columns(), "column"))
            .withHelp(summary.help())
            .inGroup(
                summary.excess()
                    + ", so Claude Code drops the description of "
                    + summary.losers()
                    + summary.largest());
    Origin variable = cause.overflow().variable();
    return variable == null
        ? diagnostic
        : diagnostic.withRelated(variable, "the budget is set here");
  }

  // Identity is what the losers of one listing share, and comparing by value would be slow.
  @SuppressWarnings("ReferenceEquality")
  private Summary summaryOf(OverBudget.Overflow overflow) {
    Summary summary = latest;
    if (summary == null || summary.overflow() != overflow) {
      summary =
          new Summary(
              overflow,
              excess(overflow),
              Wording.quotedList(overflow.losers()),
              largest(overflow),
              help(overflow));
      latest = summary;
    }
    return summary;
  }

  private static String onOlderModels(Summary summary, String losers) {
    return "on a 200K model such as Sonnet 4.6, "
        + summary.excess()
        + ", so "
        + losers
        + " would be listed without a description";
  }

  private static String excess(OverBudget.Overflow overflow) {
    String alone =
        overflow.plugin().isEmpty()
            ? ""
            : " with plugin " + Wording.quote(overflow.plugin()) + " alone";
    return "the skill listing"
        + alone
        + " needs "
        + Wording.number(overflow.budget().wanted())
        + " columns and gets "
        + Wording.number(overflow.budget().limit());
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
        overflow.plugin().isEmpty()
            ? "raise `skillListingBudgetFraction` in `.claude/settings.json`"
            : "split the plugin";
    return "free "
        + Wording.count(overflow.budget().wanted() - overflow.budget().limit(), "column")
        + " by shortening descriptions or setting `disable-model-invocation: true` where only people start a skill, or "
        + (overflow.variable() == null
            ? setting
            : "raise or unset `SLASH_COMMAND_TOOL_CHAR_BUDGET`");
  }
}
