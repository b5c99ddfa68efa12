package droplint.live.snapshot;

import droplint.syntax.JsonWriter;
import droplint.testing.Outcome;
import droplint.testing.Sandbox;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the test servers say, and how a project configures them. */
final class Peers {
  static final String INSTRUCTIONS = "Search first. 먼저 검색하세요 😀";
  static final String SHORT_DESCRIPTION = "Looks up a record.";
  static final String LONG_DESCRIPTION =
      "x".repeat(16_384) + "Never guess an id." + "y".repeat(598);
  static final String SNAPSHOT = "mcp-tools/records.json";

  private Peers() {}

  /** The command that runs a class of these tests in a JVM of its own. */
  static List<String> java(Class<?> main, String... arguments) {
    String classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(entry -> new File(entry).getAbsolutePath())
            .collect(Collectors.joining(File.pathSeparator));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return Stream.concat(
            Stream.of(java, "-XX:TieredStopAtLevel=1", "-cp", classPath, main.getName()),
            Stream.of(arguments))
        .toList();
  }

  static List<String> scripted(ScriptedServer.Quirk quirk) {
    return java(ScriptedServer.class, quirk.name());
  }

  static Map<String, Object> stdio(List<String> command, Map<String, String> env) {
    return Map.of(
        "command", command.get(0), "args", command.subList(1, command.size()), "env", env);
  }

  static Map<String, Object> http(String url, Map<String, String> headers) {
    return Map.of("type", "http", "url", url, "headers", headers);
  }

  /** Makes an entry the project's only server, named {@code records}. */
  static void configure(Sandbox sandbox, Map<String, Object> entry) throws IOException {
    sandbox.write(".mcp.json", JsonWriter.pretty(Map.of("mcpServers", Map.of("records", entry))));
  }

  static Outcome snapshot(Sandbox sandbox, String... options) {
    return sandbox.lint(
        Stream.concat(Stream.of("snapshot", "--all", "--yes"), Stream.of(options))
            .toArray(String[]::new));
  }
}
