package droplint.cli;

import droplint.report.Style;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;

/**
 * The process as a command sees it, so that tests can run commands in-process.
 *
 * @param folder the current folder
 * @param isTerminal whether a person is reading {@code out} and can answer on {@code in}
 */
public record Console(
    Path folder,
    Map<String, String> environment,
    InputStream in,
    PrintStream out,
    PrintStream err,
    boolean isTerminal) {
  /** Writes one line about the run itself, which is no result. */
  void complain(String line) {
    err.print("droplint: " + Style.defuse(line) + "\n");
  }
}
