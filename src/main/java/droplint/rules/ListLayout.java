package droplint.rules;

import droplint.syntax.Span;
import droplint.workspace.Source;

/** Keeps a JSON list's layout when an item is added. */
public final class ListLayout {
  private ListLayout() {}

  /** The comma and white space that go between this item and a new one. */
  public static String separatorAfter(Span item) {
    Source source = item.source();
    int start = item.start();
    while (start > 0 && " \t".indexOf(source.text().charAt(start - 1)) >= 0) {
      start--;
    }
    return start == source.startOfLine(item.line())
        ? "," + source.lineEnd() + source.text().substring(start, item.start())
        : ", ";
  }
}
