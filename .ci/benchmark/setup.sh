# shellcheck shell=bash disable=SC2154
# Installs the archive into $scratch, compiles an empty program there, and generates $workloads.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/home" "$scratch/installed"
tar -xzf "$here"/../../target/droplint-*.tar.gz -C "$scratch/installed" --strip-components 1
export HOME=$scratch/home XDG_CACHE_HOME=$scratch/cache NO_UPDATE_NOTIFIER=1
PATH=$scratch/installed/bin:${JAVA_HOME:+$JAVA_HOME/bin:}$PATH

echo 'class Empty { public static void main(String[] arguments) {} }' >"$scratch/Empty.java"
javac "$scratch/Empty.java"

# The workloads are kept between runs, under a name that changes with their generator.
# They are not in the home folder, whose own configuration would be read as an ancestor's.
workloads=${TMPDIR:-/tmp}/droplint-workloads-$UID-$(cksum <"$here/workloads.js" | cut -d ' ' -f 1)-${SCALE:-1}
if [[ ! -f $workloads/complete ]]; then
  echo "Generating $workloads" >&2
  rm -rf "$workloads"
  node "$here/workloads.js" "$workloads" "${SCALE:-1}"
  for project in "$workloads"/*; do
    git -C "$project" init --quiet
    git -C "$project" add --all
  done
  touch "$workloads/complete"
fi
