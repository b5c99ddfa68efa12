package droplint.client.hooks;

import droplint.syntax.Json;
import droplint.syntax.Node;
import droplint.syntax.ScalarPlace;
import droplint.syntax.Span;
import droplint.workspace.PathText;

/** Leads from offsets in a string's value to its written form, in JSON or YAML. */
final class Places {
  private Places() {}

  static Span of(Node.Text string, int from, int to) {
    Span written = string.span();
    if (PathText.name(written.path()).endsWith(".json")) {
      return new Span(written.source(), Json.offsetOf(string, from), Json.offsetOf(string, to));
    }
    int start = ScalarPlace.from(string, from).start();
    var padded = new Span(written.source(), start, ScalarPlace.from(string, to).start());
    return padded.slice(0, padded.text().stripTrailing().length());
  }
}
