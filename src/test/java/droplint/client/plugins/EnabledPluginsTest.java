package droplint.client.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import droplint.testing.Case;
import droplint.testing.Sandbox;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Holds {@code lint context} to the plugins that the client loaded in the cases. */
class EnabledPluginsTest {
  private static final Map<String, List<String>> LOADED =
      Map.of(
          "plugin-installed", List.of("user@team", "remote@team", "project@team"),
          "plugin-directory-marketplace-loads-in-place", List.of("kit@team"),
          "plugin-project-marketplace-trusted", List.of("kit@team"),
          "plugin-project-marketplace-untrusted", List.of(),
          "plugin-in-skills-folder", List.of("on@skills-dir"),
          "plugin-safe-mode", List.of(),
          "marketplace-entry-faults", List.of("ok@team"),
          "plugin-manifest-faults", List.of("ok@team"));

  @TestFactory
  Stream<DynamicTest> loadsWhatTheClientLoads() throws IOException {
    return Case.all().stream()
        .filter(one -> LOADED.containsKey(one.name()))
        .map(one -> DynamicTest.dynamicTest(one.title(), () -> check(one)));
  }

  private static void check(Case one) throws IOException {
    try (Sandbox sandbox = one.layOut()) {
      JsonNode items = sandbox.lint("context", "--format", "json").json().get("items");
      assertThat(
              items
                  .valueStream()
                  .filter(item -> item.get("kind").asText().equals("plugin"))
                  .filter(item -> item.get("when").asText().equals("start"))
                  .map(item -> item.get("name").asText()))
          .containsExactlyElementsOf(LOADED.get(one.name()));
    }
  }
}
