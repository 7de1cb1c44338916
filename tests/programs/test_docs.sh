#!/usr/bin/env bash
# The examples in the docs, as a reader would use them: the scenarios pass, and the rung loads.
set -euo pipefail
# shellcheck source=tests/programs/lib.sh
source "$(dirname "$0")/lib.sh"
sim=$1/underfoot-sim
root=$(cd "$(dirname "$0")/../.." && pwd)

# example PAGE N: the page's Nth block of YAML.
example() {
    awk -v wanted="$2" '/^```$/ { inside = 0 } inside && seen == wanted; /^```yaml$/ { inside = 1; seen++ }' \
        "$root/docs/$1"
}

# A command is one that a package can run, or else its page says that it needs the source.
for page in "$root"/docs/*.md; do
    others=$(awk '/^```$/ { inside = 0 } inside && !/(^| )[.].underfoot/; /^```sh$/ { inside = 1 }' "$page")
    [[ -z $others ]] || grep -qE 'needs? the source' "$page" || fail "$page: a package cannot run: $others"
done

# Each block that starts with a name is a whole scenario.
for page in scenarios effects giants props heroes variants ladder trials; do
    mkdir "$work/$page"
    for block in $(seq "$(grep -c '^```yaml$' "$root/docs/$page.md")"); do
        text=$(example "$page.md" "$block")
        [[ $text != name:* ]] || echo "$text" >"$work/$page/$block.yaml"
    done
    "$sim" run --check "$work/$page"
done

"$sim" solve "$work/trials/1.yaml" | grep -c "2 turns at best" >/dev/null
sed "s/par: 2/par: 3/" "$work/trials/1.yaml" >"$work/slack.yaml"
("$sim" solve "$work/slack.yaml" 2>&1 || true) | grep -c "its par is 3, and should be 2" >/dev/null

mkdir "$work/assets"
cp -R "$root/assets/content" "$work/assets"
example ladder.md 2 >"$work/assets/content/rung.yaml"
"$sim" check --assets "$work/assets" | grep -c '"rungs":11' >/dev/null
