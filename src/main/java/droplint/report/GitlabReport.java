package droplint.report;

import static droplint.syntax.JsonWriter.object;
import static java.nio.charset.StandardCharsets.UTF_8;

import droplint.engine.Finding;
import droplint.rules.Severity;
import droplint.syntax.JsonWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Findings as a GitLab Code Quality report. */
final class GitlabReport {
  private GitlabReport() {}

  static String render(Report report) {
    List<Object> entries = new ArrayList<>();
    Map<String, Integer> occurrences = new HashMap<>();
    for (Finding finding : report.findings()) {
      String path = Report.pathOf(finding.file(), report.words());
      // GitLab compares fingerprints between branches, so the line stays out of them.
      String key = finding.rule() + '\0' + path + '\0' + finding.subject() + '\0';
      int occurrence = occurrences.getOrDefault(key, 0) + 1;
      occurrences.put(key, occurrence);
      entries.add(
          object(
              "description", Style.defuse(Report.sentences(finding.diagnostic())),
              "check_name", finding.rule(),
              "fingerprint",
                  UUID.nameUUIDFromBytes((key + occurrence).getBytes(UTF_8))
                      .toString()
                      .replace("-", ""),
              "severity", severity(finding.severity()),
              "location", object("path", path, "lines", object("begin", finding.span().line()))));
    }
    return JsonWriter.pretty(entries);
  }

  private static String severity(Severity severity) {
    return switch (severity) {
      case ERROR -> "major";
      case WARNING -> "minor";
      case NOTE -> "info";
    };
  }
}
