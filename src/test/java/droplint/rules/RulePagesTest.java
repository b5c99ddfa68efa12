package droplint.rules;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.testing.Case;
import droplint.testing.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Rule pages are tests: the failing example must fire, and the passing one must be clean. */
class RulePagesTest {
  private static final List<String> HEADINGS =
      List.of(
          "## What is lost",
          "## Failing example",
          "## Passing example",
          "## How to fix",
          "## Evidence");
  private static final Pattern FILE =
      Pattern.compile(
          "^`([^`]+)`(?: \\(([^)]+)\\))?:\n\n(`{3,})\\w*\n(.*?)^\\3$",
          Pattern.MULTILINE | Pattern.DOTALL);
  private static final Pattern LINK = Pattern.compile("`([^`]+)` is a symlink to `([^`]+)`");
  private static final Pattern RELEASE = Pattern.compile("Run with `--claude-version ([^`]+)`");
  private static final Pattern OPTION = Pattern.compile("Run with `(--staged|--project-only)`");
  private static final Pattern VARIABLE = Pattern.compile("Run with `(\\w+)=([^`]*)`");
  private static final Pattern FOLDER = Pattern.compile("Run in `([^`]+)`");

  @Test
  void everyPageHasARuleAndEveryRuleAPage() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("rules"))) {
      assertThat(files.filter(file -> file.toString().endsWith(".md") && file.getNameCount() == 3))
          .containsExactlyInAnyOrderElementsOf(
              Area.byRuleId().keySet().stream().map(RulePagesTest::pageOf).toList());
    }
  }

  @TestFactory
  Stream<DynamicTest> pages() throws IOException {
    Set<String> cases = Case.all().stream().map(Case::name).collect(Collectors.toSet());
    return Area.byRuleId().keySet().stream()
        .map(id -> DynamicTest.dynamicTest(id, () -> check(id, cases)));
  }

  private static Path pageOf(String id) {
    return Path.of("rules", Area.byRuleId().get(id).folder(), id + ".md");
  }

  private static void check(String id, Set<String> cases) throws IOException {
    String page = Files.readString(pageOf(id));
    assertThat(page)
        .startsWith("# " + id + "\n\n")
        .containsPattern("\n- \\*\\*Severity:\\*\\* (error|warning|note)")
        .contains("\n- **Fix:** ", "\n- **Releases:** ");
    assertThat(page.lines().filter(HEADINGS::contains)).as(id).containsExactlyElementsOf(HEADINGS);
    assertThat(findingsOf(section(page, 1)))
        .as("failing example of " + id)
        .anyMatch(finding -> finding.contains(" " + id + " "));
    assertThat(findingsOf(section(page, 2)))
        .as("passing example of " + id)
        .allMatch(finding -> finding.startsWith("note ") && !finding.contains(" " + id + " "));
    String cited = page.substring(page.lastIndexOf("\nCases: ") + 1).split("\n\n", -1)[0];
    assertThat(Pattern.compile("`([^`]+)`").matcher(cited).results().map(name -> name.group(1)))
        .as("cases of " + id)
        .isNotEmpty()
        .allMatch(cases::contains);
  }

  private static String section(String page, int index) {
    return page.substring(page.indexOf(HEADINGS.get(index)), page.indexOf(HEADINGS.get(index + 1)));
  }

  private static List<String> findingsOf(String example) throws IOException {
    try (Sandbox sandbox = Sandbox.withGit()) {
      for (Matcher file = FILE.matcher(example); file.find(); ) {
        write(sandbox, place(file.group(1)), Objects.toString(file.group(2), ""), file.group(4));
      }
      for (Matcher link = LINK.matcher(example); link.find(); ) {
        sandbox.link(place(link.group(1)), link.group(2));
      }
      for (Matcher folder = FOLDER.matcher(example); folder.find(); ) {
        sandbox.startIn(folder.group(1));
      }
      RELEASE.matcher(example).results().forEach(release -> sandbox.useRelease(release.group(1)));
      VARIABLE
          .matcher(example)
          .results()
          .forEach(set -> sandbox.setVariable(set.group(1), set.group(2)));
      return sandbox.findings(
          OPTION.matcher(example).results().map(option -> option.group(1)).toArray(String[]::new));
    }
  }

  private static void write(Sandbox sandbox, String name, String remark, String text)
      throws IOException {
    String codec =
        remark.startsWith("saved as ") ? remark.substring("saved as ".length()) : "utf-8";
    Path file = sandbox.write(name, Sandbox.encode(sandbox.expand(text), codec));
    file.toFile().setExecutable(remark.equals("executable"));
    if (remark.equals("staged")) {
      sandbox.git("add", name);
    }
  }

  private static String place(String name) {
    return name.replaceFirst("^~/", "../home/").replaceFirst("^/etc/claude-code/", "../managed/");
  }
}
