#!/usr/bin/env bash
# underfoot-sim's command line: what it prints, and its exit statuses.
set -euo pipefail
sim=$1/underfoot-sim
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# expect STATUS PATTERN ARGUMENT...
expect() {
    local wanted=$1 pattern=$2 status=0
    shift 2
    "$sim" "$@" >output 2>&1 || status=$?
    if [ "$status" -ne "$wanted" ] || ! grep -qE -- "$pattern" output; then
        echo "underfoot-sim $*: expected status $wanted and /$pattern/, but got status $status and:" >&2
        head -c 2000 output >&2
        exit 1
    fi
}

expect 0 '^usage:' --help
expect 0 '^underfoot-sim [0-9]' --version
expect 2 'name a command'
expect 2 'no command' dance
expect 2 'needs a file' run
expect 2 'does not take --trace' check --trace
expect 2 'whole number' floor --seed -1
expect 2 'from 1 to' floor --floor 0
expect 1 'assets are missing' check --assets nowhere
expect 1 'absent.yaml: cannot read' run absent.yaml

expect 0 '"id":"ogre","cells":4' check
expect 0 '^\{"state":"awaiting_input","seed":"18446744073709551615","floor":1,"turn":0,' \
    floor --seed 18446744073709551615 --floor 1

printf 'map: "@.."\nsteps: [move n, move e 2, expect: {turn: 2}]\n' >good.yaml
expect 0 '^1 passed, 0 failed$' run good.yaml
expect 0 '"turn":2' run good.yaml --trace
[ "$(wc -l <output)" -eq 3 ]

printf 'map: "@.."\nsteps:\n  - expect: {player: {at: [2, 0]}}\n' >wrong.yaml
expect 1 'wrong.yaml:3: player.at: expected \[2, 0\], but found \[0,0\]' run wrong.yaml
grep -qx '@\.\.' output
expect 1 '^1 passed, 1 failed$' run .

printf 'map: "@.."\nspawn:\n  - {kind: ogre, at: [1, 0]}\n' >misfit.yaml
expect 1 'misfit.yaml:3: ogre does not fit at \[1, 0\]' run misfit.yaml

printf 'map: "@"\ncreatures: {hero: {glyph: h, health: 1}}\n' >hero.yaml
expect 1 'hero.yaml:2: hero: it cannot be defined again' run hero.yaml

mkdir mod
cp -R "$1/assets/content" mod
sed 's/ground: stairs/ground: floor/' "$1/assets/content/terrain.yaml" >mod/content/terrain.yaml
expect 1 "terrain.yaml:[0-9]+: stairs: the game relies on its ground being 'stairs'" check --assets mod

# impossible SHAPE CAUSE
impossible() {
    printf 'map: "@"\ncreatures:\n  odd:\n    glyph: o\n    health: 1\n    %s\n' "$1" >shape.yaml
    expect 1 "shape.yaml:6: .*$2" run shape.yaml
}
impossible 'size: 9x1' 'from 1x1 to 8x8'
impossible 'size: 0x2' 'from 1x1 to 8x8'
impossible 'shape: ["#.", ".#"]' 'one piece'
impossible 'shape: ["..", ".."]' 'at least one'
impossible 'shape: ["##", "#"]' 'row is 1 wide'
impossible 'shape: ["#########"]' 'limit of 8x8'
impossible 'limbs: {kind: tentacles, count: 8, length: 9}' 'limit is 48'
impossible 'armor: {blocks: 1, weak_cell: [3, 3]}' 'edge of the body'
