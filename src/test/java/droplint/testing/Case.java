package droplint.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;

/**
 * One conformance case on one release. The format is in docs/conformance.md.
 *
 * @param file the name of the case file, without its extension
 * @param spec the whole case
 * @param expected what is expected on this release
 */
public record Case(String file, JsonNode spec, String release, JsonNode expected) {
  public static final String REFERENCE_RELEASE = "2.1.358";
  public static final Path FOLDER = Path.of("src/test/resources/cases");

  /** All cases, or those whose "file/name" matches {@code -Dcases=REGEX}. */
  public static List<Case> all() throws IOException {
    Pattern wanted = Pattern.compile(System.getProperty("cases", ""));
    List<Case> cases = new ArrayList<>();
    try (Stream<Path> files = Files.list(FOLDER)) {
      for (Path file : files.filter(path -> path.toString().endsWith(".yaml")).sorted().toList()) {
        cases.addAll(read(file));
      }
    }
    return cases.stream()
        .filter(one -> wanted.matcher(one.file() + "/" + one.name()).find())
        .toList();
  }

  public String name() {
    return spec.get("name").asText();
  }

  public String title() {
    return name() + "@" + release;
  }

  /** Writes the case's files into a new sandbox, set to its folder, variables and release. */
  public Sandbox layOut() throws IOException {
    Sandbox sandbox = spec.path("git").asBoolean(true) ? Sandbox.withGit() : new Sandbox();
    for (var entry : spec.get("files").properties()) {
      String name = "../" + entry.getKey();
      JsonNode content = entry.getValue();
      if (content.has("symlink")) {
        sandbox.link(name, content.get("symlink").asText());
        continue;
      }
      String text = sandbox.expand((content.isTextual() ? content : content.get("text")).asText());
      Path written =
          sandbox.write(name, Sandbox.encode(text, content.path("encoding").asText("utf-8")));
      written.toFile().setExecutable(content.path("executable").asBoolean());
    }
    for (var variable : spec.path("run").path("env").properties()) {
      sandbox.setVariable(variable.getKey(), variable.getValue().asText());
    }
    sandbox.startIn(spec.path("run").path("cwd").asText("."));
    sandbox.useRelease(release);
    return sandbox;
  }

  /** The arguments that check this case: its {@code run.lint}, else the start folder. */
  public String[] arguments(String... more) {
    List<String> arguments = new ArrayList<>();
    spec.path("run").path("lint").forEach(argument -> arguments.add(argument.asText()));
    if (arguments.isEmpty()) {
      arguments.add(".");
    }
    arguments.addAll(List.of(more));
    return arguments.toArray(String[]::new);
  }

  private static List<Case> read(Path file) throws IOException {
    var options = new LoaderOptions();
    options.setMaxAliasesForCollections(Integer.MAX_VALUE);
    Object loaded = new Yaml(options).load(Files.readString(file));
    String stem = file.getFileName().toString().replace(".yaml", "");
    List<Case> cases = new ArrayList<>();
    for (JsonNode spec : new ObjectMapper().<JsonNode>valueToTree(loaded)) {
      cases.add(new Case(stem, spec, REFERENCE_RELEASE, spec));
      for (var other : spec.path("releases").properties()) {
        cases.add(new Case(stem, spec, other.getKey(), other.getValue()));
      }
    }
    return cases;
  }
}
