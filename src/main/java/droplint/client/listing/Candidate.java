package droplint.client.listing;

import droplint.client.Item;
import droplint.client.Scope;
import droplint.client.Trigger;
import droplint.syntax.Span;
import org.jspecify.annotations.Nullable;

/**
 * A skill, command or workflow that the model may be offered.
 *
 * @param alias a second name that the listing shows, or empty
 * @param span where a finding about the whole entry goes
 * @param trigger what brings it into the listing; null if it is there from the start
 */
public record Candidate(
    Item.Kind kind,
    String name,
    String alias,
    Span span,
    EntryText text,
    Scope scope,
    @Nullable Trigger trigger) {

  /** The entry without its text. */
  String bareLine() {
    return alias.isEmpty() ? "- " + name : "- " + name + " (" + alias + ")";
  }
}
