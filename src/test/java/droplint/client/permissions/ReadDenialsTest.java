package droplint.client.permissions;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import droplint.testing.Case;
import droplint.testing.Sandbox;
import java.io.IOException;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Holds the model of {@code Read} deny rules to the cases in which the client read files. */
class ReadDenialsTest {
  private static final Set<String> CASES =
      Set.of(
          "permission-path-anchors",
          "permission-paths-that-work",
          "permission-paths-with-odd-names",
          "permission-path-syntax",
          "permission-single-slash-absolute",
          "permission-managed-rules-only");

  @TestFactory
  Stream<DynamicTest> deniesAsManyFilesAsTheClient() throws IOException {
    return Case.all().stream()
        .filter(one -> CASES.contains(one.name()))
        .map(one -> DynamicTest.dynamicTest(one.title(), () -> check(one)));
  }

  /** Mentions every file that the case reads; each holds one canary. */
  private static void check(Case one) throws IOException {
    try (Sandbox sandbox = one.layOut()) {
      JsonNode reads = one.spec().path("run").path("tools");
      var command = new StringBuilder();
      for (JsonNode read : reads) {
        command.append("@\"" + sandbox.expand(read.at("/Read/file_path").asText()) + "\"\n");
      }
      sandbox.write(".claude/commands/read.md", command.toString());
      JsonNode arrives = one.expected().path("arrives");
      int readable = arrives.path("CANARY-KEY").asInt() + arrives.path("CANARY-OPEN").asInt();
      assertThat(sandbox.findings())
          .filteredOn(finding -> finding.contains(" reference-read-denied "))
          .hasSize(reads.size() - readable);
    }
  }
}
