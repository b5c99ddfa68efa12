package droplint.report;

import droplint.rules.Wording;
import droplint.syntax.Columns;
import java.util.ArrayList;
import java.util.List;

/** Rows of a name, a token count and a remark, aligned under a heading and folded when many. */
final class Table {
  private static final int MAX_NAME_WIDTH = 48;

  private record Row(String name, int tokens, String remark) {}

  private final List<Row> rows = new ArrayList<>();

  /** The remark is shown as it is given, so it may be coloured and must be defused. */
  void add(String name, int tokens, String remark) {
    rows.add(new Row(Style.defuse(name), tokens, remark));
  }

  /** Nothing if there are no rows. */
  String render(String heading, int maxRows, Style style) {
    if (rows.isEmpty()) {
      return "";
    }
    // Folding a single row would save nothing.
    List<Row> shown = rows.size() <= maxRows + 1L ? rows : rows.subList(0, maxRows);
    int width = 0;
    boolean hasTokens = false;
    for (Row row : shown) {
      width = Math.max(width, Math.min(MAX_NAME_WIDTH, Columns.width(row.name())));
      hasTokens |= row.tokens() > 0;
    }
    var out = new StringBuilder("\n").append(heading).append('\n');
    for (Row row : shown) {
      String tokens = row.tokens() == 0 ? "" : "~" + Wording.number(row.tokens());
      String line = "  " + row.name() + " ".repeat(Math.max(0, width - Columns.width(row.name())));
      out.append(
              (line
                      + (hasTokens ? " ".repeat(Math.max(1, 9 - tokens.length())) + tokens : "")
                      + "  "
                      + row.remark())
                  .stripTrailing())
          .append('\n');
    }
    if (shown.size() < rows.size()) {
      int tokens = 0;
      for (Row row : rows.subList(shown.size(), rows.size())) {
        tokens += row.tokens();
      }
      out.append(
              style.dim(
                  "  and "
                      + Wording.number(rows.size() - shown.size())
                      + " more"
                      + (tokens == 0 ? "" : ", ~" + Wording.number(tokens) + " tokens")
                      + " (--all lists them)"))
          .append('\n');
    }
    return out.toString();
  }
}
