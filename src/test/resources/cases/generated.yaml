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
