#!/usr/bin/env bash
# The programs and the scripts in tools/ explain themselves, and lint passes nothing that it has not read.
set -euo pipefail

for program in "$1"/underfoot*; do
    [[ $("$program" --help) == *"usage: ${program##*/}"* ]]
    [[ $("$program" --version) == "${program##*/} "[0-9]* ]]
done

cd "$(dirname "$0")/../.."

for tool in bench-costly bench-web fuzz lint package test test-compat test-web test-windows; do
    [[ $("tools/$tool" --help) == *"usage: tools/$tool"* ]]
done

if tools/lint src/no-such-folder >/dev/null 2>&1; then
    echo "lint passed a path that does not exist" >&2
    exit 1
fi
