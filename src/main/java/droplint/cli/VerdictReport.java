package droplint.cli;

import static droplint.syntax.JsonWriter.object;

import droplint.client.Release;
import droplint.live.verify.Difference;
import droplint.live.verify.Difference.Part;
import droplint.live.verify.Verdict;
import droplint.report.Style;
import droplint.rules.Severity;
import droplint.rules.Wording;
import droplint.syntax.JsonWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Prints the result of {@code lint verify}. */
final class VerdictReport {
  private VerdictReport() {}

  static String text(Verdict verdict, Style style) {
    var text = new StringBuilder();
    for (Difference difference : verdict.differences()) {
      text.append(style.of(Severity.ERROR, "differs") + ": ");
      text.append(Style.defuse(difference.describe())).append('\n');
    }
    text.append(verdict.agrees() ? style.good(summary(verdict)) : "\n" + summary(verdict));
    text.append('\n');
    if (!verdict.withheld().isEmpty()) {
      String names = Style.defuse(String.join(", ", verdict.withheld()));
      text.append(style.dim("Kept from the client, though settings set them: " + names));
      text.append('\n');
    }
    return text.toString();
  }

  static String json(Verdict verdict) {
    List<Object> differences = new ArrayList<>();
    for (Difference one : verdict.differences()) {
      String part = one.part().name().toLowerCase(Locale.ROOT);
      differences.add(object("part", part, "subject", one.subject(), "message", one.describe()));
    }
    var report = object("version", 1, "claudeVersion", verdict.predictedFor().toString());
    report.put("clientVersion", Objects.toString(verdict.client(), null));
    report.put("agrees", verdict.agrees());
    report.put("differences", differences);
    report.put("withheldVariables", verdict.withheld());
    return JsonWriter.pretty(report);
  }

  private static String summary(Verdict verdict) {
    Release client = verdict.client();
    String who = client == null ? "Claude Code" : "Claude Code " + client;
    String prediction =
        "`lint context`"
            + (verdict.predictedFor().equals(client) ? "" : " for " + verdict.predictedFor());
    if (!verdict.agrees()) {
      String places = Wording.count(verdict.differences().size(), "place");
      return who + " differs from " + prediction + " in " + places + ". What it sent is the truth.";
    }
    List<String> counts =
        List.of(
            Wording.count(verdict.count(Part.INSTRUCTIONS), "instruction file"),
            Wording.count(verdict.count(Part.LISTING), "listed skill"),
            Wording.count(verdict.count(Part.SUBAGENT), "subagent"));
    return who + " agrees with " + prediction + ": " + Wording.list(counts) + ".";
  }
}
