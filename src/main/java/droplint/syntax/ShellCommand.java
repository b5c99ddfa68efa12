package droplint.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One simple command, with what its surroundings do to it. The head of a loop counts as one. */
public final class ShellCommand {
  /** Where a command's standard output goes. */
  public enum Output {
    STANDARD,
    PIPE,
    /** Into a command substitution. */
    CAPTURED,
    /** Into a file or another descriptor. */
    REDIRECTED
  }

  final List<ShellWord> assignments = new ArrayList<>();
  final List<ShellWord> words = new ArrayList<>();
  @Nullable ShellWord inputFile;
  @Nullable ShellWord hereDocument;
  Output output = Output.STANDARD;
  String after = "";
  boolean nested;

  ShellCommand() {}

  /** The {@code NAME=value} words before the command's name. */
  public List<ShellWord> assignments() {
    return assignments;
  }

  public List<ShellWord> words() {
    return words;
  }

  public List<ShellWord> arguments() {
    return words.isEmpty() ? words : words.subList(1, words.size());
  }

  /** The first word if it is literal, else empty; {@code /bin/cat} is {@code cat}. */
  public String name() {
    String word = words.isEmpty() ? "" : Objects.requireNonNullElse(words.get(0).literal(), "");
    return word.startsWith("/bin/") || word.startsWith("/usr/bin/")
        ? word.substring(word.lastIndexOf('/') + 1)
        : word;
  }

  /** The word after {@code <}. */
  public @Nullable ShellWord inputFile() {
    return inputFile;
  }

  public @Nullable ShellWord hereDocument() {
    return hereDocument;
  }

  public Output output() {
    return output;
  }

  /** The operator that joins it to the command before: {@code &&}, {@code ||}, a pipe or none. */
  public String after() {
    return after;
  }

  /** Whether it is in a branch, a loop or a function, and so may not run. */
  public boolean isNested() {
    return nested;
  }

  /** Whether one of its arguments is exactly this text. */
  public boolean hasArgument(String text) {
    for (ShellWord word : arguments()) {
      if (text.equals(word.literal())) {
        return true;
      }
    }
    return false;
  }
}
