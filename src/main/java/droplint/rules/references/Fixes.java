package droplint.rules.references;

import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.syntax.Rewrite;
import org.jspecify.annotations.Nullable;

/** Turns the model's rewrites into fixes. */
final class Fixes {
  private Fixes() {}

  static @Nullable Fix of(String title, @Nullable Rewrite rewrite) {
    return rewrite == null
        ? null
        : Fix.safe(title, new Edit.Replace(rewrite.span(), rewrite.text()));
  }
}
