- name: half-an-emoji-takes-no-column
  about: A description that is cut inside an emoji fits a budget that leaves no column for the half.
  files:
    project/.claude/skills/a/SKILL.md: "---\ndescription: CANARY-A{{1526*x}}🙂🙂🙂\n---\nBody\n"
  run:
    env: {SLASH_COMMAND_TOOL_CHAR_BUDGET: "7855"}
  arrives: {CANARY-A: 1}
  flag: {}
  may: [skill-description-truncated]

- name: cut-bundled-skill-keeps-its-line-break
  about: Under a lower cap, the line break in a bundled description counts for the cap but takes no column.
  files:
    project/.claude/settings.json: '{"skillListingMaxDescChars":700}'
    project/.claude/skills/a/SKILL.md: "---\ndescription: CANARY-A\n---\nBody\n"
  run:
    env: {SLASH_COMMAND_TOOL_CHAR_BUDGET: "4761"}
  arrives: {CANARY-A: 1}
  flag: {}

- name: scoped-skill-loses-its-name
  about: A skill with paths gives way to one that is there from the start, and to a later one with paths.
  files:
    managed/.claude/skills/a/SKILL.md: "---\ndescription: CANARY-A\npaths: src/**\n---\nBody\n"
    project/.claude/skills/a/SKILL.md: "---\ndescription: CANARY-B\n---\nBody\n"
    managed/.claude/skills/b/SKILL.md: "---\ndescription: CANARY-C\npaths: src/**\n---\nBody\n"
    project/.claude/skills/b/SKILL.md: "---\ndescription: CANARY-D\npaths: src/**\n---\nBody\n"
    project/src/main.ts: "code\n"
  run:
    tools:
      - Read: {file_path: "{project}/src/main.ts"}
  arrives: {CANARY-A: 0, CANARY-B: 1, CANARY-C: 0, CANARY-D: 1}

- name: alias-of-name-only-and-waiting-skills
  about: A name-only entry shows no alias, and a skill that waits for a file takes none from the others.
  files:
    project/.claude/settings.json: '{"skillOverrides":{"a":"name-only"}}'
    project/.claude/skills/a/SKILL.md: "---\nname: first\ndescription: A\n---\nBody\n"
    project/.claude/skills/b/SKILL.md: "---\nname: second\ndescription: B\npaths: src/**\n---\nBody\n"
    project/.claude/skills/c/SKILL.md: "---\nname: second\ndescription: C\n---\nBody\n"
  arrives: {"- a (first)": 0, "- c (second): C": 1}

- name: late-skills-have-their-own-budget
  about: The skills that a touched file brings share one budget, in name order.
  files:
    project/src/.claude/skills/a/SKILL.md: "---\ndescription: CANARY-A {{900*x}}\n---\nBody\n"
    project/.claude/skills/b/SKILL.md: "---\ndescription: CANARY-B {{900*x}}\npaths: src/**\n---\nBody\n"
    project/src/main.ts: "code\n"
  run:
    env: {SLASH_COMMAND_TOOL_CHAR_BUDGET: "1500"}
    tools:
      - Read: {file_path: "{project}/src/main.ts"}
  arrives: {CANARY-A: 1, CANARY-B: 0}

- name: package-remark-counts-for-the-cap
  about: The client's remark on a package's skill pushes the end of when_to_use past the cap.
  files:
    project/src/.claude/skills/a/SKILL.md: "---\ndescription: CANARY-A {{1480*x}}\nwhen_to_use: CANARY-B\n---\nBody\n"
    project/src/main.ts: "code\n"
  run:
    tools:
      - Read: {file_path: "{project}/src/main.ts"}
  arrives: {CANARY-A: 1, CANARY-B: 0}
  flag: {skill-description-truncated: project/src/.claude/skills/a/SKILL.md}

- name: unquoted-negation-is-no-tag
  about: An unquoted !* is a YAML error. It is repaired after a key, but in a list it costs the scope.
  files:
    project/.claude/rules/a.md: "---\npaths: !*.py\n---\nCANARY-A\n"
    project/.claude/rules/b.md: "---\npaths:\n  - src/**\n  - !**/*.test.ts\n---\nCANARY-B\n"
    project/src/main.ts: "code\n"
  arrives: {CANARY-A: 0, CANARY-B: 1}
  flag:
    rule-paths-never-match: project/.claude/rules/a.md
    rule-scope-ignored: project/.claude/rules/b.md

- name: link-to-loaded-file-shadows
  about: A CLAUDE file shadows although its target has already been imported, and is not sent again.
  files:
    home/.claude/CLAUDE.md: "@{project}/docs/a.md\n"
    project/docs/a.md: "CANARY-D\n"
    project/CLAUDE.local.md: {symlink: docs/a.md}
    project/AGENTS.md: "CANARY-A\n"
  arrives: {CANARY-D: 1, CANARY-A: 0}
  flag: {agents-md-shadowed: project/AGENTS.md}

- name: nested-link-to-loaded-file-shadows
  about: So does a nested one, in its own folder.
  files:
    home/.claude/rules/u.md: "@{project}/docs/a.md\n"
    project/docs/a.md: "CANARY-D\n"
    project/src/CLAUDE.md: {symlink: ../docs/a.md}
    project/src/AGENTS.md: "CANARY-A\n"
    project/src/main.ts: "code\n"
  run:
    tools:
      - Read: {file_path: "{project}/src/main.ts"}
  arrives: {CANARY-D: 1, CANARY-A: 0}

- name: nested-limit-follows-the-window
  about: With a window of 4M characters, a nested file is whole up to 200,000 units.
  files:
    project/.claude/settings.json: '{"model":"claude-opus-4-6[1m]"}'
    project/src/CLAUDE.md: "{{199992*x}}CANARY-A\n"
    project/src/api/CLAUDE.md: "{{199993*y}}CANARY-B\n"
    project/src/api/main.ts: "code\n"
  run:
    tools:
      - Read: {file_path: "{project}/src/api/main.ts"}
  arrives: {CANARY-A: 1, CANARY-B: 0}
  flag: {instruction-file-too-large: project/src/api/CLAUDE.md}

- name: excludes-spare-managed-imports
  about: claudeMdExcludes drops what a user file imports, but not what a managed file does.
  files:
    project/.claude/settings.json: '{"claudeMdExcludes":["**/docs/*.md"]}'
    managed/CLAUDE.md: "See @{project}/docs/m.md\n"
    home/.claude/CLAUDE.md: "See @{project}/docs/u.md\n"
    project/docs/m.md: "CANARY-M\n"
    project/docs/u.md: "CANARY-U\n"
  arrives: {CANARY-M: 1, CANARY-U: 0}

- name: excludes-and-linked-imports
  about: An import through a link is excluded by the link's path, not by its target's.
  files:
    project/.claude/settings.json: '{"claudeMdExcludes":["**/docs/a.md","**/docs/to-b.md"]}'
    project/CLAUDE.md: "See @docs/to-a.md and @docs/to-b.md\n"
    project/docs/to-a.md: {symlink: a.md}
    project/docs/to-b.md: {symlink: b.md}
    project/docs/a.md: "CANARY-A\n"
    project/docs/b.md: "CANARY-B\n"
  arrives: {CANARY-A: 1, CANARY-B: 0}

- name: package-links-to-loaded-skill
  about: A package's skill is listed even if its file has come by another link, at start or in the package.
  files:
    project/shared/a/SKILL.md: "---\ndescription: CANARY-A\n---\nBody\n"
    project/shared/b/SKILL.md: "---\ndescription: CANARY-B\n---\nBody\n"
    project/.claude/skills/a: {symlink: ../../shared/a}
    project/src/.claude/skills/a: {symlink: ../../../shared/a}
    project/src/.claude/skills/b: {symlink: ../../../shared/b}
    project/src/.claude/skills/c: {symlink: ../../../shared/b}
    project/src/main.ts: "code\n"
  run:
    tools:
      - Read: {file_path: "{project}/src/main.ts"}
  arrives: {CANARY-A: 2, CANARY-B: 2, "- src:a: CANARY-A": 1}

- name: shadowed-skill-takes-its-alias
  about: A shadowed skill takes its alias in its turn, unless it waits for a file.
  files:
    home/.claude/skills/m/SKILL.md: "---\ndescription: Mine.\n---\nBody\n"
    home/.claude/skills/n/SKILL.md: "---\ndescription: Mine.\n---\nBody\n"
    home/.claude/skills/o/SKILL.md: "---\ndescription: Mine.\n---\nBody\n"
    project/.claude/skills/a/SKILL.md: "---\nname: one\ndescription: CANARY-A\n---\nBody\n"
    project/.claude/skills/m/SKILL.md: "---\nname: one\ndescription: Ours.\n---\nBody\n"
    project/.claude/skills/n/SKILL.md: "---\nname: two\ndescription: Ours.\n---\nBody\n"
    project/.claude/skills/o/SKILL.md: "---\nname: three\ndescription: Ours.\npaths: src/**\n---\nBody\n"
    project/.claude/skills/y/SKILL.md: "---\nname: two\ndescription: CANARY-Y\n---\nBody\n"
    project/.claude/skills/z/SKILL.md: "---\nname: three\ndescription: CANARY-Z\npaths: src/**\n---\nBody\n"
    project/src/main.ts: "code\n"
  run:
    tools:
      - Read: {file_path: "{project}/src/main.ts"}
  arrives: {"- a (one): CANARY-A": 1, "- y: CANARY-Y": 1, "- z (three): CANARY-Z": 1}

- name: repeated-agents-import-is-no-twin
  about: What a user file has brought first does not count as a project file when a nested AGENTS.md is compared.
  files:
    home/.claude/CLAUDE.md: "@{project}/notes.md\n"
    project/AGENTS.md: "@notes.md\n"
    project/notes.md: "CANARY-A\n"
    project/src/AGENTS.md: {symlink: ../notes.md}
    project/src/main.ts: "code\n"
  run:
    tools:
      - Read: {file_path: "{project}/src/main.ts"}
  arrives: {CANARY-A: 2}

- name: nested-agents-md-equals-claude-md-below
  about: A nested AGENTS.md is dropped when the touched file also brings a CLAUDE file with its text from further down.
  files:
    project/src/AGENTS.md: "CANARY-A\n"
    project/src/api/CLAUDE.md: "CANARY-A\n"
    project/src/api/main.ts: "code\n"
  run:
    tools:
      - Read: {file_path: "{project}/src/api/main.ts"}
  arrives: {CANARY-A: 1}
  flag: {}
  fixWithheld: true

- name: nested-agents-md-above-untouched-twin
  about: The same AGENTS.md loads for a file that does not bring the CLAUDE file.
  files:
    project/src/AGENTS.md: "CANARY-A\n"
    project/src/api/CLAUDE.md: "CANARY-A\n"
    project/src/main.ts: "code\n"
  run:
    tools:
      - Read: {file_path: "{project}/src/main.ts"}
  arrives: {CANARY-A: 1}

- name: package-skill-beside-waiting-namesakes
  about: A package's skill gets its prefix only if the touched file also brings another skill of its name.
  files:
    project/.claude/skills/a/SKILL.md: "---\ndescription: Python.\npaths: '**/*.py'\n---\nBody\n"
    project/.claude/skills/b/SKILL.md: "---\ndescription: TypeScript.\npaths: '**/*.ts'\n---\nBody\n"
    project/lib/.claude/skills/c/SKILL.md: "---\ndescription: Elsewhere.\n---\nBody\n"
    project/src/.claude/skills/a/SKILL.md: "---\ndescription: CANARY-A\n---\nBody\n"
    project/src/.claude/skills/b/SKILL.md: "---\ndescription: CANARY-B\n---\nBody\n"
    project/src/.claude/skills/c/SKILL.md: "---\ndescription: CANARY-C\n---\nBody\n"
    project/src/.claude/skills/d/SKILL.md: "---\ndescription: CANARY-D\n---\nBody\n"
    project/src/api/.claude/skills/d/SKILL.md: "---\ndescription: CANARY-E\n---\nBody\n"
    project/src/api/main.ts: "code\n"
  run:
    tools:
      - Read: {file_path: "{project}/src/api/main.ts"}
  arrives:
    "- a: CANARY-A (from src/": 1
    "- src:b: CANARY-B (scoped to src/": 1
    "- c: CANARY-C (from src/": 1
    "- src:d: CANARY-D (from src/": 1
    "- src/api:d: CANARY-E (from src/api/": 1
    CANARY-A: 1
    CANARY-B: 1
  flag: {}

- name: shadowed-agents-md-uses-up-its-imports
  about: A shadowed nested AGENTS.md is still walked, so one further down imports neither it nor what it imports.
  files:
    project/src/CLAUDE.md: "CANARY-C\n"
    project/src/AGENTS.md: "CANARY-S\n\n@../docs/a.md\n"
    project/src/api/AGENTS.md: "CANARY-D\n\n@../../docs/a.md\n\n@../AGENTS.md\n\n@../../docs/b.md\n"
    project/docs/a.md: "CANARY-A\n"
    project/docs/b.md: "CANARY-B\n"
    project/src/api/main.ts: "code\n"
  run:
    tools:
      - Read: {file_path: "{project}/src/api/main.ts"}
  arrives: {CANARY-C: 1, CANARY-D: 1, CANARY-B: 1, CANARY-A: 0, CANARY-S: 0}
