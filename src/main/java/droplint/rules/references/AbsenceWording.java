package droplint.rules.references;

import droplint.client.references.Absence;
import droplint.rules.Wording;
import droplint.syntax.Rewrite;
import org.jspecify.annotations.Nullable;

/** Words a path that names nothing, for imports and mentions alike. */
final class AbsenceWording {
  private AbsenceWording() {}

  /** What is wrong, to be followed by ", so" and the consequence. */
  static String fault(Absence absence, Wording words) {
    String written = Wording.quote(absence.span().text());
    String expected = words.path(absence.expected());
    String meant = words.path(absence.target());
    return written
        + switch (absence.reason()) {
          case ABSENT ->
              absence.span().text().equals("@" + words.barePath(absence.expected()))
                  ? " names no existing file"
                  : " resolves to " + expected + ", which does not exist";
          case WRONG_BASE -> " resolves to " + expected + ", not to " + meant;
          case IN_PLUGIN -> " is looked for in the project of the plugin's user, not at " + meant;
          case WRONG_CASE -> " differs from " + meant + " in letter case, which matters on Linux";
          case BACKSLASHES -> " separates its folders with backslashes";
          case PERCENT_ENCODED -> " spells a space as `%20`, which is not decoded";
          case NO_EXTENSION -> " lacks the `.md` of " + meant;
          case GLOB -> " is a pattern, and patterns are not expanded";
          case URL -> " is a URL, and URLs are not fetched";
          case DANGLING_LINK -> " names " + expected + ", a symlink that leads nowhere";
          case NOT_COMMITTED -> " names " + expected + ", which git neither tracks nor ignores";
        };
  }

  static String help(Absence absence, @Nullable Rewrite rewrite, Wording words) {
    if (rewrite != null) {
      return "write `" + rewrite.text().strip() + "`";
    }
    return switch (absence.reason()) {
      case ABSENT ->
          "correct the path or create the file; if it is only an example, put it in backticks";
      case GLOB -> "name each file";
      case URL -> "keep a copy in the repository, or drop the `@` and ask the model to fetch it";
      case DANGLING_LINK -> "repair the link, or name its target";
      case NOT_COMMITTED -> "`git add` it, or ignore it if it is personal";
      case WRONG_BASE, IN_PLUGIN, WRONG_CASE, BACKSLASHES, PERCENT_ENCODED, NO_EXTENSION ->
          "write the path that leads to " + words.path(absence.target());
    };
  }
}
