# shellcheck shell=bash
# What the tools share: ROOT, CORES, `require` and `build`.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
CORES=$(getconf _NPROCESSORS_ONLN)
readonly ROOT CORES

# shellcheck source=tools/lib/packages.sh
source "$ROOT/tools/lib/packages.sh"

# build PRESET TARGET [CMAKE_OPTION...]: prints the build's output only if it fails.
build() {
    local preset=$1 target=$2 log
    shift 2
    mkdir -p "$ROOT/build"
    log=$ROOT/build/$preset.log
    echo "Building ($preset)..." >&2
    if ! (cd "$ROOT" && cmake --preset "$preset" "$@" &&
        cmake --build --preset "$preset" --target "$target" --parallel "$CORES") >"$log" 2>&1; then
        cat "$log" >&2
        return 1
    fi
}
