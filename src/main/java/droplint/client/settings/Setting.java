package droplint.client.settings;

import droplint.client.Origin;
import droplint.client.Scope;
import droplint.syntax.Node;

/** One file's value for a key. */
public record Setting(Node value, Scope scope) {
  public Origin origin() {
    return Origin.of(value.span());
  }
}
