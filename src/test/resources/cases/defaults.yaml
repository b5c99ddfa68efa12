# What droplint checks below the start folder, and how it reports its own limits.

- name: file-past-nesting-limit
  about: A file past one of droplint's limits is named, and gets no other finding.
  files:
    project/.mcp.json: '{"mcpServers": {}, "notes": {{600*[}}{{600*]}}}'
  flag: {file-not-checked: project/.mcp.json}

- name: nested-project-as-if-started-there
  about: A folder with its own settings is checked as a start; the root's settings are one note.
  files:
    project/.claude/settings.json: '{"model": "opus"}'
    project/web/.claude/settings.json: '{"model": "opus",}'
  flag: {settings-unparsable: project/web/.claude/settings.json}
  note: {settings-not-inherited: project/.claude/settings.json}

- name: nested-project-by-mcp-file
  about: A .mcp.json makes a folder a project, and its relative paths start there.
  files:
    project/tools/.mcp.json: '{"mcpServers": {"a": {"command": "node", "args": ["./a.js"]}, "b": {"command": "b", "env": {"N": 1}}}}'
    project/tools/a.js: ""
  flag: {mcp-server-invalid: project/tools/.mcp.json}

- name: nested-project-has-its-own-limits
  about: A nested project's skills are held to its own settings, not to the root's.
  files:
    project/web/.claude/settings.json: '{"skillListingMaxDescChars": 2000}'
    project/web/.claude/skills/long/SKILL.md: "---\ndescription: {{1900*a}}\n---\nSteps.\n"
  flag: {}

- name: ignored-folders-are-skipped
  about: Git-ignored folders are not searched.
  files:
    project/.gitignore: "node_modules/\n"
    project/node_modules/pkg/CLAUDE.md: "@./missing.md\n"
    project/node_modules/pkg/.claude/settings.json: "{,}"
  flag: {}

- name: ignored-files-that-load-at-start
  about: What the client loads at start is checked, ignored or not.
  files:
    project/.gitignore: ".claude/\nCLAUDE.local.md\n"
    project/CLAUDE.local.md: "@./missing.md\n"
    project/.claude/settings.json: "{,}"
  flag: {import-missing: project/CLAUDE.local.md, settings-unparsable: project/.claude/settings.json}

- name: plugin-as-its-users-get-it
  about: A plugin is not held to the author's small budget, and paths into its users' project are quiet.
  files:
    project/.claude/settings.json: '{"model": "claude-haiku-4-5", "skillListingMaxDescChars": 4000}'
    project/kit/.claude-plugin/plugin.json: '{"name": "kit"}'
    project/kit/skills/a/SKILL.md: "---\ndescription: {{1500*a}}\n---\nRead @docs/plan.md first.\n"
    project/kit/skills/b/SKILL.md: "---\ndescription: {{1600*b}}\n---\nSteps.\n"
    project/kit/hooks/hooks.json: '{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "\"$CLAUDE_PROJECT_DIR\"/scripts/done.sh"}]}]}}'
  flag: {skill-description-truncated: project/kit/skills/b/SKILL.md}

- name: sample-folder-is-one-note
  about: Findings under a fixtures folder are one note for the folder.
  files:
    project/test/__fixtures__/a/CLAUDE.md: "@./missing.md\n"
    project/test/__fixtures__/b/.claude/settings.json: "{,}"
    project/test/__fixtures__/c/.claude-plugin/plugin.json: "{,}"
  flag: {}
  note: {sample-folder-skipped: project/test/__fixtures__/a/CLAUDE.md}

- name: sample-folder-as-argument
  about: Given as the argument, a sample folder is checked in full.
  files:
    project/examples/a/CLAUDE.md: "@./missing.md\n"
  run: {lint: [examples]}
  flag: {import-missing: project/examples/a/CLAUDE.md}

- name: sample-names-that-are-live
  about: A skill or plugin named like a sample folder, and a file that loads at start, are checked in full.
  files:
    project/CLAUDE.md: "@templates/style.md\n"
    project/templates/style.md: "@./missing.md\n"
    project/.claude/skills/examples/SKILL.md: "---\ndescription: {{1600*a}}\n---\nSteps.\n"
    project/plugins/email-templates/.claude-plugin/plugin.json: '{"name": "email-templates",}'
  flag:
    import-missing: project/templates/style.md
    skill-description-truncated: project/.claude/skills/examples/SKILL.md
    plugin-manifest-rejected: project/plugins/email-templates/.claude-plugin/plugin.json

- name: this-machine-file
  about: A fault in a user file is shown, and does not fail the run.
  files:
    home/.claude/settings.json: "{,}"
  flag: {settings-unparsable: home/.claude/settings.json}

- name: this-machine-cause
  about: A project file that only a user setting cuts is this machine's finding.
  files:
    home/.claude/settings.json: '{"skillListingMaxDescChars": 100}'
    project/.claude/skills/a/SKILL.md: "---\ndescription: {{200*a}}\n---\nSteps.\n"
  flag: {skill-description-truncated: project/.claude/skills/a/SKILL.md}

- name: project-only
  about: A fresh clone has no user, managed or personal file and no variable.
  files:
    home/.claude/settings.json: "{,}"
    managed/CLAUDE.md: "@./missing.md\n"
    project/AGENTS.md: "Use tabs.\n"
    project/CLAUDE.local.md: "Mine.\n"
    project/.mcp.json: '{"mcpServers": {"db": {"command": "db", "env": {"URL": "${DB_URL}"}}}}'
  run:
    lint: [., --project-only]
    env: {CLAUDE_CODE_SAFE_MODE: "1", DB_URL: x}
  flag: {}
  note: {mcp-variable-unexpanded: project/.mcp.json, mcp-server-not-checked: project/.mcp.json}

- name: unset-variable-in-ci
  about: In CI, a well-formed variable that is merely unset is a note.
  files:
    project/.mcp.json: '{"mcpServers": {"db": {"command": "db", "env": {"URL": "${DB_URL}"}}}}'
  run:
    env: {CI: "true"}
  flag: {}
  note: {mcp-variable-unexpanded: project/.mcp.json}

- name: ignore-comments-stay-out-of-the-request
  about: An ignore on a line of its own costs no tokens, and does not stop the import below it.
  files:
    project/CLAUDE.md: "<!-- droplint-ignore import-large -->\n@a.md\n"
    project/a.md: "CANARY-A\n"
  arrives: {CANARY-A: 1, droplint-ignore: 0}
  flag: {}
  note: {ignore-unused: project/CLAUDE.md}

- name: baseline-entry-without-finding
  about: An entry whose finding is gone is a note on the baseline.
  files:
    project/baseline.json: '{"version": 1, "findings": [{"path": "CLAUDE.md", "rule": "import-missing", "severity": "error", "subject": "0"}]}'
  run: {lint: [., --baseline, baseline.json]}
  flag: {}
  note: {baseline-entry-stale: project/baseline.json}
