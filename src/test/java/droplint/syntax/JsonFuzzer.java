package droplint.syntax;

import static droplint.testing.Fuzzing.check;
import static droplint.testing.Fuzzing.checkInside;

import droplint.testing.Fuzzing;
import droplint.workspace.Source;
import java.util.List;

/** JSON with its diagnosis, and the object literal that opens a workflow. */
public final class JsonFuzzer {
  private JsonFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    Source source = Fuzzing.sourceOf(input);
    Json json = Json.parse(source);
    check(json.root() == null || json.fault() == null, "there is a tree or a fault, not both");
    if (json.root() != null) {
      checkInside(json.root());
      checkStrings(json.root());
    }
    if (json.fault() != null) {
      checkInside(json.fault().span());
      checkRepair(source.text(), json.fault().trailingCommas());
    }
    Node meta = ScriptMeta.parse(source);
    if (meta != null) {
      checkInside(meta);
    }
  }

  private static void checkStrings(Node node) {
    if (node instanceof Node.Text string) {
      check(
          Json.offsetOf(string, string.value().length()) == string.span().end() - 1,
          "a string's value ends at its closing quote");
    }
    node.items().forEach(JsonFuzzer::checkStrings);
    node.entries().forEach(entry -> checkStrings(entry.value()));
  }

  private static void checkRepair(String text, List<Span> trailingCommas) {
    var repaired = new StringBuilder(text);
    for (Span comma : trailingCommas) {
      check(comma.text().equals(","), "a trailing comma is a comma");
      repaired.setCharAt(comma.start(), ' ');
    }
    check(
        trailingCommas.isEmpty() || Json.parse(repaired.toString()) != null,
        "without its trailing commas the text is JSON");
  }
}
