package droplint.rules;

import droplint.syntax.JsonFault;
import droplint.syntax.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Edits that remove a finding, applied together or not at all.
 *
 * @param title what it does, as an imperative phrase
 * @param safe false if it can change what is allowed or blocked
 */
public record Fix(String title, boolean safe, List<Edit> edits) {
  public static Fix safe(String title, Edit... edits) {
    return new Fix(title, true, List.of(edits));
  }

  public static Fix unsafe(String title, Edit... edits) {
    return new Fix(title, false, List.of(edits));
  }

  /** Removes the commas that keep a file from being strict JSON; null if that is not enough. */
  public static @Nullable Fix removeTrailingCommas(JsonFault fault) {
    List<Edit> edits = new ArrayList<>();
    for (Span comma : fault.trailingCommas()) {
      edits.add(new Edit.Replace(comma, ""));
    }
    return edits.isEmpty() ? null : new Fix("remove the trailing commas", true, edits);
  }
}
