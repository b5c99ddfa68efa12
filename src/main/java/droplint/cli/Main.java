package droplint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import droplint.client.Cause;
import droplint.client.Launch;
import droplint.client.Release;
import droplint.client.Survey;
import droplint.rules.Area;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Severity;
import droplint.rules.Wording;
import droplint.syntax.JsonWriter;
import droplint.syntax.Span;
import droplint.workspace.Machine;
import droplint.workspace.PathText;
import droplint.workspace.RealDisk;
import droplint.workspace.Repository;
import droplint.workspace.Workspace;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The entry point. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    var out = new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8);
    System.exit(
        run(
            List.of(arguments),
            new Console(
                Path.of("").toAbsolutePath(), System.getenv(), System.in, out, System.err, false)));
  }

  /** Runs one command and returns its exit code. */
  public static int run(List<String> arguments, Console console) {
    Path folder = console.folder();
    var machine =
        new Machine(
            Path.of(console.environment().getOrDefault("HOME", "/")),
            Path.of(option(arguments, "--managed-dir", "/etc/claude-code")),
            console.environment(),
            false);
    var workspace =
        new Workspace(
            new RealDisk(), machine, Repository.around(folder, folder, console.environment()));
    Release release =
        Objects.requireNonNull(Release.parse(option(arguments, "--claude-version", "2.1.358")));
    Launch launch = Launch.of(workspace, folder, release, null);
    Path root = workspace.repository().root();
    var words = new Wording(root, machine.home(), release);
    List<Object> findings = new ArrayList<>();
    boolean failed = false;
    for (Cause cause : Survey.of(launch, List.of())) {
      Rule<?> rule = Area.ruleFor(cause);
      Diagnostic said = rule.diagnose(cause, words);
      Span span = cause.span();
      failed |= said.severity() != Severity.NOTE && span.path().startsWith(root);
      findings.add(
          JsonWriter.object(
              "rule",
              rule.id(),
              "severity",
              said.severity().word(),
              "path",
              span.path().startsWith(root)
                  ? PathText.relative(root, span.path())
                  : span.path().toString(),
              "line",
              span.line(),
              "column",
              span.column(),
              "endLine",
              span.source().line(span.end()),
              "endColumn",
              span.source().column(span.end()),
              "message",
              said.message(),
              "help",
              said.help(),
              "thisMachine",
              !span.path().startsWith(root)));
    }
    console
        .out()
        .print(
            JsonWriter.pretty(
                JsonWriter.object(
                    "version", 1, "claudeVersion", release.toString(), "findings", findings)));
    console.out().flush();
    return failed ? 1 : 0;
  }

  private static String option(List<String> arguments, String name, String fallback) {
    return arguments.contains(name) ? arguments.get(arguments.indexOf(name) + 1) : fallback;
  }
}
