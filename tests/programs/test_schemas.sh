#!/usr/bin/env bash
# The shipped JSON Schemas say what the readers' tables say, and each file that names one can find it.
set -euo pipefail
# shellcheck source=tests/programs/lib.sh
source "$(dirname "$0")/lib.sh"
cd "$(dirname "$0")/../.."

"$1/underfoot-schemas" "$work"
diff -rq "$work" assets/schemas || fail "a table of keys has changed; run: $1/underfoot-schemas assets/schemas"

grep -rm1 '^# yaml-language-server: ' assets | while IFS= read -r line; do
    [[ -f $(dirname "${line%%:*}")/${line##*=} ]] || fail "no such schema: $line"
done
