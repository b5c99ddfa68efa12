package droplint.engine;

import droplint.client.Crash;
import droplint.client.Survey;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * What one check of one start found.
 *
 * @param filesRead the repository's files that were looked at
 */
public record Result(
    List<Finding> findings, Survey survey, Set<Path> filesRead, List<Crash> crashes) {}
