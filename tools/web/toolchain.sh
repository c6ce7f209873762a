# shellcheck shell=bash
# The part of ./dev that finds or fetches what the browser pages are built with.

web_cache=${XDG_CACHE_HOME:-$HOME/.cache}/motus
web_sources=(zlib utf8proc libarchive bzip2 xz-utils libcsv pugixml)

has_recent_node() {
  command -v node >/dev/null && command -v npm >/dev/null &&
    printf '%s\n' v20.19 "$(node --version)" | sort -C -V
}

install_emscripten() {
  [[ ! -x $web_cache/emscripten/bin/emcmake ]] || return 0
  command -v micromamba >/dev/null ||
    fail "the browser pages need Emscripten 4 and Node.js 20.19 or later; put emcmake, node and" \
      "npm on the PATH, or install micromamba, with which ./dev web fetches them"
  say "installing Emscripten into $web_cache/emscripten"
  micromamba create --yes --quiet --prefix "$web_cache/emscripten" --override-channels \
    --channel conda-forge emscripten=4.0.9 >&2 </dev/null
}

# Debian 12's own is too old: it would fail much later, on C++20.
has_recent_emscripten() {
  command -v emcmake >/dev/null &&
    printf '%s\n' 4 "$(emcc -dumpversion 2>/dev/null)" | sort -C -V
}

# conda-forge's Emscripten comes with a Node.js.
use_node() {
  if ! has_recent_node; then
    install_emscripten
    # These two alone: its python3 must not replace the system's, with which the tests grade.
    mkdir -p "$web_cache/node"
    ln -sf ../emscripten/bin/{node,npm} "$web_cache/node"
    PATH=$web_cache/node:$PATH
  fi
  local folder=${root:?}/tools/web
  if ! cmp -s "$folder/package-lock.json" "$folder/node_modules/.installed"; then
    (cd "$folder" && npm ci --no-audit --no-fund --ignore-scripts --loglevel=error >&2)
    cp "$folder/package-lock.json" "$folder/node_modules/.installed"
  fi
}

use_emscripten() {
  has_recent_emscripten && return
  install_emscripten
  PATH=$web_cache/emscripten/bin:$PATH
}

# Debian's source packages, through a private copy of this machine's list of Debian repositories, so
# that it needs no root and changes no setting. Mirrors often lack the security suite's sources.
fetch_web_sources() {
  local name missing=() apt=$web_cache/apt
  for name in "${web_sources[@]}"; do
    [[ -d $web_cache/sources/$name ]] || missing+=("$name")
  done
  ((${#missing[@]} > 0)) || return 0
  command -v apt-get >/dev/null ||
    fail "unpack the sources of ${missing[*]} into folders of those names in $web_cache/sources"
  say "fetching the sources of ${missing[*]}"
  mkdir -p "$apt/lists/partial" "$apt/none" "$web_cache/sources"
  # shellcheck disable=SC2016 # These are apt's fields.
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Created-By: Packages' | grep -E '/(debian|ubuntu)/ .* (main|universe)$' |
    sort -u >"$apt/sources.list" ||
    fail "apt knows no Debian repository; unpack the sources of ${missing[*]} into" \
      "folders of those names in $web_cache/sources"
  local options=(-qq -o "Dir::Etc::SourceList=$apt/sources.list" -o "Dir::Etc::SourceParts=$apt/none"
    -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt" -o "APT::Sandbox::User=$(id -un)")
  apt-get "${options[@]}" update >&2
  for name in "${missing[@]}"; do
    rm -rf "$apt/download"
    mkdir "$apt/download"
    (cd "$apt/download" && apt-get "${options[@]}" source --only-source "$name" >&2)
    mv "$apt/download"/*/ "$web_cache/sources/$name"
  done
  rm -r "$apt"
}

# The host's own include folder would hide Emscripten's C library, so only these are linked in.
link_web_headers() {
  local name folder=$root/build-web/include
  mkdir -p "$folder"
  for name in boost fmt hwy nlohmann toml++; do
    ln -sfn "${MOTUS_HEADERS:-/usr/include}/$name" "$folder/$name"
  done
}

# build_web PAGE, or "" for both.
build_web() {
  use_emscripten
  fetch_web_sources
  link_web_headers
  local options=(--preset web --log-level=WARNING "-DMOTUS_WEB_SOURCES=$web_cache/sources"
    ${CI:+-DMOTUS_WARNINGS_AS_ERRORS=ON})
  if command -v ccache >/dev/null; then
    local launcher="env;CCACHE_BASEDIR=$root;CCACHE_NOHASHDIR=1;CCACHE_COMPILERTYPE=clang;ccache"
    options+=(-DCMAKE_{C,CXX}_COMPILER_LAUNCHER="$launcher")
  fi
  [[ -f $root/build-web/build.ninja && -z ${CI:-} ]] || emcmake cmake -S "$root" "${options[@]}" >&2
  cmake --build "$root/build-web" --parallel "$(nproc)" --target "motus_web${1:+_$1}" >&2 </dev/null
  npm run --silent --prefix "$root/tools/web" build -- "$web_cache/sources" ${1:+"$1"} >&2
}
