package droplint.cli;

import droplint.report.Format;
import droplint.report.Report;
import droplint.report.Style;
import droplint.rules.Severity;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;

/** {@code lint [PATH...]}: checks, fixes on request, and reports. */
final class CheckCommand implements Command {
  private static final List<String> THRESHOLDS = List.of("warning", "error", "note", "never");

  @Override
  public List<Option> options() {
    return List.of(
        Arguments.valued("format"),
        Arguments.valued("output"),
        Arguments.valued("fail-on"),
        Arguments.flag("quiet"),
        Arguments.flag("staged"),
        Arguments.flag("fix"),
        Arguments.flag("unsafe-fixes"),
        Arguments.flag("diff"),
        Arguments.valued("baseline"),
        Arguments.valued("write-baseline"));
  }

  @Override
  public int run(Arguments arguments, Console console) {
    Format format = Format.named(arguments.choice("format", Format.NAMES));
    Severity threshold = Severity.named(arguments.choice("fail-on", THRESHOLDS));
    Style style = Colors.style(arguments, console);
    refuseConflicts(arguments);
    var run = new CheckRun(arguments, console, style);
    for (Target target : Target.of(arguments, console)) {
      run.check(target);
    }
    Report report = run.finish();
    if (!arguments.has("diff")) {
      print(
          arguments.has("quiet") ? report.withoutNotes() : report,
          format,
          arguments,
          console,
          style);
    }
    if (run.hasFailed()) {
      return FAILED;
    }
    if (arguments.has("diff")) {
      return run.hasChanges() ? FINDINGS : CLEAN;
    }
    return threshold != null && report.failsAt(threshold) ? FINDINGS : CLEAN;
  }

  private static void refuseConflicts(Arguments arguments) {
    for (String fixing : List.of("fix", "unsafe-fixes", "diff")) {
      if (arguments.has(fixing) && arguments.has("staged")) {
        throw new UsageException(
            "`--"
                + fixing
                + "` works on the files and `--staged` on the index; fix first, then stage");
      }
    }
    for (String reporting : List.of("format", "output", "write-baseline")) {
      if (arguments.has(reporting) && arguments.has("diff")) {
        throw new UsageException(
            "`--diff` prints a patch and writes nothing, so it does not go with `--"
                + reporting
                + "`");
      }
    }
  }

  private static void print(
      Report report, Format format, Arguments arguments, Console console, Style style) {
    Path output = arguments.path("output");
    if (output == null) {
      console.out().print(format.render(report, style));
    } else {
      console.out().print(Format.TEXT.render(report, style));
      OwnFiles.write(output, format.render(report, new Style(false)), report.words().root());
    }
  }
}
