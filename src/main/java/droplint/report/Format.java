package droplint.report;

import java.util.List;

/** The formats of a check's report. */
public enum Format {
  TEXT,
  JSON,
  SARIF,
  GITHUB,
  GITLAB;

  public static final List<String> NAMES = List.of("text", "json", "sarif", "github", "gitlab");

  public static Format named(String name) {
    return values()[NAMES.indexOf(name)];
  }

  public String render(Report report, Style style) {
    return switch (this) {
      case TEXT -> new TextReport(report, style).render();
      case JSON -> JsonReport.render(report);
      case SARIF -> new SarifReport(report.shared()).render();
      // A job shows only a few annotations, so the log gets the whole report too.
      case GITHUB ->
          GithubReport.render(report.shared()) + new TextReport(report.shared(), style).render();
      case GITLAB -> GitlabReport.render(report.shared());
    };
  }
}
