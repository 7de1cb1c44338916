# shellcheck shell=bash
# What the tests with a real window share: a display of their own, in a scratch folder, and ways to play on it.
# The window's title tells what came of each key and click. Source it with the programs' folder in $1.
game=$1/underfoot
scratch=$(mktemp -d)
server='' player=''
trap 'kill $player $server 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
cd "$scratch" || exit
# A test may send the game's standard error elsewhere.
exec 4>&2

mkfifo display
Xvfb -displayfd 3 -noreset -r -fbdir . -screen 0 1024x768x24 3>display 2>xvfb.log &
server=$!
read -r number <display
export DISPLAY=:$number SDL_VIDEODRIVER=x11
# Sound goes to a file, not to the speakers of whoever runs the tests.
export SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=$scratch/heard.raw
unset WAYLAND_DISPLAY XMODIFIERS
# SDL loads D-Bus, which leaks a buffer where there is no bus.
echo 'leak:libdbus-1' >leaks
export LSAN_OPTIONS=suppressions=$scratch/leaks:print_suppressions=0

# await COMMAND...: waits for it to succeed.
await() {
    local deadline=$((SECONDS + 120))
    until "$@"; do
        if ((SECONDS > deadline)); then
            echo "gave up on: $*; the title is: $(xdotool getwindowname "$window")" >&4
            exit 1
        fi
        sleep 0.02
    done
}

find_window() {
    window=$(xdotool search --onlyvisible --name '^Underfoot' 2>/dev/null)
}

title_ends() {
    [[ $(xdotool getwindowname "$window") == *"$1" ]]
}

# launch FLAG...: starts the game, and waits for a window.
launch() {
    "$game" "$@" &
    player=$!
    window=''
    await find_window
    xdotool windowfocus --sync "$window"
}

start() {
    launch --data data --size 800x600 "$@"
}

# Fails unless the game exits with status 0.
finish() {
    local leaving=$player
    player=''
    wait "$leaving"
}

# press 'KEY...' TITLE
press() {
    local keys
    read -ra keys <<<"$1"
    xdotool key "${keys[@]}"
    await title_ends "$2"
}

# click X Y TITLE [BUTTON]
click() {
    xdotool mousemove --window "$window" "$1" "$2" click "${4:-1}"
    await title_ends "$3"
}
