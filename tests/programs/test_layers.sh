#!/usr/bin/env bash
# The check on layers passes this tree, and fails each kind of include that it exists to stop.
set -euo pipefail
# shellcheck source=tests/programs/lib.sh
source "$(dirname "$0")/lib.sh"
root=$(cd "$(dirname "$0")/../.." && pwd)

"$root/tools/check-layers"

cp "$root/CMakeLists.txt" "$work"
mkdir -p "$work/src/grid"
for include in '"underfoot/game/game.h"' '<SDL.h>' '"../game/state.h"'; do
    echo "#include $include" >"$work/src/grid/wrong.c"
    expect 1 wrong.c:1: "$root/tools/check-layers" "$work"
done
