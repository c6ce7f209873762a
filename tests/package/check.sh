#!/usr/bin/env bash
# Uses the packages as a stranger would. `./dev check-package` builds them, then runs this.
set -euo pipefail

# shellcheck source=tests/package/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

grade_options=()
if bwrap --unshare-all --ro-bind / / true 2>/dev/null; then
  away() { bwrap --dev-bind / / --tmpfs "$root" "$@"; }
else
  echo "check-package: bubblewrap cannot run here; hiding the checkout was skipped"
  away() { "$@"; }
  grade_options=(--no-sandbox)
fi

echo "check-package: the three ways to install give the same files"
cmake --install "$root/build" --prefix installed >/dev/null
dpkg-deb --extract "$root"/build/packages/motus_*.deb deb
mkdir tarball
tar -xf "$root"/build/packages/motus-*-Linux.tar.gz -C tarball --strip-components=1
files() { (cd "$1" && find . -type f | sed 's|/lib/[^/]*-linux-[^/]*/|/lib/|' | sort); }
expect "" diff <(files installed) <(files deb/usr)
expect "" diff <(files installed) <(files tarball)
for library in libtbb libutf8proc zlib1g libedit libncursesw; do
  expect "$library" dpkg-deb --field "$root"/build/packages/motus_*.deb Depends
done
expect "MIT License" cat tarball/share/doc/motus/LICENSE
expect "Mozilla Public License" cat tarball/share/doc/motus/data/LICENSE
for page in motus motus-teach; do
  if [[ -f $root/build-web/$page.html ]]; then
    expect "" cmp "$root/build-web/$page.html" "tarball/share/motus/$page.html"
    expect "utf8proc" cat "tarball/share/motus/$page-licences.txt"
  else
    echo "check-package: $page.html is not built; its check was skipped"
  fi
done
expect "" lintian --fail-on error "$root"/build/packages/motus_*.deb

echo "check-package: each program does its job"
cp -r "$root/tests/teach/submissions/motus/correct" class
cp -r "$root/tests/package/outside" outside
PATH=$scratch/deb/usr/bin:$PATH
export XDG_DATA_HOME=$scratch/data
expect "Mean" away motus-eval
expect "BANANE" away motus-solve BRAVOS=B.a... BATEAU=220110
expect "Bravo !" away motus-play --lang fr --target BANANE <<<banane
expect '"points": 17' away motus-teach grade class/plain.py --format json "${grade_options[@]}"
expect "x_scalar" away motus-bench --filter verdict/5/baseline --min-time 0.01

echo "check-package: man pages and completions"
share=$scratch/deb/usr/share
for program in deb/usr/bin/*; do
  name=${program##*/}
  expect "--version" sh -c "mandoc -T utf8 '$share/man/man1/$name.1.gz' | sed 's/.\x08//g'"
  expect "" mandoc -T lint -W error "$share/man/man1/$name.1.gz"
  expect "" mandoc -T lint -W error "$share/man/fr/man1/$name.1.gz"
  expect "" shellcheck --shell=bash "$share/bash-completion/completions/$name"
  expect "" zsh -n "$share/zsh/vendor-completions/_$name"
done
expect "pendu" bash -c "source '$share/bash-completion/completions/motus-teach'
  COMP_WORDS=(motus-teach grade --game p) COMP_CWORD=3; _motus_teach; echo \${COMPREPLY[*]}"
expect "optimal" fish --no-config -c "source '$share/fish/vendor_completions.d/motus-eval.fish'
  complete -C 'motus-eval --strategy o'"

echo "check-package: an outside project, through find_package and through FetchContent"
away cmake -S outside -B found -G Ninja -DCMAKE_PREFIX_PATH="$scratch/tarball" >/dev/null
away cmake --build found >/dev/null
expect "B.a... B" away found/outside
check_outside found
export CCACHE_BASEDIR=$scratch CCACHE_NOHASHDIR=1
cmake -S outside -B fetched -G Ninja -DMOTUS_GIT_URL="file://$root" \
  -DCMAKE_CXX_COMPILER_LAUNCHER="$(command -v ccache)" \
  -DMOTUS_GIT_TAG="$(git -C "$root" rev-parse HEAD)" >/dev/null
cmake --build fetched --parallel "$(nproc)" >/dev/null
expect "$(found/outside)" fetched/outside
check_outside fetched

echo "$passed passed, 0 failed"
