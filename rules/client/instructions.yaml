# Instruction files: CLAUDE.md, AGENTS.md and rules.

# The names that load in each folder. Rules load between the shared and the personal ones.
sharedNames: CLAUDE.md .claude/CLAUDE.md
personalNames: CLAUDE.local.md
agentsNames: AGENTS.md .claude/AGENTS.md

# Near misses that are never read, in any letter case.
neverRead: >-
  claude.md claude.local.md agents.md agent.md claude.md.txt .claude.md .claude.local.md
  agents.local.md agents.override.md
neverReadAnywhere: AGENTS.local.md AGENTS.override.md
neverReadRuleFolders: .claude/rule .claude/Rules .agents/rules
wrongRuleExtensions: .mdc .mdx .markdown .txt .md

agentsMd:
  - {since: 2.1.281}
# AGENTS.md waits for a remote feature flag.
agentsMdBehindFlag:
  - {since: 2.1.277, until: 2.1.280}
agentsMdFiresHook:
  - {since: 2.1.345}
loadOnWrite:
  - {since: 2.1.288}

# The built-in plugin that reads AGENTS.md, weakest first. The second id came by 2.1.287.
pluginIds:
  - {value: agents-md@builtin}
  - {value: cc-plugin-agents-md@builtin, since: 2.1.282}

# The values of the two options that choose the mode, in the order of `Mode`.
instructionFiles: claude-md-or-agents-md claude-md-and-agents-md claude-md managed-only
projectInstructions: agents-fallback both claude none

# Variables that drop every instruction file, every hook as well, or all that loads on demand.
dropAll: CLAUDE_CODE_DISABLE_CLAUDE_MDS
dropAllAndHooks: CLAUDE_CODE_SAFE_MODE CLAUDE_CODE_SIMPLE
dropOnDemand: CLAUDE_CODE_DISABLE_ATTACHMENTS

maxBytes: 4194304
# Longer frontmatter, in UTF-16 units, gives a rule no keys.
frontmatterLength: 65536
# What loads on demand is cut at this share of the context window's characters.
onDemandShare: 0.05
# What that comes to in UTF-16 units for the default model, and the least that it can be.
onDemandLimit:
  - {value: 150000, since: 2.1.309}
onDemandLimitSmallWindow:
  - {value: 40000, since: 2.1.309}
# A nested AGENTS.md counts with a header: this much, and its absolute path.
nestedAgentsLimit: 100000
nestedAgentsHeader: 15
nestedAgentsPreview: 2000

# How many patterns the braces of one `paths` key may expand to.
braceExpansions: 1000
# What other tools call `paths`, without letter case, `_` and `-`.
scopeKeys: paths path globs glob applyto appliesto filematchpattern
systemFolders: home Users root tmp var opt usr mnt srv workspace workspaces
