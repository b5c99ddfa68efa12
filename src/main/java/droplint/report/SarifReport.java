package droplint.report;

import static droplint.syntax.JsonWriter.object;
import static java.nio.charset.StandardCharsets.UTF_8;

import droplint.engine.Finding;
import droplint.rules.Area;
import droplint.rules.Diagnostic;
import droplint.rules.RulePage;
import droplint.rules.Severity;
import droplint.syntax.JsonWriter;
import droplint.syntax.Span;
import droplint.syntax.Unicode;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;

/** Findings as SARIF 2.1.0, within what GitHub code scanning accepts. */
final class SarifReport {
  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
  private static final String ROOT = "%SRCROOT%";
  private static final int MAX_RESULTS = 25_000;
  private static final int MAX_DESCRIPTION = 1_024;

  private final Report report;
  private final List<String> ruleIds = new ArrayList<>();
  private final IdentityHashMap<Source, List<String>> lineHashes = new IdentityHashMap<>();

  SarifReport(Report report) {
    this.report = report;
  }

  String render() {
    List<Object> rules = new ArrayList<>();
    for (var rule : Area.byRuleId().entrySet()) {
      ruleIds.add(rule.getKey());
      rules.add(rule(RulePage.of(rule.getKey(), rule.getValue())));
    }
    List<Finding> worstFirst = report.findings();
    List<Object> results = new ArrayList<>();
    for (Finding finding : worstFirst.subList(0, Math.min(worstFirst.size(), MAX_RESULTS))) {
      results.add(result(finding));
    }
    var driver =
        object(
            "name",
            "droplint",
            "version",
            Product.version(),
            "semanticVersion",
            Product.version(),
            "informationUri",
            "https://code.claude.com/docs/en/settings",
            "rules",
            rules);
    var run =
        object(
            "tool", object("driver", driver),
            "originalUriBaseIds",
                object(ROOT, object("description", text("The root of the repository."))),
            "columnKind", "utf16CodeUnits",
            "results", results,
            "properties",
                object(
                    "claudeVersion",
                    report.words().release().toString(),
                    "resultsLeftOut",
                    worstFirst.size() - results.size()));
    return JsonWriter.pretty(object("$schema", SCHEMA, "version", "2.1.0", "runs", List.of(run)));
  }

  private static Object rule(RulePage page) {
    Severity severity = page.severity();
    var name = new StringBuilder();
    for (String word : page.id().split("-", -1)) {
      name.append(Character.toUpperCase(word.charAt(0))).append(word, 1, word.length());
    }
    return object(
        "id", page.id(),
        "name", name.toString(),
        "shortDescription", text(Unicode.head(page.summary(), MAX_DESCRIPTION)),
        "fullDescription",
            text(Unicode.head(page.summary() + " What is lost: " + page.loss(), MAX_DESCRIPTION)),
        "help",
            object(
                "text",
                page.summary() + " Run `lint explain " + page.id() + "` for examples and the fix.",
                "markdown",
                page.markdown()),
        "defaultConfiguration", object("level", severity.word()),
        "properties",
            object(
                "tags",
                List.of("claude-code", page.area().folder()),
                "precision",
                "high",
                "problem.severity",
                severity == Severity.NOTE ? "recommendation" : severity.word()));
  }

  private Object result(Finding finding) {
    var message = new StringBuilder(literal(Report.sentences(finding.diagnostic())));
    List<Object> related = new ArrayList<>();
    for (Diagnostic.Related other : finding.diagnostic().related()) {
      Path file = other.span().source().realPath();
      if (file.startsWith(report.words().root())) {
        int id = related.size() + 1;
        related.add(
            object(
                "id",
                id,
                "physicalLocation",
                location(file, other.span()),
                "message",
                text(literal(other.message()))));
        message
            .append(" See: [")
            .append(linkText(other.message()))
            .append("](")
            .append(id)
            .append(").");
      }
    }
    var result =
        object(
            "ruleId", finding.rule(),
            "ruleIndex", ruleIds.indexOf(finding.rule()),
            "level", finding.severity().word(),
            "message", text(message.toString()),
            "locations",
                List.of(object("physicalLocation", location(finding.file(), finding.span()))),
            "partialFingerprints", fingerprints(finding));
    if (!related.isEmpty()) {
      result.put("relatedLocations", related);
    }
    return result;
  }

  /**
   * Only GitHub's own hash may go under its key; for a file that was not read, it fills that in.
   */
  private Object fingerprints(Finding finding) {
    Source source = finding.span().source();
    if (source.text().isEmpty()) {
      return object("droplintSubject/v1", finding.subject());
    }
    if (!lineHashes.containsKey(source)) {
      lineHashes.put(source, LineHashes.of(source));
    }
    return object("primaryLocationLineHash", lineHashes.get(source).get(finding.span().line() - 1));
  }

  private Object location(Path file, Span span) {
    Source source = span.source();
    return object(
        "artifactLocation",
            object("uri", uri(Report.pathOf(file, report.words())), "uriBaseId", ROOT),
        "region",
            object(
                "startLine",
                span.line(),
                "startColumn",
                span.column(),
                "endLine",
                source.line(span.end()),
                "endColumn",
                source.column(span.end())));
  }

  private static String uri(String path) {
    var uri = new StringBuilder();
    for (byte b : path.getBytes(UTF_8)) {
      if (b > 0 && (Character.isLetterOrDigit(b) || "/-._~".indexOf(b) >= 0)) {
        uri.append((char) b);
      } else {
        uri.append('%').append(HexFormat.of().withUpperCase().toHexDigits(b));
      }
    }
    return uri.toString();
  }

  /** Braces are placeholders in a SARIF message, and {@code [a](b)} is a link. */
  private static String literal(String text) {
    return Style.defuse(text).replace("{", "{{").replace("}", "}}").replace("](", "] (");
  }

  private static String linkText(String text) {
    return literal(text).replace("\\", "\\\\").replace("[", "\\[").replace("]", "\\]");
  }

  private static Object text(String text) {
    return object("text", text);
  }
}
