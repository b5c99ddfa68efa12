# shellcheck shell=bash
# Installs what a script needs, once, outside the checkout.

tools=${DROPLINT_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/droplint-tools}

# need_debian COMMAND:PACKAGE...
need_debian() {
  local need missing=()
  for need; do
    type -P "${need%%:*}" >/dev/null || missing+=("${need#*:}")
  done
  if ((${#missing[@]})); then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
  fi >&2
}

# need_conda PACKAGE=VERSION: puts the command of that name, and nothing else, on PATH.
need_conda() {
  local name=${1%%=*} folder=$tools/conda/${1/=/-}
  if [[ ! -x $folder/command/$name ]]; then
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --override-channels -c conda-forge "$1" >&2
    mkdir "$folder/command"
    ln -s "../bin/$name" "$folder/command/$name"
  fi
  PATH=$folder/command:$PATH
}

# need_npm PACKAGE@VERSION: sets $npm_modules to the node_modules that holds it.
need_npm() {
  local folder=$tools/npm/${1//\//+}
  if [[ ! -f $folder/installed ]]; then
    mkdir -p "$folder"
    npm install --prefix "$folder" --ignore-scripts --no-audit --no-fund --loglevel error "$1" >&2
    touch "$folder/installed"
  fi
  npm_modules=$folder/node_modules
  PATH=$npm_modules/.bin:$PATH
}
