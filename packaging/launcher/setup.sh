# shellcheck shell=sh disable=SC2154
# The slow steps of bin/lint, which runs each in a subshell and lends it its variables. Each works
# in a scratch folder and renames the result into place, so the locks only save work: a lock that
# is wrongly taken over cannot leave half a file.

require_java() {
  said=$("$java" -version 2>&1) || fail "$java does not start: install Java 17 or newer"
  version=${said#*version \"}
  version=${version%%\"*}
  [ "${version%%[!0-9]*}" -ge 17 ] 2>/dev/null ||
    fail "$java is Java $version: install Java 17 or newer, or set JAVA_HOME to it"
}

# Takes the lock on folder $1 until the subshell ends, with an empty $scratch folder inside it.
try_lock() {
  lock=$1/setup.lock
  if { read -r holder <"$lock"; } 2>/dev/null && ! kill -0 "$holder" 2>/dev/null; then
    rm -rf "$lock" "$1/setup.$holder"
  fi
  (set -C && echo $$ >"$lock") 2>/dev/null || return 1
  scratch=$1/setup.$$
  trap 'rm -rf "$scratch" "$lock"' EXIT
  trap 'exit 2' HUP INT TERM
  mkdir -p "$scratch"
}

make_writable_folder() {
  mkdir -p "$1" 2>/dev/null && [ -w "$1" ]
}

build_jar() {
  require_java
  command -v mvn >/dev/null ||
    fail "Maven is missing: a clone builds itself on first use, with Maven and a JDK 17 or newer"
  make_writable_folder "${jar%/*}" ||
    fail "cannot build in ${jar%/*}: set XDG_CACHE_HOME to a writable folder"

  waited=0
  until try_lock "${jar%/*}"; do
    [ "$waited" -gt 0 ] || echo "droplint: waiting for another run to finish the build"
    [ "$waited" -lt 900 ] || fail "gave up waiting; if no build is running, delete $lock"
    waited=$((waited + 1))
    sleep 1
  done
  if is_built; then return; fi

  echo "droplint: building $jar; later runs skip this"
  # The jar gets the age of the sources that went into it, so an edit during the build counts.
  touch -r "$newest" "$scratch/sources"
  run_maven || fail "the build failed; Maven's messages are above"
  touch -r "$scratch/sources" "$scratch/droplint.jar" && mv -f "$scratch/droplint.jar" "$jar"
}

run_maven() (
  # In a commit hook, git's variables describe the repository that is being committed.
  for name in $(env | sed -n 's/^\(GIT_[A-Z0-9_]*\)=.*/\1/p'); do unset "$name"; done
  [ -x "${JAVA_HOME-}/bin/java" ] || unset JAVA_HOME
  cd "$root" || exit
  MAVEN_OPTS="-XX:TieredStopAtLevel=1 -Djansi.noreset=true ${MAVEN_OPTS-}" mvn --batch-mode --quiet \
    -Dquick -Dmaven.test.skip -P '!archives' "-Ddroplint.target=$scratch" package
)

# Without an archive droplint only starts more slowly, so nothing but a wrong Java is an error.
make_archive() {
  require_java
  # The JVM reads a colon as the border between two archives.
  case $archive in *:*) return 0 ;; esac
  [ -n "$cache" ] && make_writable_folder "${archive%/*}" && try_lock "${archive%/*}" || return 0
  if has_archive; then return; fi

  # An empty archive records the failure, so that it is not repeated on every run.
  dump_classes >/dev/null 2>&1 || : >"$scratch/classes.jsa"
  touch -c -r "$jar" "$scratch/classes.jsa" && mv -f "$scratch/classes.jsa" "$archive" &&
    touch -r "$java" "$archive.java"
  prune_archives 2>/dev/null
  return 0
}

# The cache mirrors each jar's path, which shows the archives of jars that are gone.
prune_archives() {
  find "$cache/classes" -type d -name droplint.jar -prune -exec sh -c \
    '[ -e "${2#"$1"}" ] || rm -rf "$2"' prune "$cache/classes" {} ';'
}

dump_classes() {
  "$java" "@$support/jvm.options" "-XX:DumpLoadedClassList=$scratch/classes.txt" \
    -cp "$jar" droplint.startup.Training "$scratch/sample" &&
    "$java" "@$support/jvm.options" -Xshare:dump "-XX:SharedClassListFile=$scratch/classes.txt" \
      "-XX:SharedArchiveFile=$scratch/classes.jsa" -cp "$jar"
}
