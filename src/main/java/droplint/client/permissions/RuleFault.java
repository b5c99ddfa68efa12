package droplint.client.permissions;

import droplint.client.Cause;
import droplint.client.Origin;
import droplint.syntax.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A permission rule that does not do what it says. */
public sealed interface RuleFault extends Cause {
  PermissionRule rule();

  @Override
  default Span span() {
    return rule().span();
  }

  /**
   * The client skips the rule.
   *
   * @param correction the rule with its letter case and white space put right, if that is enough
   */
  record Malformed(@Override PermissionRule rule, Form form, @Nullable String correction)
      implements RuleFault {}

  /** The forms that the client skips. */
  enum Form {
    NOT_A_STRING,
    EMPTY,
    UNBALANCED,
    LOWER_CASE,
    EMPTY_PARENTHESES,
    EMPTY_PREFIX,
    PREFIX_ON_PATH,
    WEB_FETCH_WITHOUT_DOMAIN,
    WEB_SEARCH_WILDCARD,
    MCP_PARENTHESES,
    WILDCARD_IN_ALLOW
  }

  /**
   * The rule names no tool.
   *
   * @param meant the name that was probably meant
   * @param mayBeNewer whether the release is newer than the list of tools
   */
  record ToolUnknown(
      @Override PermissionRule rule, Naming naming, @Nullable String meant, boolean mayBeNewer)
      implements RuleFault {}

  /** How a name misses. */
  enum Naming {
    UNKNOWN,
    RETIRED,
    MCP_NOT_SANITISED,
    MCP_LETTER_CASE,
    MCP_INCOMPLETE
  }

  /**
   * A path on a tool whose paths are never consulted.
   *
   * @param governing the tool whose path rules count for it
   * @param worksThere whether the pattern needs no other change
   */
  record PathToolIgnored(@Override PermissionRule rule, String governing, boolean worksThere)
      implements RuleFault {}

  /**
   * A path pattern that matches none of the files that it is meant for.
   *
   * @param corrections the patterns that do; empty if they are not certain
   */
  record PathNeverMatches(
      @Override PermissionRule rule, PathMistake mistake, List<String> corrections)
      implements RuleFault {}

  /** What gitignore patterns lack. */
  enum PathMistake {
    SURROUNDED,
    PARAMETER,
    VARIABLE,
    BRACES,
    LIST,
    PARENT_FOLDER,
    BACKSLASH,
    SINGLE_SLASH
  }

  /**
   * A Bash pattern that matches none of the commands that it is meant for.
   *
   * @param meant the pattern that probably does
   */
  record CommandNeverMatches(@Override PermissionRule rule, CommandMistake mistake, String meant)
      implements RuleFault {}

  /** How a command pattern misses. */
  enum CommandMistake {
    STAR_IN_PREFIX,
    SPACE_BEFORE_PREFIX_MARK,
    COLON_AFTER_PROGRAM,
    PARAMETER
  }

  /** An allow rule that a deny or ask rule covers whole. */
  record AllowShadowed(@Override PermissionRule rule, PermissionRule by) implements RuleFault {
    @Override
    public List<Origin> origins() {
      return List.of(Origin.of(by.span()));
    }
  }
}
