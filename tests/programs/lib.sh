# shellcheck shell=bash
# What the tests of the programs share. `work` is a scratch folder, which goes when the test ends.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "$*" >&2
    exit 1
}

# expect STATUS TEXT COMMAND...: it exits with that status, having printed the text, and sets `output`.
expect() {
    local wanted=$1 text=$2 status=0
    shift 2
    output=$("$@" 2>&1) || status=$?
    [[ $status -eq $wanted && $output == *"$text"* ]] ||
        fail "$*: expected status $wanted and '$text', but got status $status and: ${output:0:2000}"
}

# expect_match STATUS PATTERN COMMAND...: the same, with an extended regular expression for one line.
expect_match() {
    expect "$1" '' "${@:3}"
    grep -qE -- "$2" <<<"$output" || fail "${*:3}: expected /$2/, but got: ${output:0:2000}"
}
