#!/usr/bin/env bash
# tools/play on a system that is too old, which stand-ins for its programs act out. They install nothing.
set -euo pipefail
# shellcheck source=tests/programs/lib.sh
source "$(dirname "$0")/lib.sh"
root=$(cd "$(dirname "$0")/../.." && pwd)
export WORK=$work
mkdir "$work/bin"

# stand_in NAME: its script is on standard input.
stand_in() {
    { echo '#!/bin/sh' && cat; } >"$work/bin/$1"
    chmod +x "$work/bin/$1"
}

play() {
    : >"$work/calls"
    PATH=$work/bin:$PATH "$root/tools/play"
}

stand_in id <<<'echo 1000'
stand_in apt-get <<<'exit 1'
stand_in pkg-config <<<'exit 1'
stand_in cmake <<<'echo cmake version 3.22.1'
stand_in sudo <<'END'
echo "$*" >>"$WORK/calls"
touch "$WORK/lists"
END
# Ubuntu 22.04's versions.
stand_in apt-cache <<'END'
[ -e "$WORK/lists" ] || exit 0
case $2 in
libsdl2-dev) echo '  Candidate: 2.0.20+dfsg-2' ;;
libsdl2-image-dev) echo '  Candidate: 2.0.5+dfsg1-3' ;;
libsdl2-ttf-dev) echo '  Candidate: 1:2.0.18+dfsg-2' ;;
libsdl2-mixer-dev) echo '  Candidate: 2.0.4+dfsg1-4' ;;
esac
END

expect 1 'SDL2_image 2.6 or later, but it has 2.0.5' play
[ "$(<"$work/calls")" = 'apt-get update -qq' ] || fail "with no lists yet, it must only fetch them"

expect 1 'SDL2_ttf 2.20 or later, but it has 2.0.18' play
[[ $output == *'Ubuntu 24.04'* && $output != *SDL2_mixer* && $output != *'sdl2 '* ]] || fail "wrong advice: $output"
[ ! -s "$work/calls" ] || fail "it asked for sudo"

# What is installed counts, whatever the system offers.
stand_in pkg-config <<<'echo 3.30.0'
stand_in cmake <<<'echo cmake version 3.9.6'
expect 1 'cmake 3.21 or later, but it has 3.9.6' play
[[ $output != *SDL2_* ]] || fail "it refused new libraries: $output"

# The build asks for the same versions.
grep -q "cmake_minimum_required(VERSION $(sed -nE 's/^cmake\|(.*)\|.*/\1/p' "$root/tools/lib/versions.sh"))" \
    "$root/CMakeLists.txt"
diff <(sed -nE 's/^(sdl2|SDL2_[a-z]+|physfs)\|(.*)\|.*/\1>=\2/p' "$root/tools/lib/versions.sh") \
    <(grep -oE '[A-Za-z0-9_]+>=[0-9.]+' "$root/tools/cmake/Dependencies.cmake")
