package droplint;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import droplint.syntax.JsonWriter;
import droplint.syntax.Unicode;
import droplint.testing.Case;
import droplint.testing.Golden;
import droplint.testing.Outcome;
import droplint.testing.Sandbox;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Holds the linter to every case. Beside what a case asks for, each case file has a record of every
 * finding's severity, place and underlined text, and of the exit code.
 */
class ConformanceTest {
  @TestFactory
  Stream<DynamicContainer> cases() throws IOException {
    Map<String, List<Case>> byFile =
        Case.all().stream()
            .filter(one -> one.expected().has("flag"))
            .collect(Collectors.groupingBy(Case::file, TreeMap::new, Collectors.toList()));
    return byFile.entrySet().stream()
        .map(
            file ->
                DynamicContainer.dynamicContainer(
                    file.getKey(), testsOf(file.getKey(), file.getValue())));
  }

  private static List<DynamicTest> testsOf(String file, List<Case> cases) {
    var record = new StringBuilder();
    List<DynamicTest> tests = new ArrayList<>();
    for (Case one : cases) {
      tests.add(DynamicTest.dynamicTest(one.title(), () -> check(one, record)));
    }
    // A filter on names leaves the record incomplete; "file/" selects whole files.
    if (System.getProperty("cases", "/").endsWith("/")) {
      tests.add(
          DynamicTest.dynamicTest(
              "places and exit codes",
              () ->
                  Golden.assertMatches(
                      Case.FOLDER.resolve(file + ".findings"), record.toString())));
    }
    return tests;
  }

  private static void check(Case one, StringBuilder record) throws IOException {
    try (Sandbox sandbox = one.layOut()) {
      Outcome outcome = sandbox.lint(one.arguments("--format", "json"));
      assertThat(outcome.exitCode()).as(outcome.err()).isIn(0, 1);
      Path base =
          one.spec().path("git").asBoolean(true) ? sandbox.project() : sandbox.startFolder();
      record.append(one.title()).append(" exits ").append(outcome.exitCode()).append('\n');
      List<String> faults = new ArrayList<>();
      Set<String> said = new HashSet<>();
      Set<String> loud = new HashSet<>();
      boolean fails = false;
      for (JsonNode finding : outcome.json().get("findings")) {
        String rule = finding.get("rule").asText();
        Path file = base.resolve(finding.get("path").asText());
        String name = PathText.relative(sandbox.root(), file);
        boolean thisMachine = finding.get("thisMachine").asBoolean();
        record.append(
            "  %s %s %s:%s:%s%s%s\n"
                .formatted(
                    finding.get("severity").asText(),
                    rule,
                    name.replaceAll("projects/[^/]+", "projects/*"),
                    finding.get("line"),
                    finding.get("column"),
                    thisMachine ? " (this machine)" : "",
                    underlined(sandbox, file, finding)));
        said.add(rule + " on " + name);
        if (!finding.get("severity").asText().equals("note")) {
          loud.add(rule + " on " + name);
          fails |= !thisMachine;
          if (!isAllowed(one, rule)) {
            faults.add("false alarm " + rule + " on " + name + ": " + finding.get("message"));
          }
        }
      }
      addMissed(one.expected().path("flag"), loud, faults);
      addMissed(one.expected().path("note"), said, faults);
      assertThat(faults).as(one.title()).isEmpty();
      assertThat(outcome.exitCode()).as(one.title()).isEqualTo(fails ? 1 : 0);
    }
  }

  private static boolean isAllowed(Case one, String rule) {
    return one.expected().get("flag").has(rule)
        || Stream.of(one.spec(), one.expected())
            .flatMap(spec -> spec.path("may").valueStream())
            .anyMatch(allowed -> allowed.asText().equals(rule));
  }

  private static void addMissed(JsonNode wanted, Set<String> found, List<String> faults) {
    for (var entry : wanted.properties()) {
      String finding = entry.getKey() + " on " + entry.getValue().asText();
      if (!found.contains(finding)) {
        faults.add("missed " + finding);
      }
    }
  }

  private static String underlined(Sandbox sandbox, Path file, JsonNode finding)
      throws IOException {
    if (!Files.isRegularFile(file)) {
      return "";
    }
    Source source = Source.decode(file, Files.readAllBytes(file));
    int start = source.startOfLine(finding.get("line").asInt()) + finding.get("column").asInt() - 1;
    int end =
        source.startOfLine(finding.get("endLine").asInt()) + finding.get("endColumn").asInt() - 1;
    String text =
        source.text().substring(start, end).replace(PathText.slashed(sandbox.root()), "…");
    return text.isEmpty() ? "" : " " + JsonWriter.compact(Unicode.head(text, 40));
  }
}
