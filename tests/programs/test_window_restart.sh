#!/usr/bin/env bash
# Saving a scenario, or the content or the mod under it, restarts it in the open window.
set -euo pipefail
assets=$(cd "$(dirname "$0")/../../assets" && pwd)
# shellcheck source=tests/programs/display.sh
source "$(dirname "$0")/display.sh"

mkdir assets
cp -R "$assets/content" assets
ln -s "$assets/tilesets" "$assets/sounds" assets
echo 'map: "#@..#"' >arena.yaml
start --assets assets --scenario arena.yaml 2>errors
press period 'turn 1'

echo 'steps: [wait 3]' >>arena.yaml
await title_ends 'turn 3'
press period 'turn 4'

echo 'spawn: [{kind: lump, at: [3, 0]}]' >>arena.yaml
await grep -q 'arena.yaml:3: .*lump' errors
press period 'turn 5'

printf 'creatures:\n  lump: {glyph: L, health: many}\n' >assets/content/lump.yaml
await grep -q 'lump.yaml:2: ' errors
press period 'turn 6'

printf 'creatures:\n  lump: {glyph: L, health: 5, ai: still}\n' >assets/content/lump.yaml
await title_ends 'turn 3'
press 'Right Right Right' 'turn 6'
kill "$player"
finish

# The same for a mod's folder, whose sounds are read again too.
mkdir -p herd/content herd/sounds
echo 'creatures: {yak: {glyph: y, health: 5, ai: still}}' >herd/content/yak.yaml
start --mod herd --open yak 2>errors
press period 'turn 1'
sed -i 's/health/helth/' herd/content/yak.yaml
await grep -q 'yak.yaml:1: ' errors
press period 'turn 2'
sed -i 's/helth: 5/health: 6/' herd/content/yak.yaml
await title_ends 'turn 0'
touch herd/sounds/hit.wav
await grep -q 'herd/sounds/hit.wav: it is empty' errors
kill "$player"
finish
