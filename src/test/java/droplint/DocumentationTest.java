package droplint;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.testing.InSandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DocumentationTest extends InSandbox {
  private static final Pattern LINK = Pattern.compile("\\]\\((?![a-z]+:|#)([^)#\\s]+)[^)]*\\)");

  @Test
  void theReadmeShowsRealOutput() throws IOException {
    sandbox.write(
        ".claude/settings.json",
        """
        {
          "permissions": {"deny": ["Read(.env)", "Bash(git push:*)"]},
          "includeCoAuthoredBy": "false"
        }
        """);
    sandbox.setVariable("PATH", "");

    String output = sandbox.run(List.of(".", "--project-only"), null).out();

    assertThat(Files.readString(Path.of("README.md"))).contains("$ lint .\n" + output + "```");
  }

  @Test
  void everyRelativeLinkLeadsToAFile() throws IOException {
    List<String> broken = new ArrayList<>();
    for (String top : List.of("README.md", "docs", "rules")) {
      try (Stream<Path> files = Files.walk(Path.of(top))) {
        for (Path page : files.filter(file -> file.toString().endsWith(".md")).toList()) {
          String prose = Files.readString(page).replaceAll("(?s)```.*?```|`[^`\n]*`", "");
          LINK.matcher(prose)
              .results()
              .map(link -> link.group(1))
              .filter(target -> !Files.exists(page.resolveSibling(target)))
              .forEach(target -> broken.add(page + ": " + target));
        }
      }
    }

    assertThat(broken).isEmpty();
  }
}
