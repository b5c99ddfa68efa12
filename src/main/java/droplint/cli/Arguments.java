package droplint.cli;

import droplint.rules.Wording;
import droplint.workspace.Failures;
import droplint.workspace.PathText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;
import org.jspecify.annotations.Nullable;

/** A parsed command line. Options are named without their dashes. */
final class Arguments {
  /** The options that every command takes. */
  static final List<Option> COMMON =
      List.of(
          valued("claude-version"),
          valued("managed-dir"),
          flag("project-only"),
          valued("config"),
          valued("color"),
          new Option("h", "help", false, null),
          flag("version"));

  private final CommandLine line;
  private final List<String> afterDashes;
  private final Console console;

  private Arguments(CommandLine line, List<String> afterDashes, Console console) {
    this.line = line;
    this.afterDashes = afterDashes;
    this.console = console;
  }

  static Option flag(String name) {
    return new Option(null, name, false, null);
  }

  static Option valued(String name) {
    return new Option(null, name, true, null);
  }

  static Arguments parse(List<String> words, List<Option> own, Console console) {
    var options = new Options();
    for (List<Option> group : List.of(COMMON, own)) {
      for (Option option : group) {
        options.addOption(option);
      }
    }
    int dashes = words.indexOf("--");
    List<String> before = new ArrayList<>(dashes < 0 ? words : words.subList(0, dashes));
    int bareColor = before.indexOf("--color");
    if (bareColor >= 0
        && (bareColor + 1 == before.size()
            || !Colors.CHOICES.contains(before.get(bareColor + 1)))) {
      before.set(bareColor, "--color=always");
    }
    try {
      CommandLine line =
          DefaultParser.builder()
              .setAllowPartialMatching(false)
              .setStripLeadingAndTrailingQuotes(false)
              .get()
              .parse(options, before.toArray(new String[0]));
      return new Arguments(
          line, dashes < 0 ? List.of() : words.subList(dashes + 1, words.size()), console);
    } catch (UnrecognizedOptionException e) {
      throw new UsageException(unknown(e.getOption().split("=", -1)[0], options), e);
    } catch (MissingArgumentException e) {
      throw new UsageException("`--" + e.getOption().getLongOpt() + "` needs a value", e);
    } catch (ParseException e) {
      throw new UsageException(String.valueOf(e.getMessage()), e);
    }
  }

  boolean has(String option) {
    return line.hasOption(option);
  }

  /** The last value given, so that a hook's defaults can be overridden. */
  @Nullable String value(String option) {
    List<String> values = values(option);
    return values.isEmpty() ? null : values.get(values.size() - 1);
  }

  List<String> values(String option) {
    String[] values = line.getOptionValues(option);
    return values == null ? List.of() : List.of(values);
  }

  /** One of a closed set of values; the first is the default. */
  String choice(String option, List<String> choices) {
    String value = Objects.requireNonNullElse(value(option), choices.get(0));
    if (!choices.contains(value)) {
      throw new UsageException(
          "`--"
              + option
              + "` takes "
              + String.join(", ", choices)
              + "; not "
              + Wording.quote(value));
    }
    return value;
  }

  /** An option's value as an absolute path, which need not exist. */
  @Nullable Path path(String option) {
    String value = value(option);
    return value == null ? null : toPath(value);
  }

  /** The words that are no options, up to {@code --}. */
  List<String> operands() {
    return line.getArgList();
  }

  List<String> afterDashes() {
    return afterDashes;
  }

  /** The one folder that a command works on, with links resolved; by default the current one. */
  Path folder() {
    if (operands().size() > 1) {
      throw new UsageException("expected one folder, but got " + Wording.quotedList(operands()));
    }
    String written = operands().isEmpty() ? "." : operands().get(0);
    Path folder = existing(written);
    if (!Files.isDirectory(folder)) {
      throw new UsageException("`" + written + "` is not a folder");
    }
    return folder;
  }

  /** A path with its links resolved, except a last one that leads to no folder. */
  Path existing(String written) {
    Path path = toPath(written);
    try {
      if (Files.isDirectory(path)) {
        return path.toRealPath();
      }
      Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      return PathText.folderOf(path).toRealPath().resolve(PathText.name(path));
    } catch (IOException e) {
      throw new UsageException("cannot check `" + written + "`: " + Failures.describe(e), e);
    }
  }

  Path toPath(String written) {
    try {
      return console.folder().resolve(written).normalize();
    } catch (InvalidPathException e) {
      throw new UsageException("`" + written + "` is not a valid path", e);
    }
  }

  private static String unknown(String written, Options options) {
    List<String> names = new ArrayList<>();
    for (Option option : options.getOptions()) {
      names.add("--" + option.getLongOpt());
    }
    return "unknown option `"
        + written
        + "`"
        + Objects.requireNonNullElse(Wording.suggestion(written, names), "; see `--help`");
  }
}
