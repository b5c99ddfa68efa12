# MCP servers and their tools. Lengths are in UTF-16 units.

# Descriptions that load up front, and server instructions.
lowerCap:
  - {until: 2.1.295, value: 2048}
  - {since: 2.1.296, value: 4096}
searchCap:
  - {until: 2.1.294, value: 2048}
  - {since: 2.1.295, value: 16384}
# The lowest cap of any release.
oldestCap: 2048
capVariable:
  - {since: 2.1.280, value: CLAUDE_CODE_MAX_MCP_DESCRIPTION_LENGTH}
cutMarker: "… [truncated]"

searchOffValues: "false 0 no off auto:100"
# With any other host in ANTHROPIC_BASE_URL, tool search is off unless asked for.
searchHosts:
  - {until: 2.1.303, value: api.anthropic.com}

toolNameLength:
  - {since: 2.1.294, value: 128}
rootCombinators: anyOf oneOf allOf
booleanHints: readOnlyHint destructiveHint idempotentHint openWorldHint
malformedToolLosesServer:
  - {until: 2.1.345, value: true}

remoteTypes: http streamable-http sse ws
reservedNames: [workspace, ide, computer-use, claude-in-chrome, Claude Preview, Claude Browser]
foreignServerKeys: servers mcp context_servers
neverReadInProject: .claude/.mcp.json .claude/mcp.json .mcp.local.json .MCP.json .claude.json
neverReadInUserFolder: .mcp.json mcp.json

alwaysSetVariables: HOME PATH USER PWD
pluginVariables: CLAUDE_PLUGIN_ROOT CLAUDE_PLUGIN_DATA CLAUDE_PROJECT_DIR
editorVariables: workspaceFolder workspaceFolderBasename workspaceRoot userHome pathSeparator
startFolderVariables: workspaceFolder workspaceRoot CLAUDE_PROJECT_DIR PWD

# Programs that take a script, named without version and extension.
interpreters: python pypy node nodejs tsx ts-node sh bash zsh dash ruby perl php pwsh powershell
# After these comes code or a module name, not a script. The letters also count in `-lc`.
inlineLetters: cmep
inlineOptions: --eval --print --run -Command
optionsWithValue: >-
  -r -o -X -W -I -d --require --import --loader --experimental-loader --env-file --env-file-if-exists
  --conditions --tsconfig --project
impliedExtensions: .js .ts

# Programs that run a script among other things, and the words that may stand before it.
runners: uv bun deno
runnerWords: run python python3 -A -q --quiet --script
scriptExtensions: .py .js .mjs .cjs .ts .mts .tsx
