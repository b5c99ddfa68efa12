package droplint.live.verify;

import droplint.client.Launch;
import droplint.syntax.JsonWriter;
import droplint.syntax.Unicode;
import droplint.workspace.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Starts the client so that it talks to the stub alone, runs nothing and keeps nothing. */
final class Confinement {
  private static final Duration TIME_LIMIT = Duration.ofSeconds(90);
  private static final int MAX_QUOTED_OUTPUT = 2000;

  private final Path client;
  private final Launch launch;
  private final Map<String, String> inherited;
  private final Path scratch;

  /**
   * Prepares starts of one client.
   *
   * @param inherited the part of the user's environment that the client may see
   * @param scratch a private folder for all that it writes
   */
  Confinement(Path client, Launch launch, Map<String, String> inherited, Path scratch) {
    this.client = client;
    this.launch = launch;
    this.inherited = inherited;
    this.scratch = scratch;
  }

  /**
   * One start.
   *
   * @param userFolder what the client takes for the user's folder
   * @param withheld the variables in settings files that must have no effect
   * @param excludes further {@code claudeMdExcludes} patterns
   */
  record Start(
      Path folder,
      Path userFolder,
      Set<String> withheld,
      List<String> excludes,
      Allowance allowance) {}

  /** Starts the client and returns the request that opens its conversation. */
  Request firstRequest(Start start) throws IOException, Refusal {
    try (var api = new StubApi()) {
      Map<String, String> pinned = pinnedVariables(start, api.url());
      Map<String, String> environment = new HashMap<>(inherited);
      environment.putAll(pinned);
      Path overrides = scratch.resolve("overrides.json");
      Files.writeString(overrides, JsonWriter.compact(overrides(start, pinned)));
      List<String> command = new ArrayList<>(List.of(client.toString(), "-p", "hello"));
      command.addAll(List.of("--settings", overrides.toString()));
      command.addAll(List.of("--no-session-persistence", "--max-turns", "1"));
      if (launch.model() != null) {
        command.add("--model=" + launch.model());
      }
      if (!start.allowance().mcpServers()) {
        command.add("--strict-mcp-config");
      }
      String printed =
          new ClientProcess(command, start.folder(), environment)
              .run(scratch.resolve("output"), TIME_LIMIT);
      return opening(api.requests(), printed);
    }
  }

  private Request opening(List<Request> requests, String printed) throws Refusal {
    if (requests.isEmpty()) {
      String said = Unicode.head(printed.strip(), MAX_QUOTED_OUTPUT);
      throw new Refusal(client + " sent no request" + (said.isEmpty() ? "" : "; it said: " + said));
    }
    return requests.stream().filter(Request::offersTools).findFirst().orElse(requests.get(0));
  }

  /** Settings on the command line beat every file but the managed ones. */
  private Map<String, Object> overrides(Start start, Map<String, String> pinned) {
    Map<String, String> variables = new TreeMap<>(pinned);
    for (String name : start.withheld()) {
      // Settings cannot unset a variable, but the client takes an empty one for unset.
      variables.putIfAbsent(name, inherited.getOrDefault(name, ""));
    }
    Map<String, Object> settings = new TreeMap<>();
    launch.data().names("verify.helperKeys").forEach(key -> settings.put(key, ""));
    settings.put("env", variables);
    settings.put("claudeMdExcludes", start.excludes());
    settings.put("disableSkillShellExecution", true);
    settings.put("sandbox", Map.of("enabled", false));
    if (!start.allowance().hooks()) {
      settings.put("disableAllHooks", true);
    }
    return settings;
  }

  private Map<String, String> pinnedVariables(Start start, String api) throws IOException {
    Map<String, String> pinned = new HashMap<>(Variables.QUIET);
    pinned.put("ANTHROPIC_BASE_URL", api);
    pinned.put("ANTHROPIC_API_KEY", "droplint-dummy-key");
    pinned.put("CLAUDE_CONFIG_DIR", start.userFolder().toString());
    for (String name : List.of("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy")) {
      pinned.put(name, api);
    }
    pinned.put("NO_PROXY", StubApi.HOST);
    pinned.put("no_proxy", StubApi.HOST);
    String temporary = Files.createDirectories(scratch.resolve("tmp")).toString();
    for (String use : List.of("CONFIG", "DATA", "CACHE", "STATE")) {
      pinned.put("XDG_" + use + "_HOME", temporary);
    }
    pinned.put("TMPDIR", temporary);
    pinned.put("CLAUDE_CODE_TMPDIR", temporary);
    // The client may use npm to fetch a plugin that is enabled but missing.
    pinned.put("npm_config_offline", "true");
    pinned.put("npm_config_cache", temporary);
    if (!start.allowance().hooks()) {
      pinned.put("PATH", folderOfFailingGit() + ":" + inherited.get("PATH"));
    }
    return pinned;
  }

  /**
   * A repository's git configuration can name monitors, filters and signers, and git is how the
   * client clones a marketplace. A link works even where scripts may not be executed.
   */
  private Path folderOfFailingGit() throws IOException {
    Path folder = scratch.resolve("bin");
    if (!Files.exists(folder)) {
      Path failing =
          Programs.onPath(
              "false",
              scratch.getFileSystem(),
              Map.of("PATH", inherited.get("PATH") + ":/usr/bin:/bin"));
      if (failing == null) {
        throw new IOException("there is no `false` command to stand in for git");
      }
      Files.createSymbolicLink(Files.createDirectory(folder).resolve("git"), failing);
    }
    return folder;
  }
}
