#!/usr/bin/env bash
# docs/modding.md as a reader would follow it: each file is saved where it says, and each command of
# underfoot-sim is run as typed.
set -euo pipefail
# shellcheck source=tests/programs/lib.sh
source "$(dirname "$0")/lib.sh"
root=$(cd "$(dirname "$0")/../.." && pwd)
bin=$1
cd "$work"
ln -s "$root/assets" "$bin/underfoot-sim" .

awk '/^Save this/ { split($0, words, "`"); path = words[2] }
     /^```$/ { if (block == "yaml") print "END_OF_FILE"; block = "" }
     block != ""
     /^```sh$/ { block = "sh" }
     /^```yaml$/ { block = "yaml"; print "mkdir -p $(dirname " path "); cat >" path " <<\\END_OF_FILE" }' \
    "$root/docs/modding.md" >page.sh
sed '/^[.].underfoot /d' page.sh | bash -e >output.txt 2>warnings.txt || fail "$(cat warnings.txt)"
[[ ! -s warnings.txt ]] || fail "$(cat warnings.txt)"

expect 0 '1 passed, 0 failed' cat output.txt
expect_match 0 'P war_boar .*' ./underfoot-sim picture --mod boars cellars
expect_match 0 'D dragon .*great beast' ./underfoot-sim picture --mod dragons_roost roost
for file in boars/*/*.yaml; do
    schema=$(sed -n '1s/^# yaml-language-server: .schema=//p' "$file")
    [[ -z $schema || -f $(dirname "$file")/$schema ]] || fail "$file: no such schema"
done
