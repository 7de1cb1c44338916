#!/usr/bin/env bash
# For tools/test-windows, which gives it the package's folder. Under Wine, the window must show just what
# --screenshot draws at its size, at any scaling.
set -euo pipefail
# shellcheck source=tests/programs/display.sh
source "$(dirname "$0")/display.sh"
program=$game.exe
game=wine
unset SDL_VIDEODRIVER

shows_the_whole_picture() {
    import -window "$window" shown.png && compare -metric AE shown.png drawn.png null: 2>/dev/null
}

xdotool mousemove 0 0
wine "$program" --size 800x600 --screenshot drawn.png
for dots_an_inch in 96 144 192; do
    wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d "$dots_an_inch" /f >/dev/null
    wineserver --wait
    rm -rf data
    launch "$program" --data data --size 800x600
    await shows_the_whole_picture
    press Return 'turn 0'
    click 680 113 'turn 0 - Help'
    press 'Escape period question' 'turn 1 - Help'
    xdotool mousemove 0 0 key Escape Escape Up Return
    finish
    wineserver --wait
    echo "$((dots_an_inch * 100 / 96))% is right."
done
