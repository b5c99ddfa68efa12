package droplint.client.real.generated;

import java.util.ArrayList;
import java.util.List;

/** Generates skills, commands and subagents. Names repeat between scopes, so that some collide. */
final class DefinitionFiles {
  static final List<String> NAMES =
      List.of("deploy", "Zed", "_x", "a2", "a10", "db-migrate", "release.notes", "simplify", "검토");

  private static final List<String> OWNERS =
      List.of("project", "project", "project", "project", "home", "managed", "project/src");

  private final Draft draft;

  DefinitionFiles(Draft draft) {
    this.draft = draft;
  }

  void write() {
    // The largest count passes every budget.
    for (int left = draft.pick(List.of(0, 3, 8, 8, 55)); left > 0; left--) {
      String name = left > 8 ? "skill-" + left : draft.pick(NAMES);
      String folder = draft.pick(OWNERS) + "/.claude/";
      if (draft.chance(25)) {
        draft.write(folder + "commands/" + draft.pick("", "", "git/") + name + ".md", skill(name));
      } else if (draft.chance(6) && folder.startsWith("project/")) {
        draft.write("project/shared/" + name + "/SKILL.md", skill(name));
        draft.link(folder + "skills/" + name, "project/shared/" + name);
      } else {
        String file =
            draft.chance(92) ? "/SKILL.md" : draft.pick("/skill.md", ".md", "/x/SKILL.md");
        draft.write(folder + "skills/" + name + file, skill(name));
      }
    }
    for (int left = draft.between(0, 4); left > 0; left--) {
      String file = draft.pick("", "", "team/") + draft.pick(NAMES) + ".md";
      draft.write(draft.pick(OWNERS) + "/.claude/agents/" + file, subagent());
    }
  }

  private String skill(String name) {
    List<String> keys = new ArrayList<>();
    add(keys, 50, "name: " + (draft.chance(80) ? name : draft.pick(NAMES)));
    add(keys, 92, "description: " + value());
    add(keys, 15, draft.pick("when_to_use: ", "when_to_use: ", "when-to-use: ") + value());
    add(keys, 8, "disable-model-invocation: " + draft.pick("true", "yes", "false", "\"true\""));
    add(keys, 5, "user-invocable: false");
    add(keys, 8, "argument-hint: " + draft.pick("[a] [b]", "<file>", "[file]"));
    add(keys, 5, "paths: " + draft.pick("src/**", "\"**/*.py\"", "\"**\""));
    return file(keys);
  }

  private String subagent() {
    List<String> keys = new ArrayList<>();
    add(keys, 92, "name: " + draft.pick("reviewer", "tester", "My Agent", "Explore", "a:b", "123"));
    add(keys, 92, "description: " + value());
    add(keys, 40, "tools: " + draft.pick("Read, Grep", "[Read]", "read", "\"*\""));
    return file(keys);
  }

  private void add(List<String> keys, int percent, String line) {
    if (draft.chance(percent)) {
      keys.add(line);
    }
  }

  private String value() {
    String text = draft.prose(draft.pick(List.of(20, 150, 600, 1000, draft.between(1480, 1560))));
    String shape =
        draft.chance(55)
            ? "%"
            : draft.pick(
                "\"%\"",
                "'%'",
                ">\n  %\n  more",
                "|\n  %\n  more",
                ">-\n  %",
                "Use when: %",
                "% #tag",
                "[beta] %",
                "<b> %",
                "\"Quoted\" %",
                "%\n  wrapped",
                "a --- %",
                "`x` %");
    return shape.replace("%", text);
  }

  private String file(List<String> keys) {
    String before = draft.chance(94) ? "" : draft.pick("\n", "\uFEFF");
    String text =
        before + "---\n" + String.join("\n", keys) + "\n---\n\n# " + draft.canary() + "\n";
    return draft.chance(8) ? text.replace("\n", "\r\n") : text;
  }
}
