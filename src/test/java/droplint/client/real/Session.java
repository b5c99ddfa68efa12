package droplint.client.real;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import droplint.live.verify.ClientProcess;
import droplint.live.verify.Request;
import droplint.live.verify.StubApi;
import droplint.live.verify.ToolCall;
import droplint.testing.Case;
import droplint.testing.Sandbox;
import droplint.workspace.Programs;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One run of the real client on a sandbox, with an empty environment and a dummy key. Call {@link
 * #run} inside a {@link Jail}.
 *
 * @param printed its standard output and error
 */
public record Session(List<Request> requests, String printed) {
  private static final Duration TIME_LIMIT = Duration.ofMinutes(2);

  /** Starts a case's release as the case's {@code run} says, on the sandbox as it is now. */
  public static Session run(Case one, Sandbox sandbox) throws Exception {
    JsonNode run = one.spec().path("run");
    List<ToolCall> script = new ArrayList<>();
    for (JsonNode turn : run.path("tools")) {
      turn.forEachEntry(
          (tool, input) -> script.add(new ToolCall(tool, sandbox.expand(input.toString()))));
    }
    List<String> command = new ArrayList<>();
    command.add(Releases.program(one.release()).toString());
    command.addAll(List.of("-p", sandbox.expand(run.path("prompt").asText("hello"))));
    run.path("args").forEach(argument -> command.add(sandbox.expand(argument.asText())));
    double charsPerToken = run.path("chars_per_token").asDouble(StubApi.CHARS_PER_TOKEN);
    AutoCloseable managed = Jail.manage(sandbox);
    try (managed;
        var api = new StubApi(script, charsPerToken)) {
      String printed =
          new ClientProcess(command, sandbox.startFolder(), environment(run, sandbox, api.url()))
              .run(sandbox.root().resolveSibling("output"), TIME_LIMIT);
      return new Session(api.requests(), printed);
    }
  }

  /** The last request to the model, which holds the whole conversation. */
  public Request last() {
    assertThat(requests).as("requests; the client printed: %s", printed).isNotEmpty();
    return requests.get(requests.size() - 1);
  }

  private static Map<String, String> environment(JsonNode run, Sandbox sandbox, String api) {
    Path node = Programs.onPath("node", sandbox.root().getFileSystem(), System.getenv());
    Map<String, String> environment = new HashMap<>();
    environment.put("PATH", "/usr/bin:/bin" + (node == null ? "" : ":" + node.getParent()));
    environment.put("HOME", sandbox.home().toString());
    environment.put("TMPDIR", sandbox.root().getParent().toString());
    environment.put("LANG", "C.UTF-8");
    environment.put("DISABLE_AUTOUPDATER", "1");
    environment.put("ANTHROPIC_API_KEY", "dummy");
    run.path("env")
        .forEachEntry(
            (name, value) ->
                environment.put(name, sandbox.expand(value.asText()).replace("{api}", api)));
    environment.put("ANTHROPIC_BASE_URL", api);
    return environment;
  }
}
