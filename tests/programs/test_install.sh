#!/usr/bin/env bash
# Each way to install gives programs that find their files after the whole is moved.
set -euo pipefail
# shellcheck source=tests/programs/lib.sh
source "$(dirname "$0")/lib.sh"
build=$1/..

# check COMPONENT FOLDER: FOLDER is where that component puts the commands.
check() {
    cmake --install "$build" --component "$1" --prefix "$work/staged" >/dev/null
    mv "$work/staged" "$work/$1 möved"
    "$work/$1 möved/$2/underfoot-sim" check >/dev/null
    "$work/$1 möved/$2/underfoot" --screenshot "$work/$1.png" --size 200x200
    test -s "$work/$1.png"
}

check portable .
check app Underfoot.app/Contents/MacOS
check Unspecified bin
grep -qF '\-\-tileset' "$work/Unspecified möved/share/man/man6/underfoot.6"
