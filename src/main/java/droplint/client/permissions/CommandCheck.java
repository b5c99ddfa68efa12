package droplint.client.permissions;

import static droplint.client.permissions.RuleSyntax.PREFIX_MARK;

import droplint.client.ClientData;
import droplint.client.permissions.RuleFault.CommandMistake;
import org.jspecify.annotations.Nullable;

/** Finds the Bash patterns that are accepted and miss the commands that they are meant for. */
final class CommandCheck {
  private static final String COMMAND_PARAMETER = "command:";

  private CommandCheck() {}

  static RuleFault.@Nullable CommandNeverMatches check(
      ClientData data, PermissionRule rule, String pattern) {
    boolean isPrefix = pattern.endsWith(PREFIX_MARK);
    String body =
        isPrefix ? pattern.substring(0, pattern.length() - PREFIX_MARK.length()) : pattern;
    if (body.startsWith(COMMAND_PARAMETER)) {
      String meant = pattern.substring(COMMAND_PARAMETER.length()).strip();
      return new RuleFault.CommandNeverMatches(rule, CommandMistake.PARAMETER, meant);
    }
    int colon = colonAfterProgram(body);
    if (colon >= 0 && !data.names("tools.bashParameters").contains(body.substring(0, colon))) {
      String meant = body.substring(0, colon) + " " + body.substring(colon + 1).strip();
      return new RuleFault.CommandNeverMatches(
          rule, CommandMistake.COLON_AFTER_PROGRAM, isPrefix ? withWildcard(meant) : meant);
    }
    if (isPrefix && body.contains("*")) {
      return new RuleFault.CommandNeverMatches(
          rule, CommandMistake.STAR_IN_PREFIX, withWildcard(body));
    }
    return isPrefix && body.endsWith(" ")
        ? new RuleFault.CommandNeverMatches(
            rule, CommandMistake.SPACE_BEFORE_PREFIX_MARK, withWildcard(body))
        : null;
  }

  /** The colon of a first word such as {@code git:} or {@code git:*} that more text follows. */
  private static int colonAfterProgram(String body) {
    int colon = body.indexOf(':');
    int space = body.indexOf(' ');
    // One letter is a Windows drive, and none is the shell's own `:` command.
    boolean isInProgram = colon > 1 && (space < 0 || colon < space);
    return isInProgram
            && (body.startsWith(": ", colon)
                || (body.startsWith(PREFIX_MARK, colon)
                    && body.length() > colon + PREFIX_MARK.length()))
        ? colon
        : -1;
  }

  private static String withWildcard(String prefix) {
    String command = prefix.strip();
    return command.endsWith("*") ? command : command + " *";
  }
}
