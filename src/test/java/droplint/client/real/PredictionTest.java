package droplint.client.real;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import droplint.testing.Case;
import droplint.testing.Sandbox;
import java.io.IOException;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Holds the model to what the client sent in the recorded cases. It needs no client. */
class PredictionTest {
  private static final Set<String> FILES = Set.of("instructions", "generated");

  @TestFactory
  Stream<DynamicTest> recordedCases() throws IOException {
    return Case.all().stream()
        .filter(one -> FILES.contains(one.file()) && one.expected().has("arrives"))
        .filter(PredictionTest::isPredictable)
        .map(one -> DynamicTest.dynamicTest(one.title(), () -> check(one)));
  }

  /** The model knows nothing of prompts, shell commands, added folders or what a hook prints. */
  private static boolean isPredictable(Case one) {
    JsonNode run = one.spec().path("run");
    return !run.has("prompt")
        && !run.path("args").toString().contains("--add-dir")
        && run.path("tools").valueStream().allMatch(turn -> turn.has("Read") || turn.has("Write"))
        && !one.spec().get("files").toString().contains("hooks");
  }

  private static void check(Case one) throws IOException {
    try (Sandbox sandbox = one.layOut()) {
      Prediction prediction = Prediction.of(one, sandbox, sandbox.root().resolve("managed"));
      Map<String, Integer> sent = new TreeMap<>();
      Map<String, Integer> predicted = new TreeMap<>();
      for (var entry : one.expected().get("arrives").properties()) {
        sent.put(entry.getKey(), entry.getValue().asInt());
        predicted.put(entry.getKey(), prediction.count(sandbox.expand(entry.getKey())));
      }
      assertThat(predicted).as(one.title()).isEqualTo(sent);
    }
  }
}
