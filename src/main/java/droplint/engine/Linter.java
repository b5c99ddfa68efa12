package droplint.engine;

import droplint.client.Cause;
import droplint.client.Crash;
import droplint.client.Launch;
import droplint.client.Origin;
import droplint.client.Survey;
import droplint.rules.Area;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Rule;
import droplint.rules.Severity;
import droplint.rules.Wording;
import droplint.rules.linter.SampleFolderSkipped;
import droplint.syntax.Span;
import droplint.workspace.Repository;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** The one way from causes to findings: word, silence, select, and fold those of sample folders. */
public final class Linter {
  private final Configuration configuration;
  private final List<Path> files;
  private final Function<Cause, Rule<?>> rules;

  /** With files or folders, only the findings that involve one of them are kept. */
  public Linter(Configuration configuration, List<Path> files) {
    this(configuration, files, Area::ruleFor);
  }

  Linter(Configuration configuration, List<Path> files, Function<Cause, Rule<?>> rules) {
    this.configuration = configuration;
    this.files = files;
    this.rules = rules;
  }

  public Result check(Launch launch) {
    List<Path> plainFiles = new ArrayList<>();
    for (Path file : files) {
      if (!launch.workspace().isFolder(file)) {
        plainFiles.add(file);
      }
    }
    return launch.eagerly(start -> new Pass(start, Survey.of(start, plainFiles)).run());
  }

  private final class Pass {
    private final Launch launch;
    private final Workspace workspace;
    private final Survey survey;
    private final Suppressions suppressions;
    private final Set<Path> selected = new HashSet<>();
    private final List<Finding> findings = new ArrayList<>();
    private final List<Crash> crashes;

    Pass(Launch launch, Survey survey) {
      this.launch = launch;
      this.workspace = launch.workspace();
      this.survey = survey;
      this.suppressions = new Suppressions(configuration, workspace);
      this.crashes = new ArrayList<>(survey.crashes());
      for (Path file : files) {
        selected.add(file);
        selected.add(realPath(file));
      }
    }

    Result run() {
      Map<Path, List<Finding>> inSamples = new TreeMap<>();
      for (Survey.Observation observation : survey.observations()) {
        Path folder = observation.sampleFolder();
        if (folder != null) {
          inSamples.putIfAbsent(folder, new ArrayList<>());
        }
        add(
            observation.cause(),
            observation.onlyIfStartedThere(),
            folder == null ? findings : inSamples.getOrDefault(folder, findings));
      }
      for (var folder : inSamples.entrySet()) {
        List<Finding> folded = Finding.sortedAndDistinct(folder.getValue());
        if (!folded.isEmpty()) {
          add(
              new SampleFolderSkipped.Folded(folded.get(0).span(), folder.getKey(), folded.size()),
              false,
              findings);
        }
      }
      for (Cause unused :
          suppressions.unused(
              launch.folder().equals(launch.repository().root()) && files.isEmpty())) {
        if (!survey.isInSampleFolder(unused.span().path())) {
          add(unused, false, findings);
        }
      }
      Set<Path> filesRead = new HashSet<>();
      for (Source source : workspace.sources()) {
        if (selected.isEmpty()
            ? launch.repository().contains(source.path())
            : isSelected(source.path())) {
          filesRead.add(source.realPath());
        }
      }
      return new Result(Finding.sortedAndDistinct(findings), survey, filesRead, crashes);
    }

    private void add(Cause cause, boolean asNote, List<Finding> into) {
      String part = "a rule";
      try {
        Rule<?> rule = rules.apply(cause);
        part = "the rule " + rule.id();
        if (suppressions.silence(rule.id(), cause.span())) {
          return;
        }
        Diagnostic diagnostic =
            configuration.graded(rule.id(), rule.diagnose(cause, Wording.of(launch)));
        Severity severity = asNote ? Severity.NOTE : diagnostic.severity();
        if (selected.isEmpty() || involvesSelected(cause, diagnostic)) {
          into.add(finding(rule.id(), cause, diagnostic.withSeverity(severity)));
        }
      } catch (RuntimeException | StackOverflowError e) {
        crashes.add(new Crash(part, e));
      }
    }

    private Finding finding(String rule, Cause cause, Diagnostic diagnostic) {
      boolean thisMachine = isOutside(cause.span());
      for (Origin origin : cause.origins()) {
        thisMachine |= !(origin instanceof Origin.InFile file) || isOutside(file.span());
      }
      Fix fix = diagnostic.fix();
      boolean editsShared = false;
      for (Edit edit : fix == null ? List.<Edit>of() : fix.edits()) {
        editsShared |=
            !launch.repository().contains(edit.path()) || !Repository.isPersonal(edit.path());
      }
      return new Finding(
          rule,
          cause.span(),
          thisMachine && editsShared ? diagnostic.withFix(null) : diagnostic,
          thisMachine);
    }

    private boolean involvesSelected(Cause cause, Diagnostic diagnostic) {
      List<Span> spans = new ArrayList<>(List.of(cause.span()));
      for (Diagnostic.Related related : diagnostic.related()) {
        spans.add(related.span());
      }
      for (Origin origin : cause.origins()) {
        if (origin instanceof Origin.InFile file) {
          spans.add(file.span());
        }
      }
      for (Span span : spans) {
        if (isSelected(span.path())) {
          return true;
        }
      }
      return false;
    }

    private boolean isSelected(Path file) {
      for (Path path : List.of(file, realPath(file))) {
        for (Path above = path; above != null; above = above.getParent()) {
          if (selected.contains(above)) {
            return true;
          }
        }
      }
      return false;
    }

    private boolean isOutside(Span span) {
      return !launch.repository().contains(span.source().realPath());
    }

    private Path realPath(Path path) {
      return Objects.requireNonNullElse(workspace.realPath(path), path);
    }
  }
}
