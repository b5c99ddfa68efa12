package droplint.client.permissions;

import static droplint.testing.Fuzzing.check;

import droplint.client.ClientData;
import droplint.client.Scope;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.testing.Fuzzing;
import java.nio.file.Path;

/** A permission rule's form, and the correction of one that the client skips. */
public final class PermissionFuzzer {
  private static final ClientData DATA = new ClientData(ClientData.newestRelease());

  private PermissionFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String text = Fuzzing.textOf(input);
    Path folder = Path.of("");
    for (Verdict verdict : Verdict.values()) {
      var rule =
          PermissionRule.of(new Node.Text(text, Span.of(folder)), verdict, Scope.PROJECT, folder);
      String content = rule.content() == null ? "" : "(" + rule.content() + ")";
      check(text.equals(rule.tool() + content), "splitting loses nothing");
      RuleFault.Malformed fault = RuleSyntax.check(DATA, rule);
      if (fault != null && fault.correction() != null) {
        check(
            RuleSyntax.check(DATA, rule.respelt(fault.correction())) == null,
            "a correction is accepted");
      }
    }
  }
}
