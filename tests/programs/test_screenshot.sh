#!/usr/bin/env bash
# The game's command line, with no display.
set -euo pipefail
game=$1/underfoot
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
unset DISPLAY WAYLAND_DISPLAY
export HOME=$scratch/home XDG_DATA_HOME=$scratch/home XDG_RUNTIME_DIR=$scratch
mkdir home

fail() {
    echo "$1" >&2
    exit 1
}

# expect STATUS TEXT ARGUMENT...: the game exits with that status, having printed the text.
expect() {
    local wanted=$1 text=$2 status=0 output
    shift 2
    output=$("$game" "$@" 2>&1) || status=$?
    [[ $status -eq $wanted && $output == *"$text"* ]] || fail "underfoot $*: status $status, and: $output"
}

expect 0 --screenshot --help
expect 0 'underfoot ' --version
expect 2 "did you mean '--seed'" --sed 1
expect 2 'needs its N' --seed
expect 2 'whole number' --seed 18446744073709551616
expect 2 '--size' --size big
expect 2 '--inspect-tileset' --atlas atlas.png

expect 0 '' --seed 18446744073709551615 --size 800x600 --screenshot first.png
expect 0 '' --seed=18446744073709551615 --size=800x600 --screenshot again.png --data data
expect 0 '' --seed 18446744073709551615 --size 800x600 --screenshot square.png --tileset square
cmp first.png again.png
! cmp -s first.png square.png || fail "--tileset changed nothing"
[ "$(od -An -tu1 -j16 -N8 first.png | xargs)" = '0 0 3 32 0 0 2 88' ] || fail "the picture is not 800x600"
[[ ! -e data && -z $(ls -A home) ]] || fail "--screenshot stored something"

printf 'map: "#@.#"\nsteps:\n  - expect: {player: {health: 3}}\n' >wrong.yaml
expect 1 wrong.yaml:3 --scenario wrong.yaml --size 320x240 --screenshot wrong.png
expect 1 missing.yaml --scenario missing.yaml --screenshot missing.png
expect 1 wrong.yaml --tileset wrong.yaml --screenshot missing.png
expect 1 'assets are not here' --assets nowhere --screenshot missing.png
expect 1 nowhere/shot.png --size 320x240 --screenshot nowhere/shot.png
[[ -s wrong.png && ! -e missing.png ]] || fail "only a game that loads gets a screenshot"

mkdir data
printf 'zoom: 3\nletters: emacs\n' >data/settings.yaml
expect 0 settings.yaml:2 --data data --size 320x240 --screenshot title.png

expect 0 '"layout": "rows"' --inspect-tileset terminal --atlas atlas.png
expect 0 '"background": "alpha"' --inspect-tileset atlas.png
expect 1 wrong.yaml --inspect-tileset wrong.yaml

expect 0 '' --export-template template
[[ -s template/sprites/ogre.png && -s template/sprites/wall-ew.png ]] || fail "the template lacks sprites"
expect 0 '' --tileset template --size 320x240 --screenshot template.png

SDL_VIDEODRIVER=offscreen expect 1 'no display'
SDL_VIDEODRIVER=dummy expect 1 'no display'
SDL_VIDEODRIVER=x11 expect 1 'no display'
