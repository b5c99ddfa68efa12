package droplint.client.real;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import droplint.client.real.generated.Projects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

/** Holds the model to the real client on generated projects. See docs/conformance.md. */
@EnabledIfSystemProperty(named = Releases.PROFILE, matches = "true")
class DifferentialTest {
  private static final Path KEPT = Path.of("target/disagreements");
  private static final int FAULTS_SHOWN = 8;

  @TestFactory
  List<DynamicTest> generatedProjects() {
    String release = Releases.chosen();
    boolean shrink = System.getProperty("shrink") != null;
    return Stream.of(System.getProperty("seeds", "1..50").split(","))
        .flatMapToLong(DifferentialTest::range)
        .mapToObj(seed -> Jail.test("seed " + seed, release, () -> check(seed, release, shrink)))
        .toList();
  }

  private static LongStream range(String written) {
    String[] ends = written.split("\\.\\.", 2);
    return LongStream.rangeClosed(Long.parseLong(ends[0]), Long.parseLong(ends[ends.length - 1]));
  }

  private static void check(long seed, String release, boolean shrink) throws Exception {
    Trial trial = Trial.of(Projects.generate(seed), release);
    if (trial.faults().isEmpty()) {
      return;
    }
    if (shrink) {
      trial = shrunk(trial, release);
    }
    List<String> faults = trial.faults();
    throw new AssertionError(
        "seed %d disagrees in %d ways, kept as %s\n  %s"
            .formatted(
                seed,
                faults.size(),
                keep(trial),
                String.join("\n  ", faults.subList(0, Math.min(faults.size(), FAULTS_SHOWN)))));
  }

  /** Takes away ever smaller groups of files, as long as some disagreement remains. */
  private static Trial shrunk(Trial failing, String release) throws Exception {
    Trial smallest = failing;
    for (int size = failing.spec().get("files").size() / 2; size > 0; size /= 2) {
      List<String> names = new ArrayList<>();
      smallest.spec().get("files").fieldNames().forEachRemaining(names::add);
      // Without the file that is read, the tool call fails and everything else disagrees.
      names.removeIf(name -> name.endsWith(".ts") || name.endsWith(".py"));
      for (int from = 0; from < names.size(); from += size) {
        ObjectNode spec = smallest.spec().deepCopy();
        spec.withObject("/files").remove(names.subList(from, Math.min(from + size, names.size())));
        Trial smaller = Trial.of(spec, release);
        smallest = smaller.faults().isEmpty() ? smallest : smaller;
      }
    }
    return smallest;
  }

  /** Writes the project as a case file that records what the client did. */
  private static Path keep(Trial trial) throws IOException {
    var json = new ObjectMapper();
    ObjectNode spec = trial.spec().deepCopy();
    spec.put("about", "Before the model was corrected, " + trial.faults().get(0) + ".");
    spec.set("arrives", json.valueToTree(trial.arrives()));
    var options = new DumperOptions();
    options.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
    options.setSplitLines(false);
    Path file = Files.createDirectories(KEPT).resolve(spec.get("name").asText() + ".yaml");
    return Files.writeString(
        file, new Yaml(options).dump(List.of(json.convertValue(spec, Map.class))));
  }
}
