package droplint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import droplint.client.ClientData;
import droplint.client.Crash;
import droplint.engine.InvalidFileException;
import droplint.report.Product;
import droplint.workspace.Packed;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/** The entry point: picks the command, and turns every failure into one line and exit code 2. */
public final class Main {
  static final List<String> COMMANDS = List.of("context", "explain", "snapshot", "verify");
  private static final String DEFAULT_COMMAND = "check";

  private Main() {}

  public static void main(String[] arguments) {
    Warmup.start();
    var out =
        new PrintStream(
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), false, UTF_8);
    var err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    // System.console() would load a line editor; the launcher knows without that cost.
    boolean isTerminal = Boolean.getBoolean("droplint.terminal");
    System.exit(
        run(
            List.of(arguments),
            new Console(
                Path.of("").toAbsolutePath(), System.getenv(), System.in, out, err, isTerminal)));
  }

  /** Runs one command and returns its exit code. */
  public static int run(List<String> words, Console console) {
    try {
      return dispatch(words, console);
    } catch (UsageException | InvalidFileException e) {
      console.complain(String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError e) {
      console.complain("out of memory; give Java more with JAVA_TOOL_OPTIONS=-Xmx2g");
    } catch (RuntimeException | StackOverflowError e) {
      console.complain(new Crash("the command", e).describe());
    } finally {
      console.out().flush();
    }
    return Command.FAILED;
  }

  private static int dispatch(List<String> words, Console console) {
    List<String> rest = new ArrayList<>(words);
    int at = firstOperand(words);
    Command command = at < words.size() ? named(words.get(at)) : null;
    String name = command == null ? DEFAULT_COMMAND : rest.remove(at);
    if (command == null) {
      command = new CheckCommand();
    }
    Arguments arguments = Arguments.parse(rest, command.options(), console);
    if (arguments.has("help")) {
      console
          .out()
          .print(
              Packed.read("help/" + name + ".txt").text()
                  + "\n"
                  + Packed.read("help/common.txt").text());
      return Command.CLEAN;
    }
    if (arguments.has("version")) {
      console
          .out()
          .print(
              "droplint "
                  + Product.version()
                  + " (knows Claude Code up to "
                  + ClientData.newestRelease()
                  + ")\n");
      return Command.CLEAN;
    }
    return command.run(arguments, console);
  }

  static @Nullable Command named(String name) {
    return switch (name) {
      case "context" -> new ContextCommand();
      case "explain" -> new ExplainCommand();
      case "snapshot" -> new SnapshotCommand();
      case "verify" -> new VerifyCommand();
      default -> null;
    };
  }

  /** Only the options that every command takes may stand before a command's name. */
  private static int firstOperand(List<String> words) {
    int at = 0;
    while (at < words.size() && words.get(at).startsWith("-") && !words.get(at).equals("--")) {
      String word = words.get(at++);
      for (Option option : Arguments.COMMON) {
        boolean takesNext =
            option.hasArg() && word.equals("--" + option.getLongOpt()) && at < words.size();
        if (takesNext && (!word.equals("--color") || Colors.CHOICES.contains(words.get(at)))) {
          at++;
        }
      }
    }
    return at;
  }
}
