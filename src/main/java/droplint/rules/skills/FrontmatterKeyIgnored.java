package droplint.rules.skills;

import droplint.client.frontmatter.KeyIgnored;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Rule;
import droplint.rules.Severity;
import droplint.rules.Wording;
import droplint.syntax.Spelling;
import java.util.List;

/** A key that looks like one the client reads. */
final class FrontmatterKeyIgnored extends Rule<KeyIgnored> {
  FrontmatterKeyIgnored() {
    super("frontmatter-key-ignored", KeyIgnored.class);
  }

  @Override
  protected Diagnostic describe(KeyIgnored cause, Wording words) {
    String written = Wording.quote(cause.written());
    return switch (cause.reason()) {
      case MISSPELT -> misspelt(cause);
      case RUNS_ON ->
          Diagnostic.error(
                  "`"
                      + cause.meant()
                      + "` is not followed by a plain colon and a plain space, so Claude Code takes "
                      + written
                      + " for an unknown key")
              .withHelp("write `" + cause.meant() + ": ` and put the value in double quotes");
      case BESIDE_DESCRIPTION ->
          Diagnostic.error(
                  "Claude Code ignores "
                      + written
                      + " in a subagent, so the model never sees this text")
              .withHelp("move the text into `description`")
              .inGroup("Claude Code ignores " + written + " in subagents");
      case FORK_MISSPELT ->
          Diagnostic.error(
                  "`context` is "
                      + written
                      + ", not `fork`, so Claude Code runs this in the main conversation")
              .withHelp("write `fork` in lower case")
              .withFix(Fix.safe("write `fork`", new Edit.Replace(cause.span(), cause.meant())));
      case AGENT_WITHOUT_FORK ->
          Diagnostic.error(
                  "`agent` counts only with `context: fork`, so Claude Code runs this in the main conversation and not in "
                      + written)
              .withHelp("add `context: fork`, or remove `agent`")
              .inGroup("`agent` counts only with `context: fork`");
    };
  }

  private static Diagnostic misspelt(KeyIgnored cause) {
    String meant = Wording.quote(cause.meant());
    String fault =
        "Claude Code ignores "
            + Wording.quote(cause.written())
            + " in "
            + (cause.file().isSubagent() ? "a subagent" : "a skill or command")
            + ", where it reads "
            + meant;
    String message =
        fault
            + (cause.isDefault()
                ? "; this value is the default anyway"
                : consequence(cause.meant()));
    // In a skill `tools` is often meant to restrict, and `allowed-tools` would approve instead.
    boolean wouldGrant =
        Spelling.fold(cause.written()).equals("tools") && !cause.file().isSubagent();
    Edit rename = new Edit.Replace(cause.span(), cause.meant());
    return Diagnostic.of(cause.isDefault() ? Severity.NOTE : Severity.ERROR, message)
        .withHelp(
            wouldGrant
                ? "write `allowed-tools` to approve these tools, `disallowed-tools` to ban others, or remove the key"
                : "rename the key to " + meant)
        .withFix(
            wouldGrant || cause.isDefault()
                ? null
                : new Fix(
                    "rename the key to " + meant, !cause.grantsPermissions(), List.of(rename)))
        .inGroup(message);
  }

  private static String consequence(String meant) {
    return switch (meant) {
      case "tools" -> ", so the subagent gets every tool";
      case "allowed-tools" -> ", so no tool is approved or restricted";
      case "disallowed-tools", "disallowedTools" -> ", so these tools stay available";
      case "description", "when_to_use" -> ", so the model never sees this text";
      case "disable-model-invocation" -> ", so the model can still start it";
      default -> "";
    };
  }
}
