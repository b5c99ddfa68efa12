package droplint.live.verify;

import droplint.client.Item;
import droplint.syntax.Unicode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * One instruction file as the client sent it.
 *
 * @param file what the heading names: a path, or a label such as {@code <managed-settings>}
 * @param isClosed whether the end is certain; else the client's next words may follow in the text
 */
record InstructionSection(String file, String text, boolean isClosed) {
  private static final String REMINDER = "<system-reminder>";
  private static final String REMINDER_END = "</system-reminder>";

  /** The client's own words before the first file of a start. */
  private static final String PREAMBLE = "Codebase and user instructions are shown below";

  private static final Pattern HEADING =
      Pattern.compile(
          "(?:^|(?<=context: ))Contents of ([/<][^\\n]{0,4096}?)(?: \\(([^()\\n]{1,200})\\))?:\\n\\n",
          Pattern.MULTILINE);

  /**
   * The instruction files in a request, in order.
   *
   * @param isFile tells a heading from a line of some file that only looks like one
   */
  static List<InstructionSection> in(Request request, Predicate<String> isFile) {
    List<InstructionSection> sections = new ArrayList<>();
    for (String text : request.strings()) {
      List<MatchResult> headings =
          HEADING
              .matcher(text)
              .results()
              .filter(heading -> heading.group(1).startsWith("<") || isFile.test(heading.group(1)))
              .toList();
      for (int i = 0; i < headings.size(); i++) {
        var heading = headings.get(i);
        if (heading.group(2) == null || !heading.group(2).contains("memory")) {
          int end = i + 1 < headings.size() ? headings.get(i + 1).start() : text.length();
          sections.add(
              of(heading.group(1), text.substring(heading.end(), end), end < text.length()));
        }
      }
    }
    return sections;
  }

  /** Whether this place of a text lies among the instruction files, which may say anything. */
  static boolean encloses(String text, int index) {
    return text.lastIndexOf(PREAMBLE, index) > text.lastIndexOf(REMINDER, index);
  }

  /** Whether the section is this item's text. After a cut, the client adds a notice. */
  boolean holds(Item item) {
    String whole = Unicode.trim(item.text());
    boolean mayGoOn = !isClosed || item.form() == Item.Form.CUT;
    return text.equals(whole)
        || (mayGoOn
            && text.startsWith(whole)
            && text.substring(whole.length()).replace(" ", "").replace("\r", "").startsWith("\n"));
  }

  private static InstructionSection of(String file, String rest, boolean beforeHeading) {
    String text = Unicode.trim(rest);
    int next = text.indexOf("\n" + REMINDER_END + "\n\n" + REMINDER);
    int end = next >= 0 ? next : text.length() - REMINDER_END.length();
    boolean inReminder = next >= 0 || text.endsWith(REMINDER_END);
    return inReminder
        ? new InstructionSection(file, Unicode.trim(text.substring(0, end)), true)
        : new InstructionSection(file, text, beforeHeading && !rest.endsWith("context: "));
  }
}
