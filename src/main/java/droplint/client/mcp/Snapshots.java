package droplint.client.mcp;

import droplint.client.Launch;
import droplint.syntax.Json;
import droplint.syntax.JsonFault;
import droplint.syntax.Node;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Finds and reads the files in which servers' tools are saved. */
public final class Snapshots {
  /** The key that marks the snapshot of a server that is written here, and need not be declared. */
  public static final String STANDALONE = "standalone";

  private static final String EXTENSION = ".json";
  private static final String UNSAFE_IN_NAMES = "/\\:*?\"<>|%";

  private Snapshots() {}

  public static Path folder(Launch launch) {
    return launch.repository().root().resolve("mcp-tools");
  }

  /**
   * A server's snapshot, which need not exist; null if this system cannot spell its name. Whatever
   * could lead out of the folder, or is illegal on some system, is percent-encoded.
   */
  public static @Nullable Path fileOf(Launch launch, String server) {
    var name = new StringBuilder();
    for (int at = 0; at < server.length(); at++) {
      char c = server.charAt(at);
      if (c < ' ' || UNSAFE_IN_NAMES.indexOf(c) >= 0 || (at == 0 && c == '.')) {
        name.append('%').append(HexFormat.of().withUpperCase().toHexDigits((byte) c));
      } else {
        name.append(c);
      }
    }
    return launch.workspace().resolve(folder(launch), name + EXTENSION);
  }

  /** The server that a snapshot is named after; null if the file is no snapshot. */
  static @Nullable String serverOf(Path file) {
    String name = PathText.name(file);
    return name.endsWith(EXTENSION) ? name.substring(0, name.length() - EXTENSION.length()) : null;
  }

  /** Reads a file that should hold tools. If it does not, the user is told. */
  static @Nullable ToolList read(Launch launch, Path file) {
    Source source = launch.workspace().read(file);
    if (source == null) {
      return null;
    }
    Json json = launch.documents().json(source);
    Node root = json.root();
    ToolList list = root == null ? null : ToolList.in(root);
    if (list == null) {
      JsonFault fault = json.fault();
      launch
          .workspace()
          .giveUp(
              file,
              fault == null
                  ? "it has no `tools` list, which a snapshot of an MCP server needs"
                  : "it is not JSON: on line " + fault.span().line() + " " + fault.kind().clause());
    }
    return list;
  }

  /**
   * Reads a file of the snapshot folder that no server claims. A project may use that folder name
   * for source code, so a file such as {@code package.json} is passed over.
   */
  static @Nullable ToolList readIfSnapshot(Launch launch, Path file) {
    Source source = launch.workspace().read(file);
    boolean speaksOfTools =
        source != null
            && (source.text().contains("\"tools\"")
                || source.text().contains("\"instructions\"")
                || source.text().contains("\"inputSchema\""));
    return speaksOfTools ? read(launch, file) : null;
  }

  /** Reads a file that may be anything. Only one that speaks of tools is held to being JSON. */
  static @Nullable ToolList readIfTools(Launch launch, Path file) {
    Workspace workspace = launch.workspace();
    String name = PathText.name(file);
    boolean mayBeJson =
        name.endsWith(EXTENSION)
            || name.endsWith(".snap")
            || name.endsWith(".txt")
            || !name.contains(".");
    Source source =
        mayBeJson && workspace.isFile(file) && workspace.size(file) <= Workspace.MAX_FILE_BYTES
            ? workspace.read(file)
            : null;
    if (source == null || !source.text().contains("\"inputSchema\"")) {
      return null;
    }
    Node root = launch.documents().json(source).root();
    if (root == null) {
      return source.text().contains("\"tools\"") ? read(launch, file) : null;
    }
    ToolList list = ToolList.in(root);
    return list != null && list.isCertain() ? list : null;
  }
}
