package droplint.engine;

import droplint.testing.Fuzzing;
import droplint.workspace.Source;

/** Lets a fuzz target in another package reach the reader of ignore comments. */
public final class IgnoreComments {
  private IgnoreComments() {}

  public static void check(Source source) {
    for (InlineIgnore ignore : InlineIgnore.in(source)) {
      Fuzzing.checkInside(ignore.name());
      Fuzzing.check(ignore.covers(ignore.name()), "an ignore covers its own line");
      Fuzzing.check(ignore.lastLine() <= source.lineCount(), "an ignore ends inside its file");
    }
  }
}
