package droplint.rules.instructions;

import droplint.client.instructions.ExcludeMisread;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A {@code claudeMdExcludes} entry that excludes nothing, or everything else. */
final class ClaudeMdExcludesMisread extends Rule<ExcludeMisread> {
  ClaudeMdExcludesMisread() {
    super("claude-md-excludes-misread", ExcludeMisread.class);
  }

  @Override
  protected Diagnostic describe(ExcludeMisread cause, Wording words) {
    String written = cause.written();
    String entry = Wording.quote(written) + " in `claudeMdExcludes` ";
    String anywhere = "write " + Wording.quote("**/" + written.replaceFirst("^(\\.|\\*)?/", ""));
    return switch (cause.reason()) {
      case NEGATED ->
          Diagnostic.error(entry + "excludes every other instruction file, and brings nothing back")
              .withHelp("remove it, and list only the files to exclude");
      case NOT_EXPANDED ->
          Diagnostic.error(entry + "excludes nothing, because `~` and variables are not expanded")
              .withHelp("write the absolute path, or start with `**/`");
      case RELATIVE ->
          Diagnostic.error(entry + "excludes nothing, because it is matched against absolute paths")
              .withHelp(anywhere);
      case FROM_PROJECT ->
          Diagnostic.error(entry + "excludes nothing, because `/` is the top of the disk here")
              .withHelp(anywhere);
      case FOLDER ->
          Diagnostic.error(entry + "excludes nothing, because it names a folder and not its files")
              .withHelp("write " + Wording.quote(written + (written.endsWith("/") ? "**" : "/**")));
    };
  }
}
