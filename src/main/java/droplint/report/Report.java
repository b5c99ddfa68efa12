package droplint.report;

import droplint.engine.Finding;
import droplint.rules.Diagnostic;
import droplint.rules.Severity;
import droplint.rules.Wording;
import droplint.workspace.PathText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The findings of a run, ready for any format. */
public record Report(List<Finding> findings, Wording words, Summary summary, int hiddenNotes) {
  public Report(List<Finding> findings, Wording words, Summary summary) {
    this(findings, words, summary, 0);
  }

  /**
   * What the closing lines of the text say.
   *
   * @param currentFolder where text paths start
   * @param startFolders where Claude Code was taken to be started
   * @param baselined how many findings the baseline hides
   */
  public record Summary(
      Path currentFolder,
      List<Path> startFolders,
      String releaseSource,
      int filesRead,
      int fixed,
      int baselined) {}

  public boolean failsAt(Severity threshold) {
    for (Finding finding : findings) {
      if (!finding.thisMachine() && finding.severity().isAtLeast(threshold)) {
        return true;
      }
    }
    return false;
  }

  public Report withoutNotes() {
    List<Finding> loud = new ArrayList<>();
    for (Finding finding : findings) {
      if (finding.severity() != Severity.NOTE) {
        loud.add(finding);
      }
    }
    return new Report(loud, words, summary, findings.size() - loud.size());
  }

  /** The same without what concerns this machine only, for formats that others will read. */
  Report shared() {
    List<Finding> shared = new ArrayList<>();
    for (Severity severity : Severity.values()) {
      for (Finding finding : findings) {
        if (!finding.thisMachine() && finding.severity() == severity) {
          shared.add(finding);
        }
      }
    }
    return new Report(shared, words, summary, hiddenNotes);
  }

  /** A path as machine-readable formats give it: from the root, or whole if it is outside. */
  static String pathOf(Path path, Wording words) {
    return path.startsWith(words.root()) ? words.barePath(path) : PathText.slashed(path);
  }

  /** A finding's message and help as two sentences, for formats with one field for both. */
  static String sentences(Diagnostic diagnostic) {
    return diagnostic.message()
        + (diagnostic.help().isEmpty() ? "." : ". Fix: " + diagnostic.help() + ".");
  }
}
