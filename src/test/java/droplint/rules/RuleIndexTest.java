package droplint.rules;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.testing.Golden;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class RuleIndexTest {
  private static final String INTRODUCTION =
      """
      # Rules

      An **error** is lost now. A **warning** is lost under a plausible condition, or near a limit. A
      **note** is worth knowing. The table gives each rule's worst severity, and whether `--fix` (safe) or
      `--unsafe-fixes` can mend at least some of its findings. `lint explain RULE` prints a page.

      In the pages' examples, `{{3*ab}}` stands for `ababab`. The examples run as tests, and this index is
      generated from the pages by `mvn test -Dtest=RuleIndexTest -Drefresh`.
      """;

  @Test
  void theIndexIsCurrent() throws IOException {
    var index = new StringBuilder(INTRODUCTION);
    for (Area area : Area.values()) {
      index.append(
          "\n## %s\n\n| Rule | Severity | Fix | Finds |\n|---|---|---|---|\n"
              .formatted(area.folder()));
      for (Rule<?> rule : area.rules()) {
        RulePage page = RulePage.of(rule.id(), area);
        String fix = page.fact("Fix").replaceFirst("^(safe|unsafe|by hand).*", "$1");
        assertThat(fix).as(rule.id()).isIn("safe", "unsafe", "by hand");
        index.append(
            "| [%s](../rules/%s/%1$s.md) | %s | %s | %s |\n"
                .formatted(
                    rule.id(),
                    area.folder(),
                    page.severity().word(),
                    fix,
                    page.summary().replace("|", "\\|")));
      }
    }

    Golden.assertMatches(Path.of("docs/rules.md"), index.toString());
  }
}
