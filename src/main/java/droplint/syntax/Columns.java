package droplint.syntax;

/** The width of text in a terminal, which is also the unit of the skill listing's budget. */
public final class Columns {
  private Columns() {}

  public static int width(String text) {
    return text.codePointCount(0, text.length());
  }
}
