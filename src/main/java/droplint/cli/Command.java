package droplint.cli;

import java.util.List;
import org.apache.commons.cli.Option;

/** One thing that {@code lint} can do. Its help is {@code help/<name>.txt} among the resources. */
interface Command {
  int CLEAN = 0;
  int FINDINGS = 1;
  int FAILED = 2;

  /** The options beyond those that every command takes. */
  List<Option> options();

  /** Returns the exit code. */
  int run(Arguments arguments, Console console);
}
