package droplint.report;

import droplint.engine.Finding;
import droplint.rules.Severity;
import droplint.syntax.Span;

/** Findings as workflow commands, which GitHub Actions turns into annotations. */
final class GithubReport {
  private GithubReport() {}

  static String render(Report report) {
    var out = new StringBuilder();
    for (Finding finding : report.findings()) {
      Span span = finding.span();
      int endLine = span.source().line(span.end());
      out.append("::")
          .append(finding.severity() == Severity.NOTE ? "notice" : finding.severity().word());
      out.append(" file=").append(property(Report.pathOf(finding.file(), report.words())));
      out.append(",line=").append(span.line()).append(",endLine=").append(endLine);
      if (endLine == span.line()) {
        out.append(",col=")
            .append(span.column())
            .append(",endColumn=")
            .append(span.source().column(span.end()));
      }
      out.append(",title=")
          .append(finding.rule())
          .append("::")
          .append(data(Report.sentences(finding.diagnostic())))
          .append('\n');
    }
    return out.toString();
  }

  private static String data(String text) {
    return Style.defuse(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"));
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }
}
