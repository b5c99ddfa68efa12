package droplint.syntax;

import java.util.Collection;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Finds the name that a misspelt one was meant to be. */
public final class Spelling {
  private Spelling() {}

  /** A name without its letter case, {@code _} and {@code -}. */
  public static String fold(String name) {
    return name.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "");
  }

  /** The first of the closest names within {@code maxEdits} after {@link #fold}, or null. */
  public static @Nullable String nearest(String written, Collection<String> names, int maxEdits) {
    var distance = new LevenshteinDistance(maxEdits);
    String folded = fold(written);
    String nearest = null;
    int fewest = Integer.MAX_VALUE;
    for (String name : names) {
      int edits = distance.apply(folded, fold(name));
      if (edits >= 0 && edits < fewest) {
        nearest = name;
        fewest = edits;
      }
    }
    return nearest;
  }
}
