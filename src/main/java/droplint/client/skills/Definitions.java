package droplint.client.skills;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * The definitions that load, at start or on demand.
 *
 * @param preloaded the files of the skills and commands that a subagent's {@code skills} preloads
 */
public record Definitions(List<Definition> all, Set<Path> preloaded) {}
