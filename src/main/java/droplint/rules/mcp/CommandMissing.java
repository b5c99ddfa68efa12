package droplint.rules.mcp;

import droplint.client.mcp.MissingCommand;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.syntax.JsonWriter;
import droplint.syntax.Node;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A server whose command or script cannot be started. */
final class CommandMissing extends Rule<MissingCommand> {
  CommandMissing() {
    super("mcp-command-missing", MissingCommand.class);
  }

  @Override
  protected Diagnostic describe(MissingCommand cause, Wording words) {
    String fails = "MCP server " + Wording.quote(cause.server().name()) + " does not start: ";
    String path = quotedStart(cause.word().value());
    return switch (cause.reason()) {
      case HOLDS_ARGUMENTS ->
          Diagnostic.warning(
                  fails
                      + "no shell splits the command "
                      + path
                      + ", so Claude Code looks for a program with white space in its name")
              .withHelp("keep only the program in `command`, and put the rest in `args`")
              .withFix(split(cause));
      case TILDE ->
          Diagnostic.warning(fails + "no shell expands the `~` of " + path)
              .withHelp("write `${HOME}` for `~`")
              .withFix(replaceStart(cause, "~/", "${HOME}/"));
      case ABSENT ->
          Diagnostic.warning(fails + "there is no file " + path)
              .withHelp(
                  "correct the path, or build the file; a path starts where the session does");
      case BESIDE_CONFIG ->
          Diagnostic.warning(
                  fails
                      + path
                      + " is looked for in the folder where the session starts, not beside "
                      + words.path(cause.span().path()))
              .withHelp("start Claude Code beside that file, or use an absolute path");
      case NOT_BUILT ->
          Diagnostic.note(fails + path + " is ignored by git and is not in this checkout")
              .withHelp("build it before starting Claude Code");
      case IN_PLUGIN ->
          Diagnostic.warning(
                  fails + path + " is looked for in the user's project, not in the plugin")
              .withHelp("start the path with `${CLAUDE_PLUGIN_ROOT}/`");
      case NOT_EXECUTABLE ->
          Diagnostic.warning(fails + path + " is not executable")
              .withHelp("run `chmod +x` on it, or make it the argument of its interpreter");
    };
  }

  /** Only the first word is shown, and of an assignment only its name: the rest may be secret. */
  private static String quotedStart(String command) {
    String text = command.strip();
    for (int at = 0; at < text.length(); at++) {
      if (Character.isWhitespace(text.charAt(at)) || text.charAt(at) == '=') {
        return Wording.quote(text.substring(0, at + 1) + "…");
      }
    }
    return Wording.quote(text);
  }

  private static @Nullable Fix replaceStart(MissingCommand cause, String start, String with) {
    return cause.span().text().startsWith(start, 1)
        ? Fix.safe(
            "write `" + with + "` for `" + start + "`",
            new Edit.Replace(cause.span().slice(1, 1 + start.length()), with))
        : null;
  }

  private static @Nullable Fix split(MissingCommand cause) {
    List<String> words = cause.words();
    if (words.isEmpty()) {
      return null;
    }
    String title = "move the arguments to `args`";
    String program = JsonWriter.compact(words.get(0));
    var rest = new StringJoiner(", ");
    for (String word : words.subList(1, words.size())) {
      rest.add(JsonWriter.compact(word));
    }
    Node arguments = cause.server().config().get("args");
    if (words.size() == 1) {
      return Fix.safe("trim the command", new Edit.Replace(cause.span(), program));
    }
    if (arguments == null) {
      return Fix.safe(
          title, new Edit.Replace(cause.span(), program + ", \"args\": [" + rest + "]"));
    }
    Edit prepend =
        arguments.items().isEmpty()
            ? new Edit.Replace(arguments.span(), "[" + rest + "]")
            : new Edit.Replace(arguments.items().get(0).span().atStart(), rest + ", ");
    return Fix.safe(title, new Edit.Replace(cause.span(), program), prepend);
  }
}
