package droplint.report;

import droplint.rules.Wording;
import droplint.syntax.Columns;
import java.util.ArrayList;
import java.util.List;

/** Rows of a name, a token count and a remark, aligned under a heading and folded when many. */
final class Table {
  /** Marks an import under its importer. */
  static final String BRANCH = "└ ";

  private static final int MAX_NAME_WIDTH = 56;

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
    int maxWidth = maxRows == Integer.MAX_VALUE ? Integer.MAX_VALUE : MAX_NAME_WIDTH;
    int width = 0;
    boolean hasTokens = false;
    for (Row row : shown) {
      width = Math.max(width, Columns.width(tail(row.name(), maxWidth)));
      hasTokens |= row.tokens() > 0;
    }
    var out = new StringBuilder("\n").append(heading).append('\n');
    for (Row row : shown) {
      String tokens = row.tokens() == 0 ? "" : "~" + Wording.number(row.tokens());
      String name = tail(row.name(), maxWidth);
      String line = "  " + name + " ".repeat(width - Columns.width(name));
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

  /** Shortens a path from the left, and keeps the indentation of an import. */
  private static String tail(String name, int maxWidth) {
    if (Columns.width(name) <= maxWidth) {
      return name;
    }
    int branch =
        name.stripLeading().startsWith(BRANCH) ? name.indexOf(BRANCH) + BRANCH.length() : 0;
    String head = name.substring(0, branch) + "…";
    int start = name.length();
    while (name.length() - start < 2 * maxWidth
        && start > branch
        && Columns.width(head + name.substring(name.offsetByCodePoints(start, -1))) <= maxWidth) {
      start = name.offsetByCodePoints(start, -1);
    }
    return head + name.substring(start);
  }
}
