name: droplint
description: Annotates a pull request with the configuration that Claude Code drops, cuts, doubles or ignores.
branding:
  icon: droplet
  color: blue

inputs:
  path:
    description: The folder in which Claude Code is started.
    default: .
  fail-on:
    description: The lowest severity that fails the step (error, warning, note or never).
    default: warning
  claude-version:
    description: The Claude Code release to model. Without it, the configured one, else the newest known.
    default: ""
  baseline:
    description: A baseline file, whose findings are left out.
    default: ""
  sarif:
    description: A file to write the findings to as SARIF, besides annotating.
    default: ""

runs:
  using: composite
  steps:
    - shell: bash
      run: bash "$GITHUB_ACTION_PATH/packaging/action/run.sh"
      env:
        INPUT_PATH: ${{ inputs.path }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_CLAUDE_VERSION: ${{ inputs.claude-version }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_SARIF: ${{ inputs.sarif }}
