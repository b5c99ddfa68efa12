package droplint.client.permissions;

import static droplint.client.permissions.RuleSyntax.PREFIX_MARK;

import droplint.client.Launch;
import droplint.syntax.IgnorePatterns;
import java.util.List;

/** Decides whether one rule certainly matches everything that another does. */
final class Coverage {
  private final Launch launch;

  Coverage(Launch launch) {
    this.launch = launch;
  }

  /** Takes whether any rule makes an exception with {@code !}, which patterns may then rely on. */
  boolean covers(PermissionRule broad, PermissionRule narrow, boolean hasExceptions) {
    String pattern = broad.pattern();
    String inner = narrow.pattern();
    if (pattern == null) {
      return coversTool(broad, narrow.tool());
    }
    if (inner == null || !broad.tool().equals(narrow.tool())) {
      return false;
    }
    if (launch.data().names("tools.takePath").contains(broad.tool())) {
      return !hasExceptions && coversPath(broad, narrow);
    }
    return pattern.equals(inner) || (broad.tool().equals("Bash") && coversCommand(pattern, inner));
  }

  /** Compares the patterns alone, by matching the narrow one as if it were a path. */
  boolean coversPath(PermissionRule broad, PermissionRule narrow) {
    String pattern = broad.pattern();
    String inner = narrow.pattern();
    if (pattern == null || inner == null) {
      return false;
    }
    var outer = PathPattern.of(launch, broad, pattern);
    var within = PathPattern.of(launch, narrow, inner);
    if (!outer.base().equals(within.base())) {
      return false;
    }
    String path = within.line().substring(within.line().startsWith("/") ? 1 : 0);
    return pattern.equals(inner) || IgnorePatterns.of(List.of(outer.line())).matches(path);
  }

  private static boolean coversTool(PermissionRule broad, String tool) {
    String name = broad.tool();
    if (name.endsWith("*")) {
      return tool.startsWith(name.substring(0, name.length() - 1));
    }
    boolean isWholeServer = broad.isMcp() && RuleSyntax.endOfMcpServer(name) == name.length();
    return tool.equals(name) || (isWholeServer && tool.startsWith(name + "__"));
  }

  private static boolean coversCommand(String pattern, String inner) {
    String broad = withSpaceWildcard(pattern);
    String narrow = withSpaceWildcard(inner);
    if (!broad.endsWith("*")) {
      return false;
    }
    String prefix = broad.substring(0, broad.length() - 1);
    return narrow.startsWith(prefix) || (narrow + " ").equals(prefix);
  }

  /** {@code x:*} and {@code x *} are the same pattern. */
  private static String withSpaceWildcard(String pattern) {
    return pattern.endsWith(PREFIX_MARK)
        ? pattern.substring(0, pattern.length() - PREFIX_MARK.length()) + " *"
        : pattern;
  }
}
