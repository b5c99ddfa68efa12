# Hook events, the shape of a hook, and how its command is run.

events:
  - value: >-
      PreToolUse PostToolUse PostToolUseFailure PostToolBatch Notification UserPromptSubmit
      UserPromptExpansion SessionStart SessionEnd Stop SubagentStart SubagentStop PreCompact
      PermissionRequest
  - {since: 2.1.10, value: Setup}
  - {since: 2.1.33, value: TeammateIdle TaskCompleted}
  - {since: 2.1.49, value: ConfigChange}
  - {since: 2.1.50, value: WorktreeCreate WorktreeRemove}
  - {since: 2.1.69, value: InstructionsLoaded}
  - {since: 2.1.76, value: PostCompact Elicitation ElicitationResult}
  - {since: 2.1.78, value: StopFailure}
  - {since: 2.1.83, value: CwdChanged FileChanged}
  - {since: 2.1.84, value: TaskCreated}
  - {since: 2.1.89, value: PermissionDenied}
  - {since: 2.1.152, value: MessageDisplay}
  - {since: 2.1.219, value: DirectoryAdded}
  - {since: 2.1.251, value: PreModelSwitch PostModelSwitch}
  - {since: 2.1.332, value: PreSkillShellCommand}
  - {since: 2.1.335, value: Interrupt}

# A fault under one of these, or one of these out of place, discards the host. Before there were
# any, every invalid entry did.
strictEvents:
  - {since: 2.1.259, value: PreToolUse PermissionRequest}
  - {since: 2.1.332, value: PreSkillShellCommand}
misplacedDepth: 4
commentKeys: comment comments description note notes version

# The keys that each type requires, and the values of the optional ones.
types: {command: command, http: url, prompt: prompt, agent: prompt, mcp_tool: server tool}
fields:
  - {key: timeout, is: positive}
  - {key: if, is: string}
  - {key: once, is: boolean}
  - {key: async, is: boolean, types: command}
  - {key: args, is: strings, types: command}
  - {key: shell, oneOf: bash powershell, types: command}
  - {key: onFailure, oneOf: block continue, types: command http, since: 2.1.295}

# The types that honour onFailure, and what a failure means on each event.
onFailureTypes:
  - {since: 2.1.295, value: command http}
  - {since: 2.1.328, value: mcp_tool}
guardEvents: PreToolUse PreSkillShellCommand
gateEvents: UserPromptSubmit UserPromptExpansion PermissionRequest
otherBlockingEvents: PreModelSwitch ConfigChange Elicitation PreCompact TaskCreated
afterToolEvents: PostToolUse PostToolUseFailure
refusalWords: [block, deny, denied, refus, forbid, reject, not allowed, protected]

# Beside letters and digits, what a matcher may hold and still be a list of names.
listCharacters:
  - {value: "_| "}
  - {since: 2.1.191, value: "_| ,"}
  - {since: 2.1.195, value: "_| ,-"}
toolEvents: PreToolUse PostToolUse PostToolUseFailure PermissionRequest PermissionDenied
unfilteredEvents: UserPromptSubmit Stop PostToolBatch MessageDisplay
ifUnmeasuredEvents: PreSkillShellCommand
matcherValues:
  SessionStart: startup resume clear compact fork
  SessionEnd: clear resume logout prompt_input_exit other
  InstructionsLoaded: session_start nested_traversal path_glob_match include compact
  PreCompact: manual auto
  PostCompact: manual auto
  Setup: init maintenance
toolAliases: {Agent: Task, Task: Agent}
falseToolNames: Update Shell FileWrite
pathTools: Read Edit Write NotebookEdit

# Where plain standard output goes, and how much of it, in UTF-16 units.
contextEvents: SessionStart UserPromptSubmit UserPromptExpansion
silentEvents: >-
  PreToolUse PostToolUse PostToolUseFailure PostToolBatch Stop SubagentStart SubagentStop Setup
  InstructionsLoaded
controlKeys: >-
  continue stopReason suppressOutput systemMessage decision reason terminalSequence
  hookSpecificOutput permissionDecision async
outputLimit: 10000
outputNearLimit: 9000
outputPreview: 2000

# These first fire before the session can change its folder.
startupEvents: SessionStart Setup
neverSet: >-
  CLAUDE_TOOL_* CLAUDE_FILE CLAUDE_FILE_PATH CLAUDE_FILE_PATHS FILE_PATH TOOL_INPUT TOOL_NAME
  CLAUDE_SESSION_ID CLAUDE_SKILL_DIR
userSwitchBeatsProject:
  - {since: 2.1.358}
unreadInClaudeFolder: hooks.json hooks/hooks.json
unreadInPlugin: hooks.json .claude-plugin/hooks.json .claude-plugin/hooks/hooks.json

# How a script is found in a command.
shells: sh dash bash zsh ksh
interpreters: python python3 node bun deno tsx ts-node ruby perl php uv
wrappers: exec env command nohup timeout npx bunx pnpm poetry
scriptExtensions: sh bash zsh py js mjs cjs ts mts cts rb pl php
buildFolders: node_modules dist build target out vendor .venv venv
