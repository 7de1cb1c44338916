#!/usr/bin/env bash
# Real keys and clicks in a real window.
set -euo pipefail
sim=$1/underfoot-sim
# shellcheck source=tests/programs/display.sh
source "$(dirname "$0")/display.sh"

has_made_a_sound() {
    [ -f heard.raw ] && [ "$(tr -d '\0' <heard.raw | wc -c)" -gt 1000 ]
}

start
press 3 Trials
press 'Return e BackSpace e s s' 'turn 3 - Verdict'
press 'Escape Escape 4' Help
press 'Escape 6' 'High scores'
press 'Escape 7' Bestiary
press 'Escape 2' 'New run'
press 3 Seed
press '7 Return' 'turn 0'
press 'period KP_Begin space question' 'turn 3 - Help'
press 'Escape i' Pack
press 'i m' Map
press 'm p' Messages
press 'p Tab' Looking
press 'Escape F3' 'Tile sets'
press 'Down Return' 'turn 3'
await grep -q "tileset: 'square'" data/settings.yaml 2>/dev/null
press 'Escape Down Down Return' Options
press 'Down Down Return' Keys
press Return 'New key'
press g Keys
press 'Escape Escape' Paused
xdotool key Up Up Up Return
finish
grep -q "north: 'G'" data/settings.yaml

cat >win.yaml <<'END'
map: |
  ########
  #......#
  #@.....#
  ########
spawn: [{kind: amulet_of_yala, at: [6, 1]}]
END
start --scenario win.yaml --tileset illustrated
press 'g Down shift+Right' 'turn 3'
click 382 280 'turn 4'
click 680 113 Help
click 400 300 'turn 4' 3
press greater 'turn 7 - Victory'
await has_made_a_sound
press 1 'turn 0'
kill "$player"
finish

cat >beast.yaml <<'END'
map: "_@..."
player: {pack: [bomb]}
spawn: [{kind: bat, at: [2, 0], great_beast: true}]
END
start --scenario beast.yaml
press Left Confirm
press 'Escape 1' Aiming
press 'Escape Right' Relics
click 400 322 'turn 1'
kill "$player"
finish

cat >lose.yaml <<'END'
creatures: {brute: {glyph: B, health: 9, damage: 10, ai: chase}}
map: "#@.#"
spawn: [{kind: brute, at: [2, 0]}]
END
start --scenario lose.yaml
press period 'turn 1 - Game over'
press 'Escape period 3' 'turn 1 - Messages'
press 'Escape 1' 'turn 0'
kill "$player"
finish

# The key that fired the last arrow takes no relic until the player has paused.
cat >arrows.yaml <<'END'
map: "@......"
creatures: {beast: {glyph: B, health: 6, ai: still}}
player: {pack: [bow]}
spawn: [{kind: beast, at: [4, 0], great_beast: true}]
END
start --scenario arrows.yaml
press '1 1 1 1 1 1 F1' 'turn 2 - Help'
press Escape 'turn 2 - Relics'
sleep 1.1
press 1 'turn 2'
kill "$player"
finish

start --seed 18446744073709551615 --data copied
press period 'turn 1'
press 'ctrl+c Escape ctrl+v' 'turn 1 - Seed'
press Return 'turn 0'
kill "$player"
finish
[ "$("$sim" show copied/runs/*.save | grep -c '"seed":"18446744073709551615"')" -eq 2 ]

# Once the game is still it has no timer, so only the system's notice can wake it.
if [ "$(uname)" = Linux ]; then
    start --data watched 2>watched.log
    sleep 1.5
    mkdir -p watched
    echo 'colour: red' >watched/settings.yaml
    await grep -q "unknown key 'colour'" watched.log
    kill "$player"
    finish
fi

# saved_at TURN: whether any save is at that turn.
saved_at() {
    "$sim" show data/runs/*.save | grep -c "\"turn\":$1," >/dev/null
}

# One run goes on through every way of leaving it.
rm -r data/runs
start --scenario lose.yaml
press period 'Game over'
kill "$player"
finish
"$game" --data data --seed 5 --screenshot shot.png
if [ -e data/runs ] || [ -e data/finished ]; then
    echo "a scenario or a screenshot was stored" >&2
    exit 1
fi

start --seed 5
xdotool key period Escape Up Return
finish
turn=1
for signal in TERM HUP KILL; do
    start
    press 'Return Return' "turn $turn"
    turn=$((turn + 1))
    press period "turn $turn"
    [ "$signal" != KILL ] || await saved_at "$turn"
    kill -s "$signal" "$player"
    finish || [ "$signal" = KILL ]
done
start --seed 5
press 'Escape Up Up Return' Underfoot
press 1 Continue
kill "$player"
finish
saved_at 0
saved_at 4
