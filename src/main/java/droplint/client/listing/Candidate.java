package droplint.client.listing;

import droplint.client.Item;
import droplint.client.Scope;
import droplint.client.Trigger;
import droplint.syntax.Span;
import java.nio.file.Path;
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

  /** Whether it is the second form of a package's skill; the first has its faults. */
  boolean isSecondForm() {
    return trigger instanceof PackageTrigger nested && nested.withNamesake();
  }

  /** The package below the start folder that it belongs to, if any. */
  @Nullable Path packageFolder() {
    return trigger instanceof PackageTrigger nested ? nested.folder() : null;
  }

  /** The name without its package's prefix, by which it is sorted and overridden. */
  String plainName() {
    return packageFolder() == null ? name : name.substring(name.lastIndexOf(':') + 1);
  }

  /** The entry without its text. */
  String bareLine() {
    return alias.isEmpty() ? "- " + name : "- " + name + " (" + alias + ")";
  }
}
