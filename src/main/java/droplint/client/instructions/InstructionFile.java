package droplint.client.instructions;

import droplint.client.Scope;
import java.nio.file.Path;

/**
 * A file, or a dangling link, with an instruction file's name and place.
 *
 * @param folder the folder that it speaks for; the start folder for user and managed files
 * @param nested whether that folder is below the start folder
 */
public record InstructionFile(Path path, Role role, Scope scope, Path folder, boolean nested) {
  /** What the name and place make a file. */
  public enum Role {
    CLAUDE,
    RULE,
    AGENTS
  }

  boolean isInProject() {
    return scope == Scope.PROJECT || scope == Scope.LOCAL;
  }
}
