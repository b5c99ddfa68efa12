package droplint.rules.plugins;

import droplint.client.plugins.Component;
import droplint.client.plugins.Defect;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Mismatches;
import droplint.rules.Wording;
import droplint.syntax.JsonWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Words and repairs what is wrong in a manifest or marketplace. */
final class Defects {
  private Defects() {}

  /**
   * The finding for a defect.
   *
   * @param result what Claude Code does, to follow "so Claude Code"
   */
  static Diagnostic describe(Defect defect, String result, Wording words) {
    String so = ", so Claude Code " + result;
    String file = words.path(defect.span().path());
    if (defect instanceof Defect.NotJson notJson) {
      return Diagnostic.error(
              file + " is not strict JSON (" + notJson.fault().kind().clause() + ")" + so)
          .withHelp("correct the JSON here")
          .withFix(Fix.removeTrailingCommas(notJson.fault()));
    }
    if (defect instanceof Defect.NotUtf8) {
      return Diagnostic.error(file + " is saved as UTF-16" + so)
          .withHelp("save it as UTF-8")
          .withFix(Fix.safe("save the file as UTF-8", new Edit.SaveAsUtf8(defect.span().source())));
    }
    if (defect instanceof Defect.NotAnObject other) {
      return Diagnostic.error(
              "an object is expected in " + file + ", but this is " + other.found() + so)
          .withHelp("write a `{...}` object here");
    }
    if (defect instanceof Defect.WrongShape wrong) {
      return Diagnostic.error(Mismatches.clause(wrong.mismatch()) + so)
          .withHelp(Mismatches.help(wrong.mismatch()))
          .withFix(Mismatches.unquote(wrong.mismatch()));
    }
    if (defect instanceof Defect.BadName bad) {
      String fault =
          bad.name().isEmpty()
              ? "`name` is empty"
              : "the name " + Wording.quote(bad.name()) + " has a space, `:`, `/` or `@`";
      return Diagnostic.error(fault + so).withHelp("use a name such as `my-plugin`");
    }
    if (defect instanceof Defect.NameTaken taken) {
      return Diagnostic.error("an earlier entry is also named " + Wording.quote(taken.name()) + so)
          .withRelated(taken.first(), "this one counts")
          .withHelp("rename or remove one of the entries");
    }
    if (defect instanceof Defect.UnknownSource unknown) {
      return Diagnostic.error("`source` is of no kind that can be fetched" + so)
          .withHelp(
              "write a local source as a string, `\"./path\"`; the other kinds are "
                  + String.join(", ", unknown.kinds()));
    }
    if (defect instanceof Defect.TwoManifests two) {
      return Diagnostic.error(
              "`strict` is false and the entry has `"
                  + two.key()
                  + "`, but the plugin has its own `plugin.json`"
                  + so)
          .withHelp("remove `strict`, or declare the components in one of the two files only");
    }
    return describe((Defect.BadPath) defect, so);
  }

  private static Diagnostic describe(Defect.BadPath bad, String so) {
    Component component = bad.component();
    String key = component == null ? "source" : component.key();
    String home = component == null ? "the marketplace's folder" : "the plugin's folder";
    String extension =
        component == null || component.extension().isEmpty() ? ".md" : component.extension();
    String fault =
        switch (bad.problem()) {
          case NO_LEADING_DOT -> "does not start with `./`";
          case WRONG_EXTENSION -> "is no `" + extension + "` file";
          case BACKSLASH -> "has a backslash";
          case LEAVES_ROOT -> "goes up with `..`";
          case GLOB -> "is a pattern, which is not expanded";
          case MISSING -> "does not exist in " + home;
          case SKILL_FILE -> "is a file, not a skill's folder";
        };
    String help =
        bad.corrections().isEmpty()
            ? "name each file or folder by a path that starts with `./` and stays inside " + home
            : "write " + Wording.quotedList(bad.corrections());
    // A source may be a URL with a token in it.
    String path =
        bad.path().value().contains("://") ? "the URL" : Wording.quote(bad.path().value());
    return Diagnostic.error(path + " in `" + key + "` " + fault + so)
        .withHelp(help)
        .withFix(correct(bad));
  }

  private static @Nullable Fix correct(Defect.BadPath bad) {
    List<String> literals = new ArrayList<>();
    for (String path : bad.corrections()) {
      literals.add(JsonWriter.compact(path));
    }
    String joined = String.join(", ", literals);
    String text = literals.size() == 1 || bad.isInList() ? joined : "[" + joined + "]";
    return literals.isEmpty()
        ? null
        : Fix.safe("correct the path", new Edit.Replace(bad.span(), text));
  }
}
