package droplint.cli;

import droplint.client.ClientData;
import droplint.rules.Area;
import droplint.syntax.Json;
import droplint.syntax.Markdown;
import droplint.syntax.Span;
import droplint.syntax.Yaml;
import droplint.workspace.Source;
import java.nio.file.Path;

/**
 * Loads and initialises the parsers and rules on a second core, while the first reads arguments and
 * finds files. On a small project that is most of the run.
 */
final class Warmup implements Runnable {
  private Warmup() {}

  static void start() {
    var thread = new Thread(new Warmup(), "warm-up");
    thread.setDaemon(true);
    thread.start();
  }

  /** In the order in which a check first needs them. */
  @Override
  public void run() {
    ClientData.newestRelease();
    Json.parse(sample("{\"a\": [\"b\", 1]}"));
    Yaml.parse(sample("a: b\nc:\n  - \"d\"\n"));
    Source markdown = sample("- a `b` @c\n\n```d\n```\n");
    Markdown.parse(new Span(markdown, 0, markdown.text().length()));
    Area.byRuleId();
  }

  private static Source sample(String text) {
    return Source.of(Path.of(""), text);
  }
}
