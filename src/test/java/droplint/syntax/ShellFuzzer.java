package droplint.syntax;

import static droplint.testing.Fuzzing.checkInside;

import droplint.testing.Fuzzing;

/** Shell commands, words and redirections. */
public final class ShellFuzzer {
  private ShellFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String text = Fuzzing.textOf(input);
    Shell shell = Shell.parse(text);
    for (ShellCommand command : shell.commands()) {
      command.words().forEach(word -> checkWord(word, text));
      command.assignments().forEach(word -> checkWord(word.assignedValue(), text));
      checkWord(command.inputFile(), text);
      checkWord(command.hereDocument(), text);
    }
    for (ShellWord.Part variable : shell.variables()) {
      checkInside(variable.start(), variable.end(), text);
    }
    for (Shell.Token token : shell.bashisms()) {
      checkInside(token.start(), token.start() + token.text().length(), text);
    }
  }

  private static void checkWord(ShellWord word, String text) {
    if (word != null) {
      checkInside(word.start(), word.end(), text);
      word.parts().forEach(part -> checkInside(part.start(), part.end(), text));
    }
  }
}
