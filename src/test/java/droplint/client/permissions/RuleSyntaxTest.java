package droplint.client.permissions;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.client.ClientData;
import droplint.client.Scope;
import droplint.client.permissions.RuleFault.Form;
import droplint.syntax.Json;
import droplint.syntax.JsonWriter;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;

class RuleSyntaxTest {
  private static final ClientData DATA = new ClientData(ClientData.newestRelease());

  @Test
  void splitsAtTheFirstAndLastParenthesis() {
    assertThat(deny("Read(app/(auth)/**)").tool()).isEqualTo("Read");
    assertThat(deny("Read(app/(auth)/**)").content()).isEqualTo("app/(auth)/**");
    assertThat(deny("Read(*)").pattern()).isNull();
  }

  @Test
  void namesTheSkippedForm() {
    assertThat(RuleSyntax.skippedForm(DATA, deny(" "))).isEqualTo(Form.EMPTY);
    assertThat(RuleSyntax.skippedForm(DATA, deny("Bash)"))).isEqualTo(Form.UNBALANCED);
    assertThat(RuleSyntax.skippedForm(DATA, deny("Read(a\\)"))).isEqualTo(Form.UNBALANCED);
    assertThat(RuleSyntax.skippedForm(DATA, deny("Read(a\\\\)"))).isNull();
    assertThat(RuleSyntax.skippedForm(DATA, deny("mcp__db(a:b)"))).isEqualTo(Form.MCP_PARENTHESES);
  }

  @Test
  void correctsOnlyCaseAndWhiteSpace() {
    assertThat(RuleSyntax.check(DATA, deny("webfetch(domain:a.invalid) ")).correction())
        .isEqualTo("WebFetch(domain:a.invalid)");
    assertThat(RuleSyntax.check(DATA, deny("read()")).correction()).isNull();
  }

  @Property(seed = "1")
  void aCorrectionIsAccepted(
      @ForAll @Chars({'(', ')', ':', '*', ' ', '\\', 'a', '_'}) String rest) {
    for (String start : List.of("", "bash", "Read(", "mcp__")) {
      RuleFault.Malformed fault = RuleSyntax.check(DATA, deny(start + rest));
      if (fault != null && fault.correction() != null) {
        assertThat(RuleSyntax.check(DATA, deny(fault.correction()))).isNull();
      }
    }
  }

  private static PermissionRule deny(String text) {
    return PermissionRule.of(
        Json.parse(JsonWriter.compact(text)), Verdict.DENY, Scope.PROJECT, Path.of(""));
  }
}
