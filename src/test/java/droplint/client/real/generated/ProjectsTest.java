package droplint.client.real.generated;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import droplint.testing.Case;
import droplint.testing.Sandbox;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class ProjectsTest {
  @Test
  void aSeedAlwaysGivesTheSameProject() {
    assertThat(Projects.generate(7)).isEqualTo(Projects.generate(7));
    assertThat(Projects.generate(7).get("files")).isNotEqualTo(Projects.generate(8).get("files"));
  }

  @Test
  void everyProjectCanBeLaidOutAndHasCanaries() throws IOException {
    for (int seed = 1; seed <= 10; seed++) {
      JsonNode spec = Projects.generate(seed);
      try (Sandbox sandbox = new Case("generated", spec, Case.REFERENCE_RELEASE, spec).layOut()) {
        assertThat(sandbox.project().resolve("docs")).isDirectory();
        assertThat(Projects.canaries(spec)).isNotEmpty();
      }
    }
  }
}
