package droplint.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import droplint.syntax.Frontmatter;
import droplint.syntax.Json;
import droplint.syntax.Node;
import droplint.workspace.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;

/** Writes the texts of the conformance cases into a folder, as a fuzzer's first inputs. */
public final class FuzzSeeds {
  private static final int MAX_LENGTH = 2000;

  private FuzzSeeds() {}

  public static void main(String[] arguments) throws IOException {
    Path folder = Files.createDirectories(Path.of(arguments[0]));
    int count = 0;
    for (String seed : all()) {
      Files.write(folder.resolve("seed-" + count++), seed.getBytes(UTF_8));
    }
  }

  /** Each file, and each string inside one: matchers, commands, rules and globs are there. */
  public static Set<String> all() throws IOException {
    Set<String> seeds = new TreeSet<>();
    for (Case one : Case.all()) {
      for (JsonNode content : one.spec().get("files")) {
        String text = (content.isTextual() ? content : content.path("text")).asText();
        seeds.add(text);
        addStrings(Json.parse(text), seeds);
        var dialect = new Frontmatter.Dialect(true, true, true);
        addStrings(Frontmatter.parse(Source.of(Path.of(""), text), dialect).keys(), seeds);
      }
    }
    seeds.removeIf(seed -> seed.length() > MAX_LENGTH);
    return seeds;
  }

  private static void addStrings(Node node, Set<String> seeds) {
    if (node == null) {
      return;
    }
    if (node.text() != null) {
      seeds.add(node.text());
    }
    node.items().forEach(item -> addStrings(item, seeds));
    node.entries().forEach(entry -> addStrings(entry.value(), seeds));
  }
}
