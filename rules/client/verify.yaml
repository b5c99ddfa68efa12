# What `lint verify` lets through to Claude Code, and what it sets aside. See docs/verify.md.

# Variables that decide what loads and can neither run a program nor redirect a request.
# A `*` stands for any text. Every other variable is withheld, from whatever source.
passedVariables: >
  ANTHROPIC_MODEL ANTHROPIC_SMALL_FAST_MODEL ANTHROPIC_DEFAULT_*_MODEL CLAUDE_CODE_SUBAGENT_MODEL
  CLAUDE_CODE_DISABLE_* DISABLE_* CLAUDE_CODE_SIMPLE CLAUDE_CODE_SAFE_MODE
  CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD CLAUDE_CODE_EFFORT_LEVEL CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS
  CLAUDE_CODE_MAX_*_TOKENS CLAUDE_CODE_MAX_MCP_DESCRIPTION_LENGTH CLAUDE_CODE_FILE_READ_MAX_OUTPUT_TOKENS
  SLASH_COMMAND_TOOL_CHAR_BUDGET ENABLE_TOOL_SEARCH MAX_*_TOKENS *_TIMEOUT_MS MCP_TIMEOUT MCP_TOOL_TIMEOUT

# Settings whose value is a command line. They are blanked.
helperKeys: >
  apiKeyHelper customHeadersHelper proxyAuthHelper awsCredentialExport awsAuthRefresh gcpAuthRefresh
  otelHeadersHelper processWrapper

# Managed settings beat the command line, so beside a helper these cannot be switched off.
managedHazards: >
  policyHelper managedMcpServers forceLoginGatewayUrl inferenceIdpOidc forceRemoteSettingsRefresh
  wslInheritsWindowsSettings

# The same, but harmless to a user who has asked for hooks to run.
managedHookKeys: hooks enabledPlugins

# Where macOS keeps policies that droplint cannot read, for the computer and for each user.
managedPreferences: /Library/Managed Preferences
managedPreferencesName: com.anthropic.claudecode.plist

# What the client reads, and never writes, in the user's folder.
userEntries: CLAUDE.md rules commands agents output-styles workflows

# The keys of .claude.json that bear on loading, at the top or for one project.
stateKeys: skillUsage hasTrustDialogAccepted hasClaudeMdExternalIncludesApproved

# The same with --run-mcp. Their values may hold secrets.
serverStateKeys: mcpServers disabledMcpServers
