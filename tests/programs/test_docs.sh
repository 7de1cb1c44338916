#!/usr/bin/env bash
# The examples in the docs, as a reader would use them: the mod loads, and the scenarios pass.
set -euo pipefail
sim=$1/underfoot-sim
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# example PAGE N: the page's Nth block of YAML.
example() {
    awk -v wanted="$2" '/^```$/ { inside = 0 } inside && seen == wanted; /^```yaml$/ { inside = 1; seen++ }' \
        "$root/docs/$1"
}

example scenarios.md 1 >"$work/corridor.yaml"
"$sim" run "$work/corridor.yaml"

mkdir "$work/assets"
cp -R "$root/assets/content" "$work/assets"
example modding.md 1 >"$work/assets/content/boar.yaml"
example modding.md 2 >"$work/boar-test.yaml"
"$sim" check --assets "$work/assets" | grep -c '"id":"war_boar","cells":6.*"id":"thunder_egg"' >/dev/null
"$sim" run --assets "$work/assets" "$work/boar-test.yaml"

for seed in $(seq 100); do
    if "$sim" floor --assets "$work/assets" --seed "$seed" --floor 2 | grep -c war_boar >/dev/null; then
        exit 0
    fi
done
echo "the mod's vault is on no floor 2 of the first hundred seeds" >&2
exit 1
