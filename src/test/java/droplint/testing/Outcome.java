package droplint.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import droplint.cli.Console;
import droplint.cli.Main;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What one command printed and returned. */
public record Outcome(int exitCode, String out, String err) {
  /** Runs droplint in-process; on a terminal if there is typed input. */
  public static Outcome of(
      List<String> arguments, Path folder, Map<String, String> environment, String typed) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    var in = new ByteArrayInputStream((typed == null ? "" : typed).getBytes(UTF_8));
    var console =
        new Console(
            folder,
            environment,
            in,
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            typed != null);
    int exitCode = Main.run(arguments, console);
    return new Outcome(exitCode, out.toString(UTF_8), err.toString(UTF_8));
  }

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
