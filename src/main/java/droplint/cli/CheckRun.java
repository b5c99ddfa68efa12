package droplint.cli;

import droplint.client.Crash;
import droplint.client.Launch;
import droplint.engine.Baseline;
import droplint.engine.Finding;
import droplint.engine.Fixer;
import droplint.engine.Linter;
import droplint.engine.Result;
import droplint.report.Patch;
import droplint.report.Report;
import droplint.report.Style;
import droplint.rules.Wording;
import droplint.workspace.Change;
import droplint.workspace.ChangeWriter;
import droplint.workspace.Repository;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers the findings of a command line's targets into one report. */
final class CheckRun {
  private final Arguments arguments;
  private final Console console;
  private final Style style;
  private final List<Finding> findings = new ArrayList<>();
  private final Set<Path> filesRead = new HashSet<>();
  private final Set<Path> patched = new HashSet<>();
  private final List<Path> startFolders = new ArrayList<>();
  private @Nullable Setup first;
  private boolean coversRepository;
  private boolean failed;
  private int fixed;

  CheckRun(Arguments arguments, Console console, Style style) {
    this.arguments = arguments;
    this.console = console;
    this.style = style;
  }

  void check(Target target) {
    try (Repository repository =
        Repository.around(target.folder(), console.folder(), console.environment(), view())) {
      if (arguments.has("staged") && !repository.hasIndex()) {
        throw new UsageException("`--staged` needs git, and a repository that it can read");
      }
      requireSameRoot(repository.root());
      if (!repository.isGit() && !target.files().isEmpty()) {
        repository.listOnly(target.files());
      }
      Setup setup = Setup.open(arguments, console, target.folder(), repository);
      var linter = new Linter(setup.configuration(), target.files());
      Result result = linter.check(setup.launch());
      if (arguments.has("fix") || arguments.has("unsafe-fixes") || arguments.has("diff")) {
        result = fix(setup.launch(), linter, result);
      }
      if (first == null) {
        first = setup;
      }
      coversRepository |=
          target.files().isEmpty() && target.folder().equals(first.wording().root());
      startFolders.add(target.folder());
      findings.addAll(result.findings());
      filesRead.addAll(result.filesRead());
      for (Crash crash : result.crashes()) {
        fail(crash.describe());
      }
    }
  }

  Report finish() {
    Setup setup = Objects.requireNonNull(first);
    Wording words = setup.wording();
    List<Finding> all = Finding.sortedAndDistinct(findings);
    Baseline.Split split =
        baseline(setup, all).split(all, words, setup.configuration(), coversRepository);
    return new Report(
        split.fresh(),
        words,
        new Report.Summary(
            console.folder(),
            startFolders,
            setup.releaseSource(),
            filesRead.size(),
            fixed,
            split.known()));
  }

  boolean hasFailed() {
    return failed;
  }

  boolean hasChanges() {
    return fixed > 0;
  }

  /** These outputs are read against one repository, and cannot name a file outside it. */
  private void requireSameRoot(Path root) {
    String format = Objects.requireNonNullElse(arguments.value("format"), "text");
    boolean isRooted = !List.of("text", "json").contains(format) || arguments.has("write-baseline");
    if (isRooted && first != null && !root.startsWith(first.wording().root())) {
      throw new UsageException(
          "this output describes one repository, but the arguments lie in `"
              + first.wording().root()
              + "` and `"
              + root
              + "`");
    }
  }

  private Repository.View view() {
    if (arguments.has("staged")) {
      return Repository.View.STAGED;
    }
    return console.environment().containsKey("PRE_COMMIT")
        ? Repository.View.COMMIT_HOOK
        : Repository.View.WORK_TREE;
  }

  private Result fix(Launch launch, Linter linter, Result before) {
    Fixer.Plan plan = new Fixer(launch, linter, arguments.has("unsafe-fixes")).plan(before);
    Wording words = Wording.of(launch);
    for (Fixer.Refusal refusal : plan.refused()) {
      console.complain(
          "left "
              + refusal.finding().rule()
              + " in "
              + words.path(refusal.finding().span().path())
              + ": "
              + refusal.reason());
    }
    if (arguments.has("diff")) {
      // Arguments may overlap, and a patch that changes a file twice does not apply.
      List<Change> changes = new ArrayList<>();
      for (Change change : plan.changes()) {
        if (patched.add(change.path())) {
          changes.add(change);
        }
      }
      console.out().print(Patch.render(changes, words.root(), style));
      fixed += plan.fixed();
      return before;
    }
    Map<Path, String> skipped = new ChangeWriter(words.root()).write(plan.changes());
    for (var entry : skipped.entrySet()) {
      fail("did not fix " + words.path(entry.getKey()) + ": " + entry.getValue());
    }
    if (!skipped.isEmpty()) {
      return linter.check(launch.on(launch.workspace().with(Map.of())));
    }
    fixed += plan.fixed();
    return plan.result();
  }

  private Baseline baseline(Setup setup, List<Finding> all) {
    Path root = setup.launch().repository().root();
    Path toWrite = arguments.path("write-baseline");
    if (toWrite != null && !failed) {
      String text = Baseline.write(all, root);
      OwnFiles.write(toWrite, text, root);
      return Baseline.read(Source.of(toWrite, text));
    }
    Path file = arguments.path("baseline");
    if (file == null) {
      file = setup.configuration().baseline();
    }
    return file == null
        ? Baseline.NONE
        : Baseline.read(OwnFiles.read(setup.launch().workspace().onRealDisk(), file));
  }

  private void fail(String line) {
    console.complain(line);
    failed = true;
  }
}
