#!/usr/bin/env bash
# The game's command line, with no display.
set -euo pipefail
# shellcheck source=tests/programs/lib.sh
source "$(dirname "$0")/lib.sh"
game=$1/underfoot
cd "$work"
unset DISPLAY WAYLAND_DISPLAY
export HOME=$work/home XDG_DATA_HOME=$work/home XDG_RUNTIME_DIR=$work
mkdir home

expect 0 --screenshot "$game" --help
expect 0 'underfoot ' "$game" --version
expect 2 "did you mean '--seed'" "$game" --sed 1
expect 2 'needs its N' "$game" --seed
expect 2 'whole number' "$game" --seed 18446744073709551616
expect 2 '--size' "$game" --size big
expect 2 '--inspect-tileset' "$game" --atlas atlas.png

expect 0 '' "$game" --seed 18446744073709551615 --size 800x600 --screenshot first.png
expect 0 '' "$game" --seed=18446744073709551615 --size=800x600 --screenshot again.png --data data
expect 0 '' "$game" --seed 18446744073709551615 --size 800x600 --screenshot square.png --tileset square
cmp first.png again.png
! cmp -s first.png square.png || fail "--tileset changed nothing"
expect 0 '' "$game" --seed 18446744073709551615 --size 800x600 --screenshot tinker.png --hero tinker
! cmp -s first.png tinker.png || fail "--hero changed nothing"
expect 1 "no hero 'ogre'; the heroes are hero, " "$game" --hero ogre --screenshot missing.png
expect 0 '' "$game" --seed 18446744073709551615 --size 800x600 --screenshot rung.png --rung 10
! cmp -s first.png rung.png || fail "--rung changed nothing"
expect 1 'there is no rung 11' "$game" --rung 11 --screenshot missing.png
expect 2 'not both' "$game" --hero tinker --scenario any.yaml
[ "$(od -An -tu1 -j16 -N8 first.png | xargs)" = '0 0 3 32 0 0 2 88' ] || fail "the picture is not 800x600"
[[ ! -e data && -z $(ls -A home) ]] || fail "--screenshot stored something"

printf 'map: "#@.#"\nsteps:\n  - expect: {player: {health: 3}}\n' >wrong.yaml
expect 1 wrong.yaml:3 "$game" --scenario wrong.yaml --size 320x240 --screenshot wrong.png
expect 1 missing.yaml "$game" --scenario missing.yaml --screenshot missing.png
expect 1 wrong.yaml "$game" --tileset wrong.yaml --screenshot missing.png
expect 1 'assets are not here' "$game" --assets nowhere --screenshot missing.png
expect 1 nowhere/shot.png "$game" --size 320x240 --screenshot nowhere/shot.png
[[ -s wrong.png && ! -e missing.png ]] || fail "only a game that loads gets a screenshot"

mkdir data
printf 'zoom: 3\nletters: emacs\n' >data/settings.yaml
expect 0 settings.yaml:2 "$game" --data data --size 320x240 --screenshot title.png

expect 0 '"layout": "rows"' "$game" --inspect-tileset terminal --atlas atlas.png
expect 0 '"background": "alpha"' "$game" --inspect-tileset atlas.png
expect 1 wrong.yaml "$game" --inspect-tileset wrong.yaml

expect 0 '' "$game" --export-template template
[[ -s template/sprites/ogre.png && -s template/sprites/wall-ew.png ]] || fail "the template lacks sprites"
for name in powder_keg hook broken; do
    [ -s "template/sprites/$name.png" ] || fail "the template lacks $name"
done
expect 0 '' "$game" --tileset template --size 320x240 --screenshot template.png

expect 1 "no creature has the id 'orge'" "$game" --poses orge --screenshot poses.png
expect 1 "'wolk' is not a clip" "$game" --poses ogre --clip wolk --screenshot poses.png
printf 'clips: {windup-stmop: {100: {all: 5}}}\n' >template/sprites/ogre.rig.yaml
expect 0 "ogre.rig.yaml:1: warning: 'ogre' has no attack" "$game" --tileset template --poses ogre --screenshot poses.png
[ -s poses.png ] || fail "no poses were written"

if [ "$(uname)" = Linux ]; then
    for unusable in '' relative; do
        XDG_DATA_HOME=$unusable SDL_VIDEODRIVER=dummy expect 1 'no display' "$game"
        rmdir home/.local/share/underfoot || fail "XDG_DATA_HOME='$unusable' did not mean the default"
    done
fi

SDL_VIDEODRIVER=offscreen expect 1 'no display' "$game"
SDL_VIDEODRIVER=dummy expect 1 'no display' "$game"
SDL_VIDEODRIVER=x11 expect 1 'no display' "$game"
