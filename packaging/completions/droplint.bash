# shellcheck shell=bash
# bash completion for droplint. It keeps to what bash 3.2, the one on macOS, has.

_droplint() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local options formats='text json' words word

  # bash splits --format=json into three words.
  if [[ $current == = ]]; then
    current=''
  elif [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  case ${COMP_WORDS[1]} in
    context) options='--format --touch --prompt --all' ;;
    explain) options='' ;;
    snapshot) options='--all --name --check --yes --timeout' ;;
    verify) options='--claude --save-request --run-hooks --run-mcp --format' ;;
    *)
      options='--format --output --fail-on --quiet --staged --fix --unsafe-fixes --diff --baseline --write-baseline'
      formats='text json sarif github gitlab'
      ;;
  esac
  options+=' --claude-version --managed-dir --project-only --config --color --help --version'

  case $previous in
    --format) words=$formats ;;
    --fail-on) words='error warning note never' ;;
    --color) words='auto always never' ;;
    *) if [[ $current == -* ]]; then words=$options; else words=$(_droplint_operands); fi ;;
  esac

  COMPREPLY=()
  for word in $words; do
    if [[ $word == "$current"* ]]; then COMPREPLY+=("$word"); fi
  done
}

# With no match here, bash completes file names.
_droplint_operands() {
  if ((COMP_CWORD == 1)); then
    echo context explain snapshot verify
  elif [[ ${COMP_WORDS[1]} == explain ]]; then
    "${COMP_WORDS[0]}" explain 2>/dev/null | awk '/^  [a-z]/ { print $1 }'
  fi
}

complete -o default -F _droplint droplint lint
