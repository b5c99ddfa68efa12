package droplint;

import static java.nio.charset.StandardCharsets.UTF_8;

import droplint.client.hooks.MatcherFuzzer;
import droplint.client.mcp.ServerTextFuzzer;
import droplint.client.permissions.PermissionFuzzer;
import droplint.report.RawTextFuzzer;
import droplint.syntax.GlobFuzzer;
import droplint.syntax.JsonFuzzer;
import droplint.syntax.MarkdownFuzzer;
import droplint.syntax.ShellFuzzer;
import droplint.syntax.YamlFuzzer;
import droplint.testing.FuzzSeeds;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Holds every parser to the invariants of its fuzz target, without a fuzzer. */
class FuzzTargetsTest {
  private static final List<Consumer<byte[]>> TARGETS =
      List.of(
          JsonFuzzer::fuzzerTestOneInput,
          YamlFuzzer::fuzzerTestOneInput,
          MarkdownFuzzer::fuzzerTestOneInput,
          ShellFuzzer::fuzzerTestOneInput,
          GlobFuzzer::fuzzerTestOneInput,
          MatcherFuzzer::fuzzerTestOneInput,
          PermissionFuzzer::fuzzerTestOneInput,
          ServerTextFuzzer::fuzzerTestOneInput,
          RawTextFuzzer::fuzzerTestOneInput);

  private static final String[] PIECES = {
    "a",
    "1",
    " ",
    "\t",
    "\n",
    "\r",
    "\\",
    "/",
    "*",
    "**",
    "?",
    "!",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    ",",
    ":",
    "|",
    "-",
    "\"",
    "'",
    "`",
    "#",
    "@",
    "$",
    "${",
    "<!--",
    "-->",
    "---\n",
    "env:",
    "😀",
    "<!-- droplint-ignore a"
  };

  @Property(seed = "1", tries = 2000)
  void everyParserTakesAnyPunctuation(@ForAll("punctuation") String text) {
    runAll(text);
  }

  @Property(seed = "1", tries = 2000)
  void everyParserTakesADamagedCase(@ForAll("damagedCases") String text) {
    runAll(text);
  }

  @Provide
  Arbitrary<String> punctuation() {
    return Arbitraries.of(PIECES).list().ofMaxSize(20).map(pieces -> String.join("", pieces));
  }

  @Provide
  Arbitrary<String> damagedCases() throws IOException {
    return Combinators.combine(
            Arbitraries.of(FuzzSeeds.all()),
            Arbitraries.integers().greaterOrEqual(0),
            punctuation())
        .as(
            (seed, at, damage) ->
                new StringBuilder(seed).insert(at % (seed.length() + 1), damage).toString());
  }

  private static void runAll(String text) {
    TARGETS.forEach(target -> target.accept(text.getBytes(UTF_8)));
  }
}
