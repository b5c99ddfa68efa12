package droplint.client.skills;

import droplint.client.Cause;
import droplint.client.Item;
import droplint.client.Ledger;
import droplint.client.Origin;
import droplint.client.Scope;
import droplint.syntax.Span;
import droplint.workspace.PathText;
import java.nio.file.Path;
import java.util.List;

/** A definition loses its name to another file. */
public record Shadowed(@Override Span span, Definition loser, Definition winner) implements Cause {
  @Override
  public List<Origin> origins() {
    return List.of(Origin.of(Span.of(winner.source().path())));
  }

  /**
   * Records the loser. It is a finding only if the loser is the project's or a plugin's own, and
   * the winner is no override from a package further down.
   */
  static void record(
      Item.Kind kind, Span span, Definition loser, Definition winner, Ledger ledger) {
    Path path = loser.source().path();
    boolean isOverride =
        winner.scope() == Scope.PROJECT && !path.startsWith(configFolderOf(winner.source().path()));
    if (loser.scope() == Scope.PLUGIN || (loser.scope() == Scope.PROJECT && !isOverride)) {
      ledger.lose(kind, loser.name(), path, new Shadowed(span, loser, winner));
    } else {
      ledger.add(
          Item.withheld(
              kind, loser.name(), path, "a " + winner.scope().word() + " file has the same name"));
    }
  }

  private static Path configFolderOf(Path file) {
    Path folder = file;
    while (folder.getParent() != null && !PathText.name(folder).equals(ConfigFolder.NAME)) {
      folder = PathText.folderOf(folder);
    }
    return folder;
  }
}
