package droplint.client;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tool names that permission rules, hook matchers and frontmatter share. Case matters. */
public final class ToolNames {
  public static final String MCP_PREFIX = "mcp__";

  private ToolNames() {}

  /** Whether the release has a built-in tool of this name in at least some sessions. */
  public static boolean isCurrent(ClientData data, String name) {
    return data.names("tools.always").contains(name)
        || data.names("tools.conditional").contains(name);
  }

  public static boolean isRetired(ClientData data, String name) {
    return data.names("tools.retired").contains(name);
  }

  /** The current name that equals this one but for letter case, or null. */
  public static @Nullable String correctCase(ClientData data, String name) {
    for (String current : current(data)) {
      if (current.equalsIgnoreCase(name)) {
        return current;
      }
    }
    return null;
  }

  public static List<String> current(ClientData data) {
    List<String> names = new ArrayList<>(data.names("tools.always"));
    names.addAll(data.names("tools.conditional"));
    return names;
  }

  /** An MCP server's or tool's name as it appears in {@code mcp__server__tool}. */
  public static String sanitise(String name) {
    char[] units = name.toCharArray();
    for (int i = 0; i < units.length; i++) {
      if (units[i] > 'z' || !(Character.isLetterOrDigit(units[i]) || units[i] == '-')) {
        units[i] = '_';
      }
    }
    return new String(units);
  }
}
