package droplint.workspace;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A pending change to one path, whose folders are resolved.
 *
 * @param movedFrom where a moved file was; that path has a change of its own, which removes it
 */
public record Change(Path path, FileState before, FileState after, @Nullable Path movedFrom) {}
