# shellcheck shell=bash
# What the tools share: ROOT, CORES, `usage`, `require`, `quietly` and `build`.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
CORES=$(getconf _NPROCESSORS_ONLN)
readonly ROOT CORES

# shellcheck source=tools/lib/packages.sh
source "$ROOT/tools/lib/packages.sh"

# A tool's second and third lines are its help.
usage() {
    sed -n '2,3s/^# //p' "$0"
}

# quietly LOG COMMAND...: prints the command's output only if it fails.
quietly() {
    local log=$1
    shift
    mkdir -p "$(dirname "$log")"
    # A trap, because testing the status would turn `set -e` off within the command.
    (
        trap '[ $? -eq 0 ] || cat "$log" >&3' EXIT
        "$@"
    ) 3>&2 >"$log" 2>&1
}

configure_and_build() {
    local preset=$1 target=$2
    shift 2
    cd "$ROOT" && cmake --preset "$preset" "$@" &&
        cmake --build --preset "$preset" --target "$target" --parallel "$CORES"
}

# build PRESET TARGET [CMAKE_OPTION...]
build() {
    echo "Building ($1)..." >&2
    quietly "$ROOT/build/$1.log" configure_and_build "$@"
}
