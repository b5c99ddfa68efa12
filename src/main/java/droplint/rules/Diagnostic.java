package droplint.rules;

import droplint.client.Origin;
import droplint.syntax.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a rule has to say about one cause.
 *
 * @param message one sentence that stands alone: what is lost and why
 * @param label a few words beside the caret
 * @param help what to do
 * @param group a headline that findings with one root cause share, so that text shows them as one
 */
public record Diagnostic(
    Severity severity,
    String message,
    String label,
    String help,
    List<Related> related,
    @Nullable Fix fix,
    String group) {
  /** Another place that explains the finding. */
  public record Related(Span span, String message) {}

  public static Diagnostic of(Severity severity, String message) {
    return new Diagnostic(severity, message, "", "", List.of(), null, "");
  }

  public static Diagnostic error(String message) {
    return of(Severity.ERROR, message);
  }

  public static Diagnostic warning(String message) {
    return of(Severity.WARNING, message);
  }

  public static Diagnostic note(String message) {
    return of(Severity.NOTE, message);
  }

  public Diagnostic withSeverity(Severity other) {
    return new Diagnostic(other, message, label, help, related, fix, group);
  }

  public Diagnostic withLabel(String text) {
    return new Diagnostic(severity, message, text, help, related, fix, group);
  }

  public Diagnostic withHelp(String text) {
    return new Diagnostic(severity, message, label, text, related, fix, group);
  }

  public Diagnostic withRelated(Span span, String text) {
    List<Related> more = new ArrayList<>(related);
    more.add(new Related(span, text));
    return new Diagnostic(severity, message, label, help, List.copyOf(more), fix, group);
  }

  /** Points at an origin if it is in a file. */
  public Diagnostic withRelated(Origin origin, String text) {
    return origin instanceof Origin.InFile file ? withRelated(file.span(), text) : this;
  }

  public Diagnostic withFix(@Nullable Fix edits) {
    return new Diagnostic(severity, message, label, help, related, edits, group);
  }

  public Diagnostic inGroup(String headline) {
    return new Diagnostic(severity, message, label, help, related, fix, headline);
  }
}
