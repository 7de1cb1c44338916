#!/usr/bin/env bash
# underfoot-bench's command line, its map reader, and the checks of a few cases. No time is judged here.
set -euo pipefail
bench=$1/underfoot-bench
map=$(mktemp)
trap 'rm -f "$map"' EXIT

# says 'STATUS: TEXT' ARGUMENT...: the output must hold the text.
says() {
    local wanted=$1 output status=0
    shift
    output=$("$bench" "$@" 2>&1) || status=$?
    [[ "$status: $output" == "${wanted%%: *}: "*"${wanted#*: }"* ]] ||
        { echo "underfoot-bench $*: wanted '$wanted', got '$status: $output'" >&2 && false; }
}

says '0: usage:' --help
says '0: underfoot-bench ' --version
says '2: usage:' --quickly
says '2: unexpected argument' fov
says "2: no case has 'teapot'" --filter teapot
says '1: cannot read' --map "$map.absent"
says '1: no rows' --map "$map"

printf '#..\n#.\n' >"$map"
says "1: $map:2: this row is not as wide" --map "$map"
printf '#..\n\n#@.\n' >"$map"
says "1: $map:3: a row holds only" --map "$map"
printf '%1025s' '' | tr ' ' . >"$map"
says '1: at most 1024x1024' --map "$map"

printf '\xEF\xBB\xBF#...\r\n#... \r\n\r\n' >"$map"
says "0: {\"case\":\"astar-2x2\",\"map\":\"${map##*/}\",\"ours_ns\":" --map "$map" --json --filter 2x2
says '0: skipped: the body fits nowhere' --map "$map" --filter 3x3
says '0: x  plain queue BFS' --map "$map" --filter dijkstra
says '0: fov-r8 ' --map "$map" --filter r8
says '0: {"case":"draw-sparse","map":"80x50","ours_ns":' --json --filter draw-sparse
PATH=/nowhere says '0: "ours_kib":null,"peer":"Crawl","peer_kib":null,"ratio":null,"skipped":"Xvfb' --json --filter memory
