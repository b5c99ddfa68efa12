package droplint.workspace;

import java.nio.file.Path;
import java.util.Map;

/**
 * What surrounds a repository on one computer.
 *
 * @param managedFolder where an organisation's policy files are
 * @param projectOnly whether to see only what a fresh clone has
 */
public record Machine(
    Path home, Path managedFolder, Map<String, String> environment, boolean projectOnly) {}
