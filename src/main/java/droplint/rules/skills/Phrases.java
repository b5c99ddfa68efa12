package droplint.rules.skills;

import droplint.client.Item;
import droplint.client.frontmatter.KeySet;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Wording;
import droplint.syntax.Rewrite;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Words and fixes that several rules of this area share. */
final class Phrases {
  private Phrases() {}

  static String noun(Item.Kind kind) {
    return kind.name().toLowerCase(Locale.ROOT);
  }

  /** What happens to a file whose frontmatter gives no keys, to follow "so". */
  static String lossOfKeys(KeySet file, List<String> keys) {
    if (file == KeySet.SUBAGENT) {
      return "Claude Code skips this subagent";
    }
    return "Claude Code ignores " + (keys.isEmpty() ? "all of it" : Wording.quotedList(keys));
  }

  /** Null if there is nothing to rewrite. */
  static @Nullable Fix fix(String title, List<Rewrite> rewrites, boolean grantsPermissions) {
    List<Edit> edits = new ArrayList<>();
    for (Rewrite rewrite : rewrites) {
      edits.add(new Edit.Replace(rewrite.span(), rewrite.text()));
    }
    return edits.isEmpty() ? null : new Fix(title, !grantsPermissions, edits);
  }
}
