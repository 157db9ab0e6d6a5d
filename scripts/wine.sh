#!/usr/bin/env bash
# Windows Python under Wine, with the arguments given: `scripts/wine.sh -m pytest tests/engine`.
# The first run sets it up in build/wine. It needs wine, micromamba, and .venv for pip.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD/build/wine
export WINEPREFIX="$root/prefix" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="
# Snapshots are in RGB colours. With no console to ask, Rich would take Windows to have 256.
export TEXTUAL_COLOR_SYSTEM=truecolor
# Wine shows the whole file system as drive Z.
export WINEPATH="Z:$root/python;Z:$root/python/Library/bin"

requirements() {
    # The linters aren't run here, and ms-toollib doesn't load under Wine.
    .venv/bin/python -c '
import tomllib
project = tomllib.load(open("pyproject.toml", "rb"))["project"]
print(*project["dependencies"], *project["optional-dependencies"]["dev"], sep="\n")
' | grep -Ev '^(import-linter|ms-toollib|mypy|ruff)='
    echo colorama # pytest needs it on Windows, but pip goes by the system that it runs on
}

set_up() {
    for tool in wine micromamba; do
        command -v $tool >/dev/null || { echo "$0 needs $tool, which isn't installed." >&2; exit 1; }
    done
    rm -rf "$root"
    mkdir -p "$root"
    micromamba create --quiet --yes --platform win-64 --override-channels -c conda-forge \
        --prefix "$root/python" python=3.11
    rm -rf "$root/python/lib" # Wine would take it for Lib
    requirements >"$root/requirements.txt"
    .venv/bin/python -m pip install --quiet --target "$root/python/Lib/site-packages" \
        --platform win_amd64 --python-version 3.11 --only-binary=:all: -r "$root/requirements.txt"
    echo 'import pytest; pytest.skip("ms-toollib does not load under Wine", allow_module_level=True)' \
        >"$root/python/Lib/site-packages/ms_toollib.py"
    wine wineboot --init
    wine winecfg -v win10
    touch "$root/ready"
}

if [ ! -f "$root/ready" ] || ! requirements | cmp -s - "$root/requirements.txt"; then
    set_up
fi
# Python under Wine doesn't start if its output is a file, so it always gets a pipe.
wine "$root/python/python.exe" "$@" </dev/null 2>&1 | cat
