package droplint.rules;

import droplint.workspace.Packed;
import java.util.Objects;

/** A rule's page, which is its whole documentation. */
public record RulePage(String id, Area area, String markdown) {
  public static RulePage of(String id) {
    return of(id, Objects.requireNonNull(Area.byRuleId().get(id), id));
  }

  public static RulePage of(String id, Area area) {
    return new RulePage(id, area, Packed.read("rules/" + area.folder() + "/" + id + ".md").text());
  }

  /** The sentence under the title. */
  public String summary() {
    return paragraphAfter("\n\n");
  }

  /** The first paragraph of "What is lost". */
  public String loss() {
    return paragraphAfter("## What is lost\n\n");
  }

  /** The worst severity that the rule gives by default. */
  public Severity severity() {
    String stated = fact("Severity");
    for (Severity severity : Severity.values()) {
      if (stated.contains(severity.word())) {
        return severity;
      }
    }
    throw new IllegalStateException(id + " states no severity");
  }

  /** One line of the list under the summary: "Severity", "Fix" or "Releases". */
  public String fact(String name) {
    return between("- **" + name + ":** ", "\n");
  }

  private String paragraphAfter(String opener) {
    return between(opener, "\n\n").replace('\n', ' ');
  }

  private String between(String opener, String closer) {
    int start = markdown.indexOf(opener) + opener.length();
    return markdown.substring(start, markdown.indexOf(closer, start));
  }
}
