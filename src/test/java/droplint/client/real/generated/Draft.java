package droplint.client.real.generated;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.Pattern;

/** A project in the making, and the seeded dice that shape it. */
final class Draft {
  /** Marks each piece of text, so that it can be counted in a request. */
  static final Pattern CANARY = Pattern.compile("CANARY\\d{3}X");

  private static final List<String> WORDS =
      List.of("build", "the", "tests", "review", "with", "care", "données", "설계", "a—b", "🙂");

  private final SplittableRandom random;
  private final ObjectNode files = new ObjectMapper().createObjectNode();
  private int canaries;

  Draft(long seed) {
    random = new SplittableRandom(seed);
  }

  ObjectNode files() {
    return files;
  }

  boolean chance(int percent) {
    return random.nextInt(100) < percent;
  }

  /** A number from the first to the second, both included. */
  int between(int least, int most) {
    return random.nextInt(least, most + 1);
  }

  String pick(String... choices) {
    return pick(List.of(choices));
  }

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  String canary() {
    return String.format(Locale.ROOT, "CANARY%03dX", ++canaries);
  }

  /** About this many characters between two canaries, so that a cut shows. */
  String prose(int length) {
    String unit = pick(WORDS) + " " + pick(WORDS) + " ";
    return canary() + " {{" + length / unit.length() + "*" + unit + "}}" + canary();
  }

  /** Adds a file, unless its place is taken. */
  void write(String name, String text) {
    if (isFree(name)) {
      files.put(name, text);
    }
  }

  /** Adds a relative link, unless its place is taken. */
  void link(String name, String target) {
    if (isFree(name)) {
      files.putObject(name).put("symlink", wayFrom(name, target));
    }
  }

  /** The relative path that leads from a file's folder to another file. */
  static String wayFrom(String file, String target) {
    return Path.of(file).getParent().relativize(Path.of(target)).toString();
  }

  private boolean isFree(String name) {
    return files
        .propertyStream()
        .map(Map.Entry::getKey)
        .noneMatch(
            taken ->
                taken.equals(name) || taken.startsWith(name + "/") || name.startsWith(taken + "/"));
  }
}
