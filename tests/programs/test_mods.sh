#!/usr/bin/env bash
# --mod and mods/ on both programs, with the example in docs/mods.md, as a folder and as a real zip.
set -euo pipefail
# shellcheck source=tests/programs/lib.sh
source "$(dirname "$0")/lib.sh"
sim=$1/underfoot-sim
game=$1/underfoot
root=$(cd "$(dirname "$0")/../.." && pwd)
cd "$work"

mkdir -p kin/content twin/content broken/content data/mods empty
awk '/^```$/ { inside = 0 } inside; /^```yaml$/ { inside = 1 }' "$root/docs/mods.md" >kin/content/kin.yaml
cp kin/content/kin.yaml twin/content
printf 'creatures:\n  yak: {glyph: y, helth: 2}\n' >broken/content/yak.yaml
cmake -E tar cf kin.zip --format=zip kin

expect 0 '"id":"ogress","cells":4' "$sim" check --mod kin/ --mod ./kin
expect 0 '"id":"ogress","cells":4' "$sim" check --mod=kin.zip
expect_match 1 '^twin/content/kin.yaml:2: .* at kin.zip/kin/content/kin.yaml:2' "$sim" check --mod kin.zip --mod twin
expect 1 'absent: there is no such mod' "$sim" check --mod absent
expect 1 'empty: it holds no mod.yaml' "$sim" check --mod empty
expect 1 'a mod is a folder or a zip' "$sim" check --mod kin/content/kin.yaml

shot=(--size 640x480 --screenshot shot.png)
expect 1 'broken/content/yak.yaml:2: ' "$game" --mod broken "${shot[@]}"
cp -R broken kin.zip data/mods
expect 0 'mods/broken/content/yak.yaml:2: ' "$game" --data data --open ogress "${shot[@]}"
[ "$(ls data)" = mods ] || fail "a screenshot stored something: $(ls data)"
