# shellcheck shell=bash disable=SC2034
# What the checks share. Each starts in a scratch folder, outside the checkout, that goes at exit.
set -euo pipefail

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=.ci/tools.sh
source "$checkout/.ci/tools.sh"
need_debian jq:jq

scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
chmod 755 "$scratch"
cd "$scratch"

# Nothing of the machine's own Claude Code or git set-up may decide a result.
release=2.1.358
export CLAUDE_CONFIG_DIR=$scratch/no-claude-config
export GIT_CONFIG_GLOBAL=/dev/null
export GIT_{AUTHOR,COMMITTER}_NAME=droplint GIT_{AUTHOR,COMMITTER}_EMAIL=droplint@example.com

step() { echo "- $*"; }

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# exits STATUS COMMAND...: leaves the command's output in $scratch/stdout and $scratch/stderr.
exits() {
  local expected=$1 status=0
  shift
  "$@" >"$scratch/stdout" 2>"$scratch/stderr" || status=$?
  if ((status != expected)); then
    cat "$scratch/stdout" "$scratch/stderr" >&2
    fail "exit $status, not $expected: $*"
  fi
}

# has stdout|stderr TEXT
has() { grep -qF -- "$2" "$scratch/$1" || fail "no '$2' on $1: $(<"$scratch/$1")"; }

is_empty() { [[ ! -s $scratch/$1 ]] || fail "$1 is not empty: $(<"$scratch/$1")"; }

# Makes a repository with nothing to report, and enters it.
enter_project() {
  git init --quiet --initial-branch main "$scratch/$1"
  cd "$scratch/$1"
  echo "claude-version: $release" >.droplint.yaml
  echo 'Follow @règles.md' >CLAUDE.md
  echo 'Keep functions short.' >règles.md
  git add --all
  git commit --quiet --message 'Start'
}

# The one finding is only seen by a linter that can open a file with a non-ASCII name.
break_project() { echo 'See @absent.md' >>règles.md; }

is_the_finding() {
  jq --exit-status --slurp \
    '[.[].findings[] | [.rule, .path, .line]] == [["import-missing", "règles.md", 2]]' "$1" \
    >/dev/null || fail "not the expected report: $(<"$1")"
}

# finds COMMAND...: the linter, started so in a broken project, prints that finding and no more.
finds() {
  exits 1 "$@" . --format json
  is_the_finding "$scratch/stdout"
}

# is_archived CLASS COMMAND...: as `finds`, and the class comes from a class-data archive.
is_archived() {
  _JAVA_OPTIONS="-Xlog:class+load:file=$scratch/classes.log::filecount=0" finds "${@:2}"
  grep -q "$1 source: shared objects file" "$scratch/classes.log" || fail "$1 is not archived"
}

# Copies the checkout as it is now, committed or not, with nothing built.
copy_checkout() {
  mkdir -p "$1"
  git -C "$checkout" ls-files -z --cached --others --exclude-standard |
    tar -C "$checkout" --null --files-from - --ignore-failed-read -c | tar -C "$1" -x
}

# path_with COMMAND...: prints a PATH that has these commands and the launcher's own needs.
path_with() {
  local folder name
  folder=$(mktemp -d "$scratch/path.XXXX")
  chmod 755 "$folder"
  for name in find git mkdir mv readlink rm sh touch "$@"; do
    ln -s "$(type -P "$name")" "$folder"
  done
  echo "$folder"
}

# Root may write anywhere, so a read-only folder is only put to the test by another user.
unprivileged() {
  if ((EUID == 0)); then setpriv --reuid 65534 --regid 65534 --clear-groups "$@"; else "$@"; fi
}

# recipe HEADING: prints the first code block below that heading of docs/integrations.md.
recipe() {
  awk -v heading="$1" '
    /^```/ && found { if (inside) exit; inside = 1; next }
    inside { print }
    /^#+ / && substr($0, index($0, " ") + 1) == heading { found = 1 }
    END { exit !inside }' "$checkout/docs/integrations.md" || fail "no recipe under '$1'"
}
