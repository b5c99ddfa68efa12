package droplint.report;

import static droplint.testing.Fuzzing.check;

import droplint.engine.IgnoreComments;
import droplint.testing.Fuzzing;
import droplint.workspace.Source;

/** The two readers of unparsed text: the masking of secrets, and ignore comments. */
public final class RawTextFuzzer {
  private RawTextFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    Source source = Fuzzing.sourceOf(input);
    String text = source.text();
    String masked = Secrets.masked(text);
    check(masked.length() == text.length(), "masking keeps the length");
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      check(
          masked.charAt(at) == c || (masked.charAt(at) == '*' && c != '\n'),
          "masking only blanks out, and keeps the lines");
    }
    IgnoreComments.check(source);
  }
}
