#!/usr/bin/env bash
# Scenarios at and past their limits, large enough for a quadratic search to show, and saves through show.
set -euo pipefail
# shellcheck source=tests/programs/lib.sh
source "$(dirname "$0")/lib.sh"
sim=$1/underfoot-sim
samples=$(cd "$(dirname "$0")/../samples" && pwd)
ulimit -t 30

# scenario AWK_STATEMENTS: a one-cell map, then whatever they print.
scenario() {
    awk "BEGIN { print \"map: '@'\"; $1 }" >"$work/s.yaml"
}

scenario 'print "steps: [wait 1000000, wait]"'
expect 1 "more than the limit of 1000000 turns" "$sim" run "$work/s.yaml"
scenario 'print "spawn:"; while (i++ <= 100000) print "- {kind: rat, at: [0, 0]}"'
expect 1 "more than the limit of 100000 spawns" "$sim" run "$work/s.yaml"
scenario 'print "steps:\n- expect:\n   player:"; while (i++ < 200000) print "    k" i ": 1"'
expect 1 "unknown key 'k1'" "$sim" run "$work/s.yaml"
scenario 'long = sprintf("%040d", 0); print "creatures:"; while (i++ < 10000) print "  c" long i ": {glyph: c, health: 1}"
    print "spawn:"; while (j++ < 1000) print "- {kind: d" long "1, at: [0, 0]}"'
expect 1 "did you mean" "$sim" run "$work/s.yaml"

# largest SIDE SPAWNS
largest() {
    awk -v side="$1" -v spawns="$2" 'BEGIN {
        while (length(row) < side - 1) row = row "."
        print "map: |\n  @" row
        for (y = 1; y < side; y++) print "  ." row
        print "spawn:"
        for (i = 0; i < spawns; i++) print "- {kind: goblin, at: [" 20 + i % 200 * 4 ", " 20 + int(i / 200) * 4 "]}"
        print "steps: [wait 2, expect: {turn: 2}]"
    }' >"$work/s.yaml"
}
largest 1024 20000
"$sim" run "$work/s.yaml"
largest 1025 0
expect 1 "larger than the limit of 1024x1024" "$sim" run "$work/s.yaml"

"$sim" show "$samples/v1/runs/played.save" | grep -c '"seed":"18446744073709551615".*"turn":100,' >/dev/null
head -c 500 "$samples/v1/runs/played.save" >"$work/cut.save"
expect 1 "cut.save: the file is damaged" "$sim" show "$work/cut.save"
expect 1 "is not an Underfoot save" "$sim" show "$samples/v1/finished/lost.score"
expect 1 "none.save: cannot read it" "$sim" show "$work/none.save"
[ -z "$("$sim" show "$work/none.save" 2>/dev/null)" ] || fail 'an error went to standard output'
