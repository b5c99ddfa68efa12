package droplint.client.real;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpServer;
import droplint.client.real.generated.Projects;
import droplint.live.verify.Request;
import droplint.live.verify.StubApi;
import droplint.syntax.Json;
import droplint.testing.Case;
import droplint.testing.Outcome;
import droplint.testing.Sandbox;
import droplint.workspace.PathText;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.yaml.snakeyaml.Yaml;

/**
 * The guarantees of {@code lint verify}, against the real client. Each trap is also shown to spring
 * when the client runs on its own, so that a test cannot pass because its trap is broken.
 */
@EnabledIfSystemProperty(named = Releases.PROFILE, matches = "true")
class VerifyTest {
  private static final Path TRAPS = Path.of("src/test/resources/verify/traps.yaml");

  private static final Pattern LOADED = Pattern.compile("CANARY\\d+X|\\\\n- [\\w:.-]+");
  private static final String UNTRACKED = "\n?? ";
  private static final int GENERATED_PROJECTS = 12;

  private final String release = Releases.chosen();

  @TestFactory
  List<DynamicTest> nothingRunsLeavesOrChanges() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (String name : traps().keySet()) {
      String version = release;
      tests.add(Jail.test(name, version, () -> checkTrap(name, version)));
    }
    return tests;
  }

  /** The model plays no part here: the client is compared with itself. */
  @TestFactory
  List<DynamicTest> confinementDoesNotChangeWhatLoads() {
    String version = release;
    return IntStream.rangeClosed(1, GENERATED_PROJECTS)
        .mapToObj(seed -> Jail.test("seed " + seed, version, () -> checkSameLoad(seed, version)))
        .toList();
  }

  @Test
  void aMismatchedReleaseShowsAsADifference() throws Throwable {
    String version = release;
    Jail.run(
        version,
        () -> {
          try (Sandbox sandbox = Sandbox.withGit()) {
            sandbox.useRelease(version);
            sandbox.write("AGENTS.md", "Be brief.\n");
            assertThat(verify(sandbox, version).exitCode()).isZero();
            Outcome outcome = verify(sandbox, version, "--claude-version", "2.1.276");
            assertThat(outcome.out()).contains("`AGENTS.md` was sent, but not predicted");
            assertThat(outcome.exitCode()).isEqualTo(1);
          }
        });
  }

  @Test
  void hooksAndServersRunWhenAsked() throws Throwable {
    String version = release;
    Jail.run(
        version,
        () -> {
          try (Sandbox sandbox = trap("hooks-and-servers", version, "").layOut()) {
            verify(sandbox, version, "--run-hooks");
            assertThat(sprung(sandbox)).containsExactly("hook", "user-hook");
            verify(sandbox, version, "--run-mcp");
            assertThat(sprung(sandbox)).contains("server");
          }
        });
  }

  private static void checkTrap(String name, String release) throws Exception {
    var calls = new AtomicInteger();
    HttpServer mock =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    mock.createContext(
        "/",
        exchange -> {
          calls.incrementAndGet();
          exchange.sendResponseHeaders(400, -1);
          exchange.close();
        });
    mock.start();
    Case one = trap(name, release, "http://" + StubApi.HOST + ":" + mock.getAddress().getPort());
    try (Sandbox sandbox = one.layOut()) {
      for (JsonNode arguments : one.spec().path("setUp")) {
        sandbox.git(arguments.asText().split(" ", -1));
      }
      Map<Path, String> before = contents(sandbox);
      Outcome outcome = verify(sandbox, release);
      assertThat(sprung(sandbox)).as("programs that ran").isEmpty();
      assertThat(calls).as("requests that left").hasValue(0);
      assertThat(contents(sandbox)).isEqualTo(before);
      assertThat(outcome.exitCode()).as(outcome.out() + outcome.err()).isZero();

      Session unconfined = Session.run(one, sandbox);
      List<String> seen = new ArrayList<>(sprung(sandbox));
      if (calls.get() > 0) {
        seen.add("mock");
      }
      assertThat(seen)
          .as("without verify; the client printed: %s", unconfined.printed())
          .containsAll(one.spec().path("springs").valueStream().map(JsonNode::asText).toList());
      assertThat(contents(sandbox)).isNotEqualTo(before);
    } finally {
      mock.stop(0);
    }
  }

  private static void checkSameLoad(int seed, String release) throws Exception {
    JsonNode spec = Projects.generate(seed);
    var one = new Case("generated", spec, release, spec);
    try (Sandbox sandbox = one.layOut()) {
      Path saved = sandbox.root().resolve("request.json");
      Outcome outcome = verify(sandbox, release, "--save-request", saved.toString());
      assertThat(outcome.exitCode()).as(outcome.err()).isIn(0, 1);
      var confined = new Request(Json.parse(Files.readString(saved)), "");
      Request free = Session.run(one, sandbox).requests().get(0);
      assertThat(loaded(confined)).containsExactlyElementsOf(loaded(free));
      assertThat(free.count(UNTRACKED)).isPositive();
      assertThat(confined.count(UNTRACKED)).as("files in the git status").isZero();
    }
  }

  /** The canaries and the names in the listings, in order. */
  private static List<String> loaded(Request request) {
    String messages = request.body().get("messages").span().text();
    return LOADED.matcher(messages).results().map(MatchResult::group).toList();
  }

  private static Outcome verify(Sandbox sandbox, String release, String... more) throws Exception {
    List<String> arguments = new ArrayList<>(List.of(more));
    arguments.addAll(0, List.of("verify", "--claude", Releases.program(release).toString()));
    AutoCloseable managed = Jail.manage(sandbox);
    try (managed) {
      return sandbox.lint(arguments.toArray(String[]::new));
    }
  }

  private static Map<String, ObjectNode> traps() throws IOException {
    Map<String, ObjectNode> traps = new LinkedHashMap<>();
    Object loaded = new Yaml().load(Files.readString(TRAPS));
    for (JsonNode trap : new ObjectMapper().<JsonNode>valueToTree(loaded)) {
      traps.put(trap.get("name").asText(), (ObjectNode) trap);
    }
    return traps;
  }

  private static Case trap(String name, String release, String mock) throws IOException {
    JsonNode spec =
        new ObjectMapper().readTree(traps().get(name).toString().replace("{mock}", mock));
    return new Case("traps", spec, release, spec);
  }

  /** A trap leaves a file {@code ran-NAME} in the home folder. */
  private static List<String> sprung(Sandbox sandbox) throws IOException {
    try (Stream<Path> files = Files.list(sandbox.home())) {
      return files
          .map(PathText::name)
          .filter(name -> name.startsWith("ran-"))
          .map(name -> name.substring("ran-".length()))
          .sorted()
          .toList();
    }
  }

  /** Everything in the project, home and managed folders, with its size and time of change. */
  private static Map<Path, String> contents(Sandbox sandbox) throws IOException {
    Map<Path, String> contents = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(sandbox.root())) {
      for (Path path : paths.toList()) {
        var stamp = Files.readAttributes(path, "unix:size,ctime", LinkOption.NOFOLLOW_LINKS);
        contents.put(path, stamp.toString());
      }
    }
    return contents;
  }
}
