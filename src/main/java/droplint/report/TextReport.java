package droplint.report;

import droplint.engine.Finding;
import droplint.rules.Diagnostic;
import droplint.rules.Fix;
import droplint.rules.Severity;
import droplint.rules.Wording;
import droplint.syntax.Span;
import droplint.workspace.PathText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Findings for a person: the worst first, repeats shortened, notes on one line each. */
final class TextReport {
  /** After this many findings of one rule, the reader knows what they look like. */
  private static final int IN_FULL = 3;

  private static final int PLACES_IN_GROUP = 10;

  private final Report report;
  private final Style style;
  private final Excerpts excerpts;
  private final StringBuilder out = new StringBuilder();

  TextReport(Report report, Style style) {
    this.report = report;
    this.style = style;
    this.excerpts = new Excerpts(style);
  }

  String render() {
    for (Severity severity : Severity.values()) {
      for (List<List<Finding>> groupsOfRule : grouped(severity)) {
        int inFull = severity == Severity.NOTE ? 0 : IN_FULL;
        for (int i = 0; i < groupsOfRule.size(); i++) {
          if (i < inFull) {
            drawInFull(groupsOfRule.get(i));
          } else {
            drawOnOneLine(groupsOfRule.get(i));
          }
        }
        if (severity != Severity.NOTE && groupsOfRule.size() > inFull) {
          out.append('\n');
        }
      }
    }
    if (out.length() > 0 && out.charAt(out.length() - 2) != '\n') {
      out.append('\n');
    }
    return out + TextSummary.render(report, style);
  }

  /** For each rule, its findings in groups that share one root cause. */
  private List<List<List<Finding>>> grouped(Severity severity) {
    Map<String, List<List<Finding>>> byRule = new LinkedHashMap<>();
    Map<String, List<Finding>> byHeadline = new HashMap<>();
    for (Finding finding : report.findings()) {
      if (finding.severity() != severity) {
        continue;
      }
      String rule = finding.rule() + finding.thisMachine();
      String headline = finding.diagnostic().group();
      List<Finding> group = headline.isEmpty() ? null : byHeadline.get(rule + headline);
      if (group == null) {
        group = new ArrayList<>();
        byHeadline.put(rule + headline, group);
        byRule.putIfAbsent(rule, new ArrayList<>());
        Objects.requireNonNull(byRule.get(rule)).add(group);
      }
      group.add(finding);
    }
    return List.copyOf(byRule.values());
  }

  private void drawInFull(List<Finding> group) {
    Finding finding = group.get(0);
    Diagnostic diagnostic = finding.diagnostic();
    int lastLine = finding.span().line();
    for (Diagnostic.Related related : diagnostic.related()) {
      lastLine = Math.max(lastLine, related.span().line());
    }
    int gutter = Math.max(2, Integer.toString(lastLine).length());
    String indent = " ".repeat(gutter);
    out.append(tag(finding)).append(style.bold(": " + headline(group))).append('\n');
    out.append(indent).append(style.frame("--> ")).append(place(finding.span())).append('\n');
    out.append(excerpts.draw(finding.span(), gutter, finding.severity(), diagnostic.label()));
    for (Diagnostic.Related related : diagnostic.related()) {
      out.append(indent).append(style.frame("::: ")).append(place(related.span())).append('\n');
      // This report may end up in a CI log, and a related file may be anybody's.
      boolean showsText =
          finding.thisMachine()
              || related.span().source().realPath().startsWith(report.words().root());
      out.append(
          excerpts.draw(
              showsText ? related.span() : Span.of(related.span().path()),
              gutter,
              null,
              related.message()));
    }
    for (Finding other : group.subList(1, Math.min(group.size(), PLACES_IN_GROUP))) {
      out.append(
              (indent
                      + style.frame("--> ")
                      + place(other.span())
                      + "  "
                      + excerpts.glimpse(other.span()))
                  .stripTrailing())
          .append('\n');
    }
    if (group.size() > PLACES_IN_GROUP) {
      out.append(indent)
          .append("    and ")
          .append(Wording.number(group.size() - PLACES_IN_GROUP))
          .append(" more; `--format json` lists them all\n");
    }
    String help = Style.defuse(diagnostic.help()) + fixHint(diagnostic.fix());
    if (!help.isEmpty()) {
      out.append(indent)
          .append(style.frame(" = "))
          .append(style.bold("help: "))
          .append(help)
          .append('\n');
    }
    out.append('\n');
  }

  private void drawOnOneLine(List<Finding> group) {
    Finding finding = group.get(0);
    out.append(tag(finding)).append(": ").append(place(finding.span()));
    if (group.size() > 1) {
      out.append(" and ").append(Wording.number(group.size() - 1)).append(" more");
    }
    out.append(": ").append(headline(group)).append('\n');
  }

  private static String headline(List<Finding> group) {
    Diagnostic diagnostic = group.get(0).diagnostic();
    return Style.defuse(group.size() > 1 ? diagnostic.group() : diagnostic.message());
  }

  private String tag(Finding finding) {
    return style.of(finding.severity(), finding.severity().word() + "[" + finding.rule() + "]")
        + (finding.thisMachine() ? style.dim(" (this machine)") : "");
  }

  private static String fixHint(@Nullable Fix fix) {
    return fix == null
        ? ""
        : fix.safe() ? " (fixable with --fix)" : " (fixable with --unsafe-fixes)";
  }

  private String place(Span span) {
    Path path = span.path();
    Path current = report.summary().currentFolder();
    boolean isNear = path.startsWith(report.words().root()) || path.startsWith(current);
    return Style.defuse(isNear ? PathText.relative(current, path) : report.words().barePath(path))
        + ":"
        + span.line()
        + ":"
        + span.column();
  }
}
