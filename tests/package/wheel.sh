#!/usr/bin/env bash
# Makes the sdist, makes the wheel from that alone, and uses the wheel in a clean environment.
# `./dev wheel` installs the build's Python modules in $MOTUS_WHEEL_TOOLS, then runs this.
set -euo pipefail

# shellcheck source=tests/package/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

build() { PYTHONPATH=$MOTUS_WHEEL_TOOLS /usr/bin/python3 -m build --no-isolation --outdir made "$@"; }

build --sdist "$root"
mkdir source
tar -xf made/motus-*.tar.gz -C source --strip-components=1
# With the folders and options of the release build, ccache has the library already.
CCACHE_BASEDIR=$scratch/source CCACHE_NOHASHDIR=1 CMAKE_CXX_COMPILER_LAUNCHER=$(command -v ccache) \
  build --wheel source -Cbuild-dir=build ${CI:+-Ccmake.define.MOTUS_WARNINGS_AS_ERRORS=ON}
rm -r source

/usr/bin/python3 -m venv env
env/bin/pip install --quiet --no-index made/motus-*.whl
expect "" env/bin/python -I - <<'END'
import importlib.metadata
import importlib.resources
import motus

assert motus.verdict("BRAVOS", "BANANE") == "B.a..."
assert motus.evaluate("optimal", first_letter="Z").proven
assert len(importlib.metadata.metadata("motus").get_all("License-File")) == 3
for name in ("py.typed", "_core.pyi"):
    assert importlib.resources.files(motus).joinpath(name).is_file(), name
END
mkdir -p "$root/build/packages"
cp -v made/* "$root/build/packages"
