package droplint.rules.instructions;

import droplint.client.instructions.ScopeIgnored;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.syntax.Rewrite;
import java.util.ArrayList;
import java.util.List;

/** A file that asks for a scope and loads without one. */
final class RuleScopeIgnored extends Rule<ScopeIgnored> {
  RuleScopeIgnored() {
    super("rule-scope-ignored", ScopeIgnored.class);
  }

  @Override
  protected Diagnostic describe(ScopeIgnored cause, Wording words) {
    String key = Wording.quote(cause.key());
    Diagnostic loss =
        switch (cause.reason()) {
          case NOT_A_RULE ->
              ignored(key + " counts only in rules", "move the text to a file in `.claude/rules`");
          case OTHER_KEY ->
              ignored("Claude Code reads `paths`, not " + key, "rename the key to `paths`")
                  .inGroup("rules with " + key + " in place of `paths` apply to every file");
          case NESTED_KEY ->
              ignored(key + " is nested under another key", "make `paths` a top-level key");
          case NOT_A_LIST ->
              ignored("`paths` holds a mapping, not globs", "write a list of quoted globs");
          case INVALID_YAML ->
              ignored(
                  "the frontmatter is not valid YAML and " + key + " is lost with it",
                  "quote each glob and any value with special characters, one list item a line");
          case CLOSED_EARLY ->
              ignored(
                  "`---` ends the frontmatter before " + key,
                  "reword the value without three dashes in a row");
          case NOT_FIRST ->
              ignored(
                  "the frontmatter with " + key + " is not at the very start of the file",
                  "move it to line 1");
          case TOO_LONG ->
              ignored(
                  "the frontmatter with " + key + " is too long for Claude Code to parse",
                  "move the long values into the rule's text");
          case NOT_RECOGNISED ->
              ignored(
                  "the block with " + key + " is not recognised as frontmatter",
                  "put a line of exactly `---` above and below it, and save without a byte order mark");
        };
    List<Edit> edits = new ArrayList<>();
    for (Rewrite rewrite : cause.repair()) {
      edits.add(new Edit.Replace(rewrite.span(), rewrite.text()));
    }
    return loss.withFix(edits.isEmpty() ? null : new Fix("restore the rule's scope", true, edits));
  }

  private static Diagnostic ignored(String fault, String help) {
    return Diagnostic.warning(fault + ", so these instructions load whatever files are touched")
        .withHelp(help);
  }
}
