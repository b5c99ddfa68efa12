package droplint.client.listing;

import droplint.syntax.Columns;
import droplint.syntax.Unicode;

/** One candidate's line in a listing with a given cap. */
final class Line {
  static final String SEPARATOR = ": ";

  private final Candidate candidate;
  private final boolean isNameOnly;
  private final int wholeLength;
  private final String text;
  private final int textColumns;

  Line(Candidate candidate, int cap, boolean isNameOnly) {
    String whole = isNameOnly ? "" : candidate.text().whole();
    this.candidate = candidate;
    this.isNameOnly = isNameOnly;
    this.wholeLength = whole.length();
    this.text = whole.length() > cap ? cut(whole, cap) : whole;
    // Half an emoji is measured before it is replaced, and has no width.
    String measured = whole.length() > cap ? Unicode.head(whole, cap - 1) + "…" : whole;
    this.textColumns = isNameOnly ? 0 : SEPARATOR.length() + Columns.width(measured);
  }

  /** Half an emoji arrives as a replacement character. */
  private static String cut(String whole, int cap) {
    String kept = Unicode.head(whole, cap - 1);
    return kept + (kept.length() < cap - 1 ? "\uFFFD…" : "…");
  }

  Candidate candidate() {
    return candidate;
  }

  /** Whether the settings ask for the name alone. */
  boolean isNameOnly() {
    return isNameOnly;
  }

  /** The length of the text before the cap. */
  int wholeLength() {
    return wholeLength;
  }

  /** The line without its text. One that is set to its name alone has no alias either. */
  String bare() {
    return isNameOnly ? "- " + candidate.name() : candidate.bareLine();
  }

  /** What the line takes without its text, line break included. */
  int bareColumns() {
    return Columns.width(bare()) + 1;
  }

  /** What its text adds to that. */
  int textColumns() {
    return textColumns;
  }

  String withText() {
    return candidate.bareLine() + SEPARATOR + text;
  }
}
