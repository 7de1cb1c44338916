#!/usr/bin/env bash
# Every scenario file, with the invariants checked after each turn.
set -euo pipefail
exec "$1/underfoot-sim" run --check "$(dirname "$0")/../scenarios"
