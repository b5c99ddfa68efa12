package droplint.client.settings;

import droplint.client.Scope;
import droplint.syntax.Node;
import java.nio.file.Path;

/** A settings file that is in force. */
public record SettingsFile(Scope scope, Node.Mapping root) {
  public Path path() {
    return root.span().path();
  }
}
