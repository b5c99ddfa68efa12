package droplint.syntax;

import static droplint.testing.Fuzzing.check;
import static droplint.testing.Fuzzing.checkInside;

import droplint.testing.Fuzzing;
import droplint.workspace.Source;

/** YAML, and frontmatter with its repair, in the oldest and the newest dialect. */
public final class YamlFuzzer {
  private YamlFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    Source source = Fuzzing.sourceOf(input);
    if (!source.text().startsWith(Frontmatter.FENCE)) {
      Yaml yaml = Yaml.parse(source);
      check(yaml.root() == null || yaml.fault() == null, "there is a tree or a fault, not both");
      checkOutcome(yaml.root(), yaml.fault());
    }
    boolean isNew = input.length % 2 == 0;
    var frontmatter = Frontmatter.parse(source, new Frontmatter.Dialect(isNew, isNew, isNew));
    checkInside(frontmatter.body());
    checkOutcome(frontmatter.keys(), frontmatter.fault());
    checkOutcome(null, frontmatter.firstFault());
  }

  private static void checkOutcome(Node root, Yaml.Fault fault) {
    if (fault != null) {
      checkInside(fault.span());
    }
    if (root != null) {
      checkInside(root);
      for (Node.Entry entry : root.entries()) {
        if (entry.value() instanceof Node.Text scalar) {
          checkInside(ScalarPlace.from(scalar, scalar.value().length() / 2));
          checkInside(ScalarPlace.from(scalar, scalar.value().length()));
        }
      }
    }
  }
}
