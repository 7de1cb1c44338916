#!/usr/bin/env bash
# underfoot-sim play: its output, its errors, and the catalogue of seeds.
# After a change to the rules, the content or the bots, rewrite the catalogue with:
#     bash tests/programs/test_play.sh build/test/bin --update
set -euo pipefail
# shellcheck source=tests/programs/lib.sh
source "$(dirname "$0")/lib.sh"
sim=$1/underfoot-sim
catalogue=$(dirname "$0")/seed_catalogue.txt

play() {
    "$sim" play "$@" 2>/dev/null
}

list_seeds() {
    for bot in careful hasty brawler rush; do
        echo "$bot"
        play --bot "$bot" --seeds 1
    done
}

if [ "${2:-}" = --update ]; then
    list_seeds >"$catalogue"
    exit
fi

expect 2 'needs --bot' "$sim" play --seeds 1-2
expect 2 'needs --bot' "$sim" play --bot reckless
expect 2 'single seed' "$sim" play --bot rush --seeds 1-2 --steps
expect 2 'together' "$sim" play --bot rush --seeds 1 --steps --trace
for seeds in 2-1 1- -1 1-2-3 x '' 1-18446744073709551616; do
    expect 2 '--seeds takes' "$sim" play --bot rush --seeds "$seeds"
done

line='^\{"seed":"1844674407370955161[45]","result":"(victory|death)","floor":[1-8],"turns":[0-9]+,'
line+='"killer":(null|"[a-z_]+"),"hash":"[0-9a-f]{16}"\}$'
[ "$(play --bot rush --seeds 18446744073709551614-18446744073709551615 --check | grep -cE "$line")" -eq 2 ] ||
    fail 'the last two seeds do not give two lines'

alone=$(OMP_NUM_THREADS=1 play --bot rush --seeds 0-11)
[ "$(OMP_NUM_THREADS=4 play --bot rush --seeds 0-11)" = "$alone" ] || fail 'the output depends on the cores'
[ "$(play --bot rush --seeds 11)" = "$(tail -n 1 <<<"$alone")" ] || fail 'a run depends on the runs before it'

summary=$("$sim" play --bot rush --seeds 1-3 2>&1 >/dev/null)
for part in ' of 3 (' 'floor ' 'killer ' 'no awake foe' 'with no mark' 'runs with item '; do
    [[ $summary == *"$part"* ]] || fail "the summary lacks '$part': $summary"
done

turns=$(play --bot rush --seeds 1 --steps | grep -cE '^(wait|revert|descend|stab|(move|jump|climb|shove|goad) [nsew]+|(use|skill) [a-z_]+( [0-9]+ [0-9]+)?)$')
[[ $(play --bot rush --seeds 1) == *"\"turns\":$turns,"* ]] || fail '--steps does not print a step for each turn'

states=$(play --bot rush --seeds 1 --trace)
[ "$(grep -c '^{"state":' <<<"$states")" -eq $((turns + 1)) ] || fail '--trace does not print a state for each turn'
[[ $(tail -n 1 <<<"$states") == *$(play --bot rush --seeds 1 | grep -oE '"hash":"[0-9a-f]+"')* ]] ||
    fail '--trace does not end in the state that the run did'

list_seeds | diff --strip-trailing-cr "$catalogue" - || fail "runs differ from the catalogue. If that is meant: bash $0 $1 --update"
