package droplint.client.mcp;

import static droplint.testing.Fuzzing.check;
import static droplint.testing.Fuzzing.checkInside;

import droplint.syntax.Json;
import droplint.syntax.JsonWriter;
import droplint.syntax.Node;
import droplint.testing.Fuzzing;

/** The placeholders in a server's entry, and the cleaning of what a server sends. */
public final class ServerTextFuzzer {
  private ServerTextFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String text = Fuzzing.textOf(input);
    int end = 0;
    for (Placeholder placeholder : Placeholder.in(text)) {
      checkInside(placeholder.start(), placeholder.end(), text);
      check(placeholder.start() >= end, "placeholders do not overlap");
      check(text.charAt(placeholder.start()) == '$', "a placeholder starts at its sign");
      end = placeholder.end();
    }
    if (Json.parse(JsonWriter.compact(text)) instanceof Node.Text written) {
      check(written.value().equals(text), "a written string reads back");
      SentText sent = SentText.cleaned(written);
      checkInside(sent.spanFrom(sent.value().length() / 2));
    }
  }
}
