package droplint.report;

import droplint.client.ClientData;
import droplint.engine.Finding;
import droplint.rules.Fix;
import droplint.rules.Severity;
import droplint.rules.Wording;
import droplint.workspace.PathText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The closing lines of the text report: how much was found, for which release, and what next. */
final class TextSummary {
  private TextSummary() {}

  static String render(Report report, Style style) {
    Report.Summary summary = report.summary();
    Wording words = report.words();
    List<String> lines = new ArrayList<>();
    if (summary.fixed() > 0) {
      lines.add(style.good("Fixed " + Wording.count(summary.fixed(), "finding") + "."));
    }
    lines.add(
        style.bold(counts(report) + " in " + Wording.count(summary.filesRead(), "file"))
            + ", for Claude Code "
            + words.release()
            + " ("
            + summary.releaseSource()
            + ").");
    if (ClientData.newestRelease().isBefore(words.release())) {
      lines.add(
          "droplint knows releases up to "
              + ClientData.newestRelease()
              + "; `lint verify` asks this one itself.");
    }
    if (summary.baselined() > 0) {
      lines.add("The baseline holds " + Wording.count(summary.baselined(), "other finding") + ".");
    }
    if (!summary.startFolders().contains(words.root())) {
      List<String> starts = new ArrayList<>();
      for (Path folder : summary.startFolders()) {
        starts.add(words.path(folder));
      }
      String root = PathText.relative(summary.currentFolder(), words.root());
      lines.add(
          Style.defuse(
              "Checked as if Claude Code were started in "
                  + Wording.list(starts)
                  + ". For the whole project, run `lint "
                  + (root.isEmpty() ? "." : root)
                  + "`."));
    }
    addAdvice(report, lines);
    return String.join("\n", lines) + "\n";
  }

  private static String counts(Report report) {

    List<String> phrases = new ArrayList<>();
    for (Severity severity : Severity.values()) {
      int count = 0;
      for (Finding finding : report.findings()) {
        count += finding.severity() == severity ? 1 : 0;
      }
      if (count > 0) {
        phrases.add(Wording.count(count, severity.word()));
      }
    }
    if (report.hiddenNotes() > 0) {
      phrases.add(Wording.count(report.hiddenNotes(), "hidden note"));
    }
    return phrases.isEmpty() ? "No findings" : Wording.list(phrases);
  }

  private static void addAdvice(Report report, List<String> lines) {
    int local = 0;
    int safe = 0;
    int unsafe = 0;
    Finding worst = null;
    for (Finding finding : report.findings()) {
      Fix fix = finding.diagnostic().fix();
      local += finding.thisMachine() ? 1 : 0;
      safe += fix != null && fix.safe() ? 1 : 0;
      unsafe += fix != null && !fix.safe() ? 1 : 0;
      worst = worst == null || !worst.severity().isAtLeast(finding.severity()) ? finding : worst;
    }
    if (local > 0) {
      lines.add(
          Wording.number(local)
              + (local == 1 ? " concerns" : " concern")
              + " this machine only and cannot fail the run.");
    }
    List<String> next = new ArrayList<>();
    if (safe > 0) {
      next.add(Wording.number(safe) + " fixable with --fix.");
    }
    if (unsafe > 0) {
      next.add(
          Wording.number(unsafe) + (safe > 0 ? " more" : " fixable") + " with --unsafe-fixes.");
    }
    if (worst != null) {
      next.add("More: lint explain " + worst.rule());
      lines.add(String.join(" ", next));
    }
  }
}
