# shellcheck shell=bash
# Stops a build that the system is too old for, before anything is installed. packages.sh sources it.

# program or pkg-config module | least version | apt's package. The same as in CMakeLists.txt and tools/cmake.
readonly LEAST_VERSIONS='
cmake|3.21|cmake
physfs|3.0|libphysfs-dev
sdl2|2.0.18|libsdl2-dev
SDL2_image|2.6|libsdl2-image-dev
SDL2_ttf|2.20|libsdl2-ttf-dev
SDL2_mixer|2.0.2|libsdl2-mixer-dev
'

# Both print nothing where there is no such version.
installed_version() {
    case $1 in
    cmake) cmake --version | sed -nE '1s/^[^0-9]*([0-9.]+).*/\1/p' ;;
    *) pkg-config --modversion "$1" ;;
    esac 2>/dev/null || true
}

offered_version() {
    LC_ALL=C apt-cache policy "$1" 2>/dev/null | sed -nE 's/^ *Candidate: ([0-9]+:)?([0-9.]+).*/\2/p' || true
}

# is_older VERSION LEAST
is_older() {
    [ "$(printf '%s\n' "$1" "$2" | sort -t . -k 1,1n -k 2,2n -k 3,3n | head -n 1)" != "$2" ]
}

outdated() {
    local name least apt version
    while IFS='|' read -r name least apt; do
        [ -n "$name" ] || continue
        version=$(installed_version "$name")
        [ -n "$version" ] || version=$(offered_version "$apt")
        if [ -n "$version" ] && is_older "$version" "$least"; then
            echo "  $name $least or later, but it has $version"
        fi
    done <<<"$LEAST_VERSIONS"
}

check_versions() {
    local lines
    lines=$(outdated)
    [ -n "$lines" ] || return 0
    cat >&2 <<END
This system is too old to build Underfoot, which needs:
$lines
Do one of these:
  - Play from the ready-made archive, underfoot-<version>-linux.tar.gz, which needs none of them and runs on
    Ubuntu 22.04. "tools/package linux" makes it on a newer system or in a container.
  - Build on Debian 12, Ubuntu 24.04 or later.
  - Install newer versions, from Homebrew or from source. Put their folders on PATH and PKG_CONFIG_PATH, and
    run this again.
END
    return 1
}
