#!/usr/bin/env bash
# underfoot-sim's command line: what it prints, and its exit statuses.
set -euo pipefail
# shellcheck source=tests/programs/lib.sh
source "$(dirname "$0")/lib.sh"
sim=$1/underfoot-sim
cd "$work"

expect_match 0 '^usage:' "$sim" --help
expect_match 0 '^underfoot-sim [0-9]' "$sim" --version
expect_match 2 'name a command' "$sim"
expect_match 2 'no command' "$sim" dance
expect_match 2 'needs a file' "$sim" run
expect_match 2 'does not take --trace' "$sim" check --trace
expect_match 2 'whole number' "$sim" floor --seed -1
expect_match 2 'whole number' "$sim" play --bot rush --rung top
expect_match 1 'there is no rung 11' "$sim" play --bot rush --rung 11
expect_match 2 'from 1 to' "$sim" floor --floor 0
expect_match 1 'assets are missing' "$sim" check --assets nowhere
expect_match 1 'absent.yaml: cannot read' "$sim" run absent.yaml

expect_match 0 '"id":"ogre","cells":4' "$sim" check
expect_match 0 '^\{"state":"awaiting_input","seed":"18446744073709551615","floor":1,"turn":0,' "$sim" \
    floor --seed 18446744073709551615 --floor 1

printf 'map: "@.."\nsteps: [move n, move e 2, expect: {turn: 2}]\n' >good.yaml
expect_match 0 '^1 passed, 0 failed$' "$sim" run good.yaml
expect_match 0 '"turn":2' "$sim" run good.yaml --trace
[ "$(wc -l <<<"$output")" -eq 3 ]

printf 'map: "@.."\nsteps:\n  - expect: {player: {at: [2, 0]}}\n' >wrong.yaml
expect_match 1 'wrong.yaml:3: player.at: expected \[2, 0\], but found \[0, 0\]' "$sim" run wrong.yaml
grep -qx '@\.\.' <<<"$output"
expect_match 1 '^1 passed, 1 failed$' "$sim" run .

# play STATUS PATTERN STEPS
play() {
    printf 'map: "@.."\nplayer: {health: 10}\nsteps: [%s]\n' "$3" >steps.yaml
    expect_match "$1" "$2" "$sim" run steps.yaml
}
play 1 "steps.yaml:3: 'use bomb 1 0' was refused: .You are not carrying" 'use bomb 1 0, move n, expect: {turn: 0}'
play 1 "'use bomb 1 0' was refused" 'use bomb 1 0'
play 1 "'choose bomb' was refused: .That is not on offer" 'choose bomb, wait'
play 0 '^1 passed' 'use bomb 1 0, expect: {says: not carrying}'
play 0 '^1 passed' 'move n, jump n, revert, wait'

for bound in '>=10' '<=10' '>= 9' '<=11' '>9' '<11'; do
    play 0 '^1 passed' "expect: {player: {health: \"$bound\"}, creatures: \"<=0\"}"
done
for bound in '>=11' '<=9' '>10' '<10' '=10' '>='; do
    play 1 "expected $bound, but found 10" "expect: {player: {health: \"$bound\"}}"
done

printf 'map: "@.."\nspawn:\n  - {kind: ogre, at: [1, 0]}\n' >misfit.yaml
expect_match 1 'misfit.yaml:3: ogre does not fit at \[1, 0\]' "$sim" run misfit.yaml

printf 'map: "@"\ncreatures: {hero: {glyph: h, health: 1}}\n' >hero.yaml
expect_match 1 'hero.yaml:2: hero: it cannot be defined again' "$sim" run hero.yaml

mkdir mod
cp -R "$1/assets/content" mod
sed 's/ground: stairs/ground: floor/' "$1/assets/content/terrain.yaml" >mod/content/terrain.yaml
expect_match 1 "terrain.yaml:[0-9]+: stairs: the game relies on its ground being 'stairs'" "$sim" check --assets mod

# impossible SHAPE CAUSE
impossible() {
    printf 'map: "@"\ncreatures:\n  odd:\n    glyph: o\n    health: 1\n    %s\n' "$1" >shape.yaml
    expect_match 1 "shape.yaml:6: .*$2" "$sim" run shape.yaml
}
impossible 'size: 9x1' 'from 1x1 to 8x8'
impossible 'size: 0x2' 'from 1x1 to 8x8'
impossible 'shape: ["#.", ".#"]' 'one piece'
impossible 'shape: ["..", ".."]' 'at least one'
impossible 'shape: ["##", "#"]' 'row is 1 wide'
impossible 'shape: ["#########"]' 'limit of 8x8'
impossible 'limbs: {kind: tentacles, count: 8, length: 9}' 'limit is 48'
impossible 'armor: {blocks: 1, weak_cell: [3, 3]}' 'edge of the body'

# Warnings go to standard error alone, and fail nothing.
[ -z "$("$sim" check 2>&1 >/dev/null)" ] || fail 'the shipped content gives a warning'
mkdir warned
cp -R "$1/assets/content" warned/
echo 'floors: {dry: {depth: 9, great_beast: {pick: kraken}}}' >warned/content/mod.yaml
expect_match 0 'mod.yaml:1: warning: dry: its great beast, kraken' "$sim" check --assets warned
[[ $("$sim" check --assets warned 2>/dev/null) != *warning* ]] || fail 'a warning went to standard output'
printf 'map: "@"\ncreatures: {statue: {glyph: s, health: 1, ai: still, speed: fast}}\n' >warned.yaml
expect_match 0 "warned.yaml:2: warning: statue: 'speed' does nothing" "$sim" run warned.yaml
ln -s . warned/content/one
ln -s . warned/content/two
expect_match 1 'content/one: this link leads back' "$sim" check --assets warned
