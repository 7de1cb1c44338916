#!/usr/bin/env bash
# What F8 saves, of a scenario played on with a mod, passes as a test and plays as a replay.
set -euo pipefail
sim=$1/underfoot-sim
# shellcheck source=tests/programs/display.sh
source "$(dirname "$0")/display.sh"

mkdir -p gnats/content
echo 'creatures: {gnat: {glyph: n, health: 5, damage: 1, ai: chase}}' >gnats/content/gnat.yaml
printf 'map: "#@.#"\nspawn: [{kind: gnat, at: [2, 0]}]\nsteps: [wait 2, heal]\n' >bites.yaml
start --mod gnats --scenario bites.yaml
press period 'turn 3'
press F8 'Save as a scenario'
press 1 'turn 3'
kill "$player"
finish

saved=data/scenarios/seed-1-turn-3-run.yaml
grep -q '^name: .* turns 0 to 3$' "$saved"
"$sim" run --mod gnats "$saved"
grep -q "it needs the mod 'gnats'" <("$sim" run "$saved" 2>&1)

start --mod gnats --replay "$saved"
press End 'turn 3 - Replay'
press comma 'turn 2 - Replay'
press Escape Underfoot
kill "$player"
finish
