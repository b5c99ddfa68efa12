package droplint.workspace;

import java.nio.file.Path;

/** A file or folder that droplint could not check, and why, as a clause to follow "because". */
public record Unchecked(Path path, String reason) {}
