package droplint.client.instructions;

import java.nio.file.Path;
import java.util.Set;

/**
 * What other areas need to know of the instruction files.
 *
 * @param loadedFiles the real paths of those that load at start, imports included
 * @param switchedOff whether safe or simple mode was reported for a project file
 */
public record Instructions(Set<Path> loadedFiles, boolean switchedOff) {}
