#!/usr/bin/env bash
# underfoot-bench's command line, its map reader, and the checks of a few cases. No time is judged here.
set -euo pipefail
# shellcheck source=tests/programs/lib.sh
source "$(dirname "$0")/lib.sh"
bench=$1/underfoot-bench
map=$work/small.map
: >"$map"

expect 0 'usage:' "$bench" --help
expect 0 'underfoot-bench ' "$bench" --version
expect 2 'usage:' "$bench" --quickly
expect 2 'unexpected argument' "$bench" fov
expect 2 "no case has 'teapot'" "$bench" --filter teapot
expect 1 'cannot read' "$bench" --map "$map.absent"
expect 1 'no rows' "$bench" --map "$map"

printf '#..\n#.\n' >"$map"
expect 1 "$map:2: this row is not as wide" "$bench" --map "$map"
printf '#..\n\n#@.\n' >"$map"
expect 1 "$map:3: a row holds only" "$bench" --map "$map"
printf '%1025s' '' | tr ' ' . >"$map"
expect 1 'at most 1024x1024' "$bench" --map "$map"

printf '\xEF\xBB\xBF#...\r\n#... \r\n\r\n' >"$map"
expect 0 "{\"case\":\"astar-2x2\",\"map\":\"${map##*/}\",\"ours_ns\":" "$bench" --map "$map" --json --filter 2x2
expect 0 'skipped: the body fits nowhere' "$bench" --map "$map" --filter 3x3
expect 0 'x  plain queue BFS' "$bench" --map "$map" --filter dijkstra
expect 0 'fov-r8 ' "$bench" --map "$map" --filter r8
expect 0 '{"case":"draw-sparse","map":"80x50","ours_ns":' "$bench" --json --filter draw-sparse
expect 0 'x  a snapshot of the floor' "$bench" --filter imagine
expect 0 '{"case":"wait-content","size":10,' "$bench" --json --filter wait-content
PATH=/nowhere expect 0 '"ours_kib":null,"peer":"Crawl","peer_kib":null,"ratio":null,"skipped":"Xvfb' "$bench" --json --filter memory
