package droplint.report;

import static droplint.syntax.JsonWriter.object;

import droplint.engine.Finding;
import droplint.rules.Diagnostic;
import droplint.rules.Fix;
import droplint.rules.Wording;
import droplint.syntax.JsonWriter;
import droplint.syntax.Span;
import droplint.workspace.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Findings as JSON. The fields are described in docs/output.md. */
final class JsonReport {
  private JsonReport() {}

  static String render(Report report) {
    Wording words = report.words();
    List<Object> findings = new ArrayList<>();
    for (Finding finding : report.findings()) {
      Diagnostic diagnostic = finding.diagnostic();
      var json = object("rule", finding.rule(), "severity", finding.severity().word());
      json.putAll(place(finding.span(), words));
      List<Object> related = new ArrayList<>();
      for (Diagnostic.Related other : diagnostic.related()) {
        var place = place(other.span(), words);
        place.put("message", other.message());
        related.add(place);
      }
      Fix fix = diagnostic.fix();
      json.putAll(
          object(
              "message",
              diagnostic.message(),
              "help",
              diagnostic.help(),
              "thisMachine",
              finding.thisMachine(),
              "related",
              related,
              "fix",
              fix == null ? null : object("title", fix.title(), "safe", fix.safe())));
      findings.add(json);
    }
    return JsonWriter.pretty(
        object(
            "version",
            1,
            "claudeVersion",
            words.release().toString(),
            "claudeVersionSource",
            report.summary().releaseSource(),
            "findings",
            findings));
  }

  private static Map<String, @Nullable Object> place(Span span, Wording words) {
    Source source = span.source();
    return object(
        "path",
        Report.pathOf(span.path(), words),
        "line",
        span.line(),
        "column",
        span.column(),
        "endLine",
        source.line(span.end()),
        "endColumn",
        source.column(span.end()));
  }
}
