# Skills, commands, workflows, subagents and output styles. Where a change was measured only to a
# range of releases, the bounds give that range the behaviour that needs no finding.
skillBytes: 1000000
fileBytes: 1048576
workflowBytes: 524288
frontmatterLength: 65536
nameLength: 256
reservedFolders: synced anthropic-skills
trueWords: "true yes on 1"
falseWords: "false no off 0"

# One entry of the listing, in UTF-16 units.
cap:
  - {since: 2.1.86, until: 2.1.104, value: 250}
  - {since: 2.1.105, value: 1536}
standInLength: 100
textEscaped:
  - {since: 2.1.310}
aliasListed:
  - {since: 2.1.295}
# Claude Code's own commands, which a skill's `name` cannot take as an alias.
builtInCommands: >-
  add-dir agents branch btw bug clear color compact config context copy diff doctor effort exit export
  fast feedback fork goal help hooks ide init insights keybindings login logout mcp memory model
  output-style permissions plan plugin recap release-notes rename resume rewind sandbox security-review
  skills status statusline tasks team-onboarding terminal-setup theme usage workflows
# Bundled skills that hold their names without being listed.
bundledUnlisted: batch debug deep-research verify

# The listing, in display columns.
budgetFraction: 0.01
# A use counts half as much after each of these periods, down to the floor.
usageHalfLifeDays: 7
usageFloor: 0.1
bundledColumns:
  - {until: 2.1.286, value: 4274}
  - {since: 2.1.287, until: 2.1.294, value: 5610}
  - {since: 2.1.295, until: 2.1.295, value: 5770}
  - {since: 2.1.296, until: 2.1.326, value: 5768}
  - {since: 2.1.327, until: 2.1.344, value: 6064}
  - {since: 2.1.345, until: 2.1.357, value: 6083}
  - {since: 2.1.358, value: 6314}
# Each one's share of that. `description` is what it adds if there is room after everyone else.
# `lineBreaks` are places in its text that count for the cap, but take no column.
bundled:
  - {name: dataviz, columns: 1447}
  - {name: claude-api, columns: 1184, lineBreaks: [104, 817]}
  - {name: code-review, columns: 1075}
  - {name: update-config, columns: 707}
  - {name: run, columns: 368}
  - {name: loop, columns: 344}
  - {name: plugin-authoring, columns: 275, survivesSwitch: true}
  - {name: workflow-authoring, columns: 252, needsWorkflows: true}
  - {name: keybindings-help, columns: 248}
  - {name: fewer-permission-prompts, columns: 191}
  - {name: simplify, columns: 188}
  - {name: init, columns: 6, description: 61}
  - {name: security-review, columns: 17, description: 73}

# Frontmatter keys that are read, and lookalikes that differ by more than case, `-` and `_`.
skillKeys: >-
  name description when_to_use allowed-tools disallowed-tools disallowedTools disable-model-invocation
  user-invocable context agent paths argument-hint arguments model effort hooks shell
skillOnlyKeys: name paths
skillLookalikes: {tools: allowed-tools, user-invokable: user-invocable}
subagentKeys: >-
  name description tools disallowedTools model skills permissionMode hooks mcpServers maxTurns memory
  effort background isolation color initialPrompt
subagentLookalikes: {allowed-tools: tools, skill: skills, when_to_use: description}
toolKeys: tools allowed-tools disallowed-tools disallowedTools
# These approve tools or run programs.
grantingKeys: allowed-tools permissionMode hooks mcpServers
pluginAgentIgnores: permissionMode hooks mcpServers
memoryScopes: user project local
memoryTools: Write Edit Read

builtInStyles: default Explanatory Learning Concise Proactive
builtInStyleAnyCase:
  - {since: 2.1.328}
