package droplint.client.real.generated;

import java.nio.file.Path;
import java.util.List;

/** Generates CLAUDE and AGENTS files, rules, and what they import or link to. */
final class InstructionFiles {
  private static final List<String> DOCUMENTS =
      List.of(
          "project/docs/a.md",
          "project/docs/b.md",
          "project/docs/deep/c.md",
          "project/docs/style guide.md",
          "project/docs/data.json",
          "project/docs/cursor.mdc",
          "project/src/notes.md",
          "project/src/api/README",
          "home/personal.md");

  private static final List<String> PATTERNS =
      List.of(
          "src/**",
          "src/**/*.ts",
          "**/*.ts",
          "*.ts",
          "*.{ts,py}",
          "{src,lib}/**",
          "src/api",
          "api/**",
          "/src/**",
          "./src/**",
          "src/*",
          "lib/",
          "**",
          "**/*",
          "SRC/**",
          "src/*.ts",
          "!*.py",
          "src/[id]/**",
          "**/main.*",
          "docs/**",
          "src\\api\\**",
          "src/api/*.py");

  private final Draft draft;

  InstructionFiles(Draft draft) {
    this.draft = draft;
  }

  void write() {
    // Projects lean to one family; a single CLAUDE file would otherwise hide every AGENTS file.
    int claude = draft.pick(List.of(0, 15, 60));
    for (String folder : Projects.FOLDERS) {
      maybe(claude, folder + "/CLAUDE.md");
      maybe(claude / 3, folder + "/.claude/CLAUDE.md");
      maybe(claude / 3, folder + "/CLAUDE.local.md");
      maybe(45, folder + "/AGENTS.md");
      maybe(8, folder + "/.claude/AGENTS.md");
      maybe(4, folder + "/" + draft.pick("claude.md", "AGENTS.local.md", ".claude/rules.md"));
      writeRules(folder, folder.equals("project") ? 4 : draft.pick(List.of(0, 0, 2)));
    }
    maybe(30, "home/.claude/CLAUDE.md");
    maybe(15, "managed/CLAUDE.md");
    writeRules("home", draft.pick(List.of(0, 2)));
    writeRules("managed", draft.pick(List.of(0, 0, 0, 2)));
    for (String document : DOCUMENTS) {
      if (draft.chance(85)) {
        draft.write(document, body(document));
      }
    }
  }

  private void maybe(int percent, String name) {
    if (!draft.chance(percent)) {
      return;
    }
    if (draft.chance(10) && !name.startsWith("managed/")) {
      String sibling = Path.of(name).resolveSibling("AGENTS.md").toString();
      draft.link(name, draft.chance(50) && !sibling.equals(name) ? sibling : draft.pick(DOCUMENTS));
    } else if (draft.chance(8)) {
      draft.write(name, draft.pick("", "\n", "<!-- later -->\n", "The same words.\n"));
    } else if (draft.chance(4) && name.contains("/src/") && name.endsWith("CLAUDE.md")) {
      draft.write(name, draft.prose(draft.pick(List.of(39_000, 41_000, 151_000))) + "\n");
    } else {
      draft.write(name, body(name));
    }
  }

  private void writeRules(String folder, int most) {
    for (int left = draft.between(0, most); left > 0; left--) {
      String name =
          folder
              + "/.claude/rules/"
              + draft.pick(
                  "a.md", "B.md", "c.md", "team/d.md", ".e.md", "f.mdc", "a10.md", "a2.md");
      if (draft.chance(10) && !folder.equals("managed")) {
        draft.link(name, draft.pick(DOCUMENTS));
      } else {
        draft.write(name, lineEnds((draft.chance(70) ? scope() : "") + lines(name)));
      }
    }
  }

  private String scope() {
    String first = draft.pick(PATTERNS);
    String second = draft.pick(PATTERNS);
    String keys =
        draft.pick(
            "paths: " + first,
            "paths: '" + first + "'",
            "paths: " + first + ", " + second,
            "paths:\n  - '" + first + "'\n  - '" + second + "'",
            "paths:\n  - '" + first + "'",
            "paths:\n  - " + first,
            "paths: ['" + first + "', '" + second + "']",
            "description: Use when: editing\npaths: " + first,
            "globs: " + first);
    return (draft.chance(5) ? "\n" : "") + "---\n" + keys + "\n---\n";
  }

  private String body(String name) {
    String top = draft.chance(12) ? "---\ntitle: " + draft.canary() + "\n---\n\n" : "";
    return (draft.chance(4) ? "\uFEFF" : "") + lineEnds(top + lines(name));
  }

  private String lines(String name) {
    var text = new StringBuilder("# " + draft.canary() + "\n");
    for (int left = draft.between(0, 3); left > 0; left--) {
      text.append('\n').append(draft.chance(65) ? importLine(name) : aside()).append('\n');
    }
    return text.toString();
  }

  private String aside() {
    return draft
        .pick("<!-- % -->", "Text <!-- % --> inline.", "```\n<!-- % -->\n```", "- %", "<!-- %")
        .replace("%", draft.canary());
  }

  private String importLine(String from) {
    String target =
        draft.chance(20) ? draft.pick(Projects.FOLDERS) + "/AGENTS.md" : draft.pick(DOCUMENTS);
    String path = Draft.wayFrom(from, target);
    if (from.startsWith("managed/") || draft.chance(15)) {
      path = target.replaceFirst("^project", "{project}").replaceFirst("^home", "~");
    } else if (draft.chance(25)) {
      path = "./" + path;
    }
    String written = "@" + (draft.chance(80) ? path.replace(" ", "\\ ") : path);
    String place =
        draft.chance(55)
            ? draft.pick("%", "See % first.", "- %")
            : draft.pick(
                "Read %.",
                "(%)",
                "`%`",
                "- see `x %`",
                "**%**",
                "> %",
                "%#part",
                "```\n%\n```",
                "<div>\n%\n</div>",
                "<!-- % -->",
                "    %",
                "| a |\n|---|\n| % |");
    return place.replace("%", written);
  }

  private String lineEnds(String text) {
    return draft.chance(10) ? text.replace("\n", "\r\n") : text;
  }
}
