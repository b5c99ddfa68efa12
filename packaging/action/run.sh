#!/usr/bin/env bash
# The step of action.yml. Inputs arrive as variables, so that no input is ever read as shell code.
set -euo pipefail

lint=$GITHUB_ACTION_PATH/bin/lint

# Hosted runners carry several JDKs, and the default may be too old. Choosing one here, and not
# with actions/setup-java, leaves the Java of the job's later steps alone.
hosted_jdk=${JAVA_HOME_21_X64:-${JAVA_HOME_21_arm64:-${JAVA_HOME_17_X64:-}}}
if [[ -n $hosted_jdk ]]; then export JAVA_HOME=$hosted_jdk; fi

options=()
if [[ -n $INPUT_CLAUDE_VERSION ]]; then options+=(--claude-version "$INPUT_CLAUDE_VERSION"); fi
if [[ -n $INPUT_BASELINE ]]; then options+=(--baseline "$INPUT_BASELINE"); fi
options+=(-- "$INPUT_PATH")

if [[ -n $INPUT_SARIF ]]; then
  "$lint" --format sarif --output "$INPUT_SARIF" --fail-on never "${options[@]}" >/dev/null
fi
exec "$lint" --format github --fail-on "$INPUT_FAIL_ON" "${options[@]}"
