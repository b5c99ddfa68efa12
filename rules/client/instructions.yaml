# Instruction files: CLAUDE.md, AGENTS.md and rules.

# How many patterns the braces of one `paths` key may expand to.
braceExpansions: 1000
