#!/usr/bin/env bash
# The check on layers passes this tree, and fails each kind of include that it exists to stop.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$root/tools/check-layers"

cp "$root/CMakeLists.txt" "$work"
mkdir -p "$work/src/grid"
for include in '"underfoot/game/game.h"' '<SDL.h>' '"../game/state.h"'; do
    echo "#include $include" >"$work/src/grid/wrong.c"
    if "$root/tools/check-layers" "$work" 2>"$work/output" || ! grep -q 'wrong.c:1:' "$work/output"; then
        echo "grid was allowed to include $include" >&2
        exit 1
    fi
done
