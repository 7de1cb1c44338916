#!/usr/bin/env bash
# Real keyboard layouts. To xdotool, a number from 10 up is a key's place: 25 is where a US keyboard has W.
set -euo pipefail
# shellcheck source=tests/programs/display.sh
source "$(dirname "$0")/display.sh"

cat >shaft.yaml <<'END'
map: |
  #.#
  #@#
  #.#
  #>#
player: {pack: [healing_draught, growth_draught, shrinking_draught, bomb, blink_stone, vigor_draught]}
END

# begin SETXKBMAP_ARGUMENT...
begin() {
    rm -rf data
    # xdotool's keyboard takes a layout only once it has been used.
    xdotool key shift
    setxkbmap "$@"
    start --scenario shaft.yaml
    # On gaining the focus SDL asks which keys are down, so no modifier may come until it has.
    press F1 Help
    press Escape 'turn 0'
}

end() {
    kill "$player"
    finish
}

# try 'SETXKBMAP_ARGUMENTS' OWN_SIZE_KEY MAP_KEY STAIRS_KEY [WAIT_KEY]
try() {
    local layout
    read -ra layout <<<"$1"
    echo "Layout: $1"
    begin "${layout[@]}"
    press "$2 minus ctrl+54 question" 'turn 0 - Help'
    press "Escape ${5:-period} $3" 'turn 1 - Map'
    press "Escape 25 $3" 'turn 2 - Map'
    press "Escape $4" 'turn 5'
    end
    grep -q 'zoom: 4' data/settings.yaml
}

try us r m greater
try fr r m greater
try de r m greater
try 'us -variant dvorak' r m greater space
try 'us -variant colemak' n m greater
try ru 27 58 shift+60

# A French 6 needs Shift, since '-' is under it. The other digits do not.
begin fr
press 13 'turn 0 - Aiming'
press 'Escape shift+15' 'turn 1'
end

# With two layouts, xdotool switches to whichever has the symbol, as a player's own switch would.
begin ru,fr
press m Map
press 'Escape 58' 'turn 0 - Map'
end

# A change of layout in play moves the M.
begin us
press 58 Map
setxkbmap fr
press 'Escape 58 33' 'turn 0 - Messages'
press 'Escape 47' 'turn 0 - Map'
end
