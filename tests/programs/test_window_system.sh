#!/usr/bin/env bash
# What the desktop does to the window: resizing it, showing its errors, and ending it.
set -euo pipefail
# shellcheck source=tests/programs/display.sh
source "$(dirname "$0")/display.sh"

is_sized() {
    [[ $(xdotool getwindowgeometry "$window") == *"Geometry: $1"* ]]
}

screen_is() {
    cmp -s "$1" Xvfb_screen0
}

# On a busy machine the screen can also stand still because the game or the server is waiting for its turn.
are_idle() {
    [[ $(ps -o state= -p "$server${player:+,$player}") != *[RD]* ]]
}

# keep_screen FILE: succeeds if the screen is as it was a moment ago, and nothing is about to change it.
keep_screen() {
    cp Xvfb_screen0 "$1" && sleep 0.3 && are_idle && screen_is "$1"
}

has_ended() {
    ! kill -0 "$player" 2>/dev/null
}

shows_something() {
    ! screen_is blank
}

# terminate STATUS: SIGTERM ends the game with that status, and leaves no window.
terminate() {
    local status=0
    kill "$player"
    await has_ended
    finish || status=$?
    [ "$status" -eq "$1" ]
    await screen_is blank
}

xdotool mousemove 0 0
await keep_screen blank

# While the game is stopped, so that it finds both changes waiting.
start --seed 1
press period 'turn 1'
await keep_screen before
kill -s STOP "$player"
xdotool windowsize --sync "$window" 700 500 windowsize --sync "$window" 800 600
kill -s CONT "$player"
await keep_screen after
await screen_is before
terminate 0
[ "$(grep -c window: data/settings.yaml)" -eq 0 ]

launch --data data
xdotool windowsize --sync "$window" 700 500
await grep -q 'window: 700x500' data/settings.yaml
terminate 0
start
is_sized 800x600
terminate 0
launch --data data
is_sized 700x500
terminate 0

# An error gets a box unless a terminal or a pipe takes it.
"$game" --assets nowhere 2>error.log &
player=$!
await shows_something
grep -q 'assets are not here' error.log
terminate 143
[[ $(timeout 20 "$game" --assets nowhere 2>&1; echo "status $?") == *'assets are not here'*'status 1' ]]

mkdir blocked
touch blocked/runs
start --data blocked --seed 1 2>/dev/null
press period 'turn 1'
terminate 1
