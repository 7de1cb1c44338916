#!/usr/bin/env bash
# What underfoot-sim writes about scenarios: the difference between lists, JUnit XML, and a bot's run as one.
set -euo pipefail
# shellcheck source=tests/programs/lib.sh
source "$(dirname "$0")/lib.sh"
sim=$1/underfoot-sim
cd "$work"

# differs EXPECTATION TEXT
differs() {
    printf 'map: "@...."\nspawn: [{kind: rat, at: [2, 0]}, {kind: goblin, at: [4, 0], health: 2}]\nsteps: [expect: %s]\n' "$1" >list.yaml
    expect 1 "$2" "$sim" run list.yaml
}
differs '{creatures: [{kind: rat}]}' $'  + {id: 3, kind: goblin, at: [4, 0], health: 2}\n'
differs '{creatures: [{kind: rat}, {kind: ogre}, {kind: goblin}]}' $'\n  - {kind: ogre}\n    {id: 3, kind: goblin,'
differs '{creatures: [{ally: true}]}' 'health: 2, ally: false}'
differs '{creatures: 1}' $'creatures: expected 1, but found a list of 2\n    {id: 2, kind: rat,'
differs '{items: [{kind: bomb}]}' $'but found 0 (\'-\' is missing, \'+\' is extra)\n  - {kind: bomb}\n'
differs '{creatures: [{kind: rat}, {kind: ogre}]}' 'creatures[1].kind: expected ogre, but found goblin'

mkdir suite empty
printf 'name: "<a> & \\"b\\" ]]> \\uFFFF é"\nmap: "@"\n' >suite/good.yaml
printf 'map: "@<"\nsteps: [expect: {turn: 1}]\n' >suite/wrong.yaml
expect 1 '1 passed, 3 failed' "$sim" run suite empty $'gone\x01\xff&.yaml' --junit report.xml
expect 0 '<testsuite name="scenarios" tests="4" failures="3"' cat report.xml
expect 0 '<testcase name="&lt;a&gt; &amp; &quot;b&quot; ]]&gt; ? é" classname="suite/good.yaml"' cat report.xml
expect 0 '<failure message="suite/wrong.yaml:2: turn: expected 1, but found 0">' cat report.xml
expect 0 $'\n@&lt;\n' cat report.xml
expect 0 '<testcase name="gone??&amp;.yaml"' cat report.xml
expect 1 'nowhere/report.xml' "$sim" run suite/good.yaml --junit nowhere/report.xml

run=(play --bot rush --seeds 7 --rung 2 --hero climber)
hash=$("$sim" "${run[@]}" --record bot.yaml 2>/dev/null | grep -oE '[0-9a-f]{16}')
expect 0 "$hash" cat bot.yaml
expect 0 '1 passed' "$sim" run bot.yaml
expect 1 'nowhere/bot.yaml' "$sim" "${run[@]}" --record nowhere/bot.yaml
expect 2 '--record takes a single seed' "$sim" play --bot rush --seeds 1-2 --record bot.yaml
