package droplint.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What one command printed and returned. */
public record Outcome(int exitCode, String out, String err) {
  public JsonNode json() {
    try {
      return new ObjectMapper().readTree(out);
    } catch (IOException e) {
      throw new AssertionError("no JSON on stdout: " + out + err, e);
    }
  }

  /** The findings of a JSON report, each as "severity rule path:line:column". */
  public List<String> findings() {
    assertThat(exitCode).as(err).isIn(0, 1);
    List<String> findings = new ArrayList<>();
    for (JsonNode finding : json().get("findings")) {
      findings.add(describe(finding));
    }
    return findings;
  }

  public static String describe(JsonNode finding) {
    return "%s %s %s:%d:%d"
        .formatted(
            finding.get("severity").asText(),
            finding.get("rule").asText(),
            finding.get("path").asText(),
            finding.get("line").asInt(),
            finding.get("column").asInt());
  }
}
