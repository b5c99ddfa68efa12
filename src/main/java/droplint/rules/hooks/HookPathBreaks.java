package droplint.rules.hooks;

import droplint.client.hooks.FragilePath;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Rule;
import droplint.rules.Severity;
import droplint.rules.Wording;
import droplint.syntax.Node;
import droplint.syntax.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A path in a hook's command that works only in some folders. */
final class HookPathBreaks extends Rule<FragilePath> {
  HookPathBreaks() {
    super("hook-path-breaks", FragilePath.class);
  }

  @Override
  protected Diagnostic describe(FragilePath cause, Wording words) {
    String variable = "$" + cause.variable();
    String message =
        switch (cause.reason()) {
          case RELATIVE ->
              "the script's path is relative, so the hook fails once the session has moved to another folder with `cd`";
          case RELATIVE_TO_PLUGIN ->
              "the script's path is relative and hooks start in the user's project, so the plugin's own file is not found";
          case UNQUOTED ->
              "`"
                  + variable
                  + "` is not quoted, so the hook fails "
                  + (cause.likely()
                      ? "here, where the folder's path has a space"
                      : "in any folder whose path has a space");
        };
    return Diagnostic.of(cause.likely() ? Severity.WARNING : Severity.NOTE, message)
        .withHelp(
            cause.reason() == FragilePath.Reason.UNQUOTED
                ? "write `\"" + variable + "\"`"
                : "start the path with `\"${" + cause.variable() + "}\"/`")
        .withFix(fix(cause))
        .inGroup(message);
  }

  private static @Nullable Fix fix(FragilePath cause) {
    Node.Text command = cause.command();
    if (command == null) {
      return null;
    }
    boolean quotes = cause.reason() == FragilePath.Reason.UNQUOTED;
    Span string = command.span();
    String quote =
        string.text().startsWith("\"") && !command.value().startsWith(string.text())
            ? "\\\""
            : "\"";
    List<Edit> edits = new ArrayList<>();
    for (Span place : cause.places()) {
      String text =
          quotes ? quote + place.text() + quote : quote + "$" + cause.variable() + quote + "/";
      if (place.start() == string.start()) {
        // A plain YAML string that starts with a quote would end at the next.
        if (string.text().contains("'") || cause.places().size() > 1) {
          return null;
        }
        String rest = string.text().substring(place.text().length());
        edits.add(new Edit.Replace(string, "'" + text + rest + "'"));
      } else {
        edits.add(new Edit.Replace(place, text));
      }
    }
    return new Fix(
        quotes ? "quote the variable" : "start the path at `$" + cause.variable() + "`",
        true,
        edits);
  }
}
