package droplint.live.verify;

import java.util.ArrayList;
import java.util.List;

/** The lines that offer the model its skills, or its subagents. */
final class Listing {
  private static final String SKILLS = "The following skills are available for use with the";
  private static final String SUBAGENTS = "Available agent types";
  private static final String TOOLS = " (Tools: ";

  /** What has been seen to follow a listing within one text. */
  private static final List<String> ENDS =
      List.of("\n</system-reminder>", "\n\nWhen you launch", "\n\nWhen using the", "\n\n" + SKILLS);

  /**
   * One entry.
   *
   * @param name without the alias that may follow it in parentheses
   * @param line the entry's first line
   */
  record Entry(String name, String line) {}

  private String unclaimed;

  private Listing(String lines) {
    unclaimed = lines;
  }

  static Listing ofSkills(Request request) {
    return under(SKILLS, request);
  }

  static Listing ofSubagents(Request request) {
    return under(SUBAGENTS, request);
  }

  /**
   * Takes out the entry that reads exactly so, if there is one. Entries are claimed by their whole
   * text because a description may itself have lines that look like entries.
   */
  boolean claim(String entry) {
    return remove(entry, "\n");
  }

  /** The same for a subagent, whatever tools follow: with auto memory off, it may have fewer. */
  boolean claimBeforeTools(String entry) {
    int tools = entry.lastIndexOf(TOOLS);
    return claim(entry) || remove(tools < 0 ? entry : entry.substring(0, tools), TOOLS);
  }

  /** The entries that nobody has claimed. */
  List<Entry> rest() {
    List<Entry> entries = new ArrayList<>();
    for (String line : unclaimed.split("\n", -1)) {
      if (line.startsWith("- ")) {
        entries.add(new Entry(nameIn(line), line));
      }
    }
    return entries;
  }

  private boolean remove(String entry, String next) {
    int start = unclaimed.indexOf("\n" + entry + next);
    if (start >= 0) {
      int end = unclaimed.indexOf('\n', start + 1 + entry.length());
      unclaimed = unclaimed.substring(0, start) + unclaimed.substring(end);
    }
    return start >= 0;
  }

  private static String nameIn(String line) {
    int colon = line.indexOf(": ");
    String label = line.substring(2, colon < 0 ? line.length() : Math.max(2, colon));
    int alias = label.lastIndexOf(" (");
    return alias > 0 && label.endsWith(")") ? label.substring(0, alias) : label;
  }

  private static Listing under(String heading, Request request) {
    var lines = new StringBuilder();
    for (String text : request.strings()) {
      int start = ("\n" + text).indexOf("\n" + heading);
      if (start >= 0 && !InstructionSection.encloses(text, start)) {
        int end = text.length();
        for (String mark : ENDS) {
          int at = text.indexOf(mark, start);
          end = at < 0 ? end : Math.min(end, at);
        }
        lines.append(text, start, end).append('\n');
      }
    }
    return new Listing(lines.toString());
  }
}
