# shellcheck shell=bash
# Installs what the tools need with the system's package manager. Source this, then call `require GROUP...`.

# shellcheck source=tools/lib/versions.sh
source "$ROOT/tools/lib/versions.sh"

# group | how to tell that it is there | apt | dnf | pacman | Homebrew
# A manager with no name in a row is asked for nothing.
readonly PACKAGES='
play|has_compiler|build-essential|gcc|base-devel|gcc
play|has_program make|make|make|make|make
play|has_program cmake|cmake|cmake|cmake|cmake
play|has_program pkg-config|pkg-config|pkgconf-pkg-config|pkgconf|pkgconf
play|has_library sdl2|libsdl2-dev|SDL2-devel|sdl2-compat|sdl2
play|has_library SDL2_image|libsdl2-image-dev|SDL2_image-devel|sdl2_image|sdl2_image
play|has_library SDL2_ttf|libsdl2-ttf-dev|SDL2_ttf-devel|sdl2_ttf|sdl2_ttf
play|has_library SDL2_mixer|libsdl2-mixer-dev|SDL2_mixer-devel|sdl2_mixer|sdl2_mixer
play|has_library yaml-0.1|libyaml-dev|libyaml-devel|libyaml|libyaml
play|has_library libcjson|libcjson-dev|cjson-devel|cjson|cjson
play|has_library zlib|zlib1g-dev|zlib-devel|zlib|zlib
play|has_library physfs|libphysfs-dev|physfs-devel|physfs|physfs
play|has_font DejaVuSans-Bold.ttf|fonts-dejavu-core|dejavu-sans-fonts|ttf-dejavu|font-dejavu
play|has_font DejaVuSansMono-Bold.ttf|fonts-dejavu-core|dejavu-sans-mono-fonts|ttf-dejavu|font-dejavu
play|has_font Lato-Bold.ttf|fonts-lato|lato-fonts|ttf-lato|font-lato
play|has_font Vollkorn-Bold.ttf|fonts-vollkorn
test|has_library cmocka|libcmocka-dev|libcmocka-devel|cmocka|cmocka
test|has_library vorbisenc|libvorbis-dev|libvorbis-devel|libvorbis|libvorbis
test|has_program Xvfb|xvfb|xorg-x11-server-Xvfb|xorg-server-xvfb|xorg-server
test|has_program xdotool|xdotool|xdotool|xdotool|xdotool
test|has_program ps|procps|procps-ng|procps-ng
test|has_program setxkbmap|x11-xkb-utils|setxkbmap|xorg-setxkbmap|xorg-server
test|has_font 6x13.pcf.gz|xfonts-base|xorg-x11-fonts-misc|xorg-fonts-misc|xorg-server
bench|has_header libtcod/fov.h|libtcod-dev|libtcod-devel|libtcod|libtcod
crawl|has_crawl|crawl-tiles|crawl-tiles|crawl-tiles|dungeon-crawl-stone-soup-tiles
crawl|has_program Xvfb|xvfb|xorg-x11-server-Xvfb|xorg-server-xvfb|xorg-server
bench|has_program c++|g++|gcc-c++|gcc|gcc
costly|test -x /usr/bin/time|time|time|time|gnu-time
fuzz|has_program clang|clang|clang|clang|llvm
fuzz|has_libfuzzer|libclang-rt-dev|compiler-rt|compiler-rt|llvm
pictures|has_program convert|imagemagick|ImageMagick|imagemagick|imagemagick
lint|has_program git|git|git|git|git
lint|has_program clang-format|clang-format|clang-tools-extra|clang|clang-format
lint|has_program clang-tidy|clang-tidy|clang-tools-extra|clang|llvm
lint|has_program shellcheck|shellcheck|ShellCheck|shellcheck|shellcheck
ci|has_program ninja|ninja-build|ninja-build|ninja|ninja
ci|has_program ld.lld|lld|lld|lld|lld
package|has_program dpkg-source|dpkg-dev
package|has_program c++|g++
windows|has_program x86_64-w64-mingw32-gcc|gcc-mingw-w64-x86-64-win32
windows|has_program x86_64-w64-mingw32-g++|g++-mingw-w64-x86-64-win32
windows|test -f /usr/x86_64-w64-mingw32/lib/libz.a|libz-mingw-w64-dev
browser|has_program chromium|chromium
wine|has_program wine|wine
wine|test -e /usr/lib/wine/wine64|wine64
wine|has_program compare|imagemagick
icons|has_program rsvg-convert|librsvg2-bin|librsvg2-tools|librsvg|librsvg
icons|has_program icotool|icoutils|icoutils|icoutils|icoutils
icons|has_program png2icns|icnsutils|libicns-utils|libicns|libicns
'

has_program() {
    command -v "$1" >/dev/null 2>&1
}

has_header() {
    echo "#include <$1>" | "${CC:-cc}" -E - >/dev/null 2>&1
}

# A compiler can be installed without the C library's headers.
has_compiler() {
    has_header stdio.h
}

has_libfuzzer() {
    mkdir -p "$ROOT/build"
    echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' | clang -fsanitize=fuzzer -x c - -o "$ROOT/build/probe" >/dev/null 2>&1
}

has_crawl() {
    PATH=$PATH:/usr/games has_program crawl-tiles
}

has_library() {
    pkg-config --exists "$1" 2>/dev/null
}

has_font() {
    [ -n "$(find /usr/share/fonts /usr/local/share/fonts /Library/Fonts "${HOME:-}/Library/Fonts" \
        -name "$1" 2>/dev/null)" ]
}

package_manager() {
    local manager
    for manager in apt-get dnf pacman brew; do
        if has_program "$manager"; then
            echo "$manager"
            return
        fi
    done
}

# missing_packages MANAGER GROUP...: one name a line, Debian's where the manager is unknown.
missing_packages() {
    local manager=$1 group probe apt dnf pacman brew
    shift
    while IFS='|' read -r group probe apt dnf pacman brew; do
        if [[ -n $group && " $* " == *" $group "* ]] && ! $probe; then
            case $manager in
            dnf) echo "$dnf" ;;
            pacman) echo "$pacman" ;;
            brew) echo "$brew" ;;
            *) echo "$apt" ;;
            esac
        fi
    done <<<"$PACKAGES" | sed '/^$/d' | sort -u
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif has_program sudo; then
        sudo "$@"
    else
        echo "Installing needs root or sudo." >&2
        return 1
    fi
}

# install_packages MANAGER PACKAGE...
install_packages() {
    local manager=$1
    shift
    case $manager in
    apt-get) as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" ;;
    dnf) as_root dnf install -y "$@" ;;
    pacman) as_root pacman -S --needed --noconfirm "$@" ;;
    brew) brew install "$@" ;;
    *) return 1 ;;
    esac
}

require() {
    local manager package missing=()
    check_versions || return
    manager=$(package_manager)
    while read -r package; do
        missing+=("$package")
    done < <(missing_packages "$manager" "$@")
    [ "${#missing[@]}" -gt 0 ] || return 0

    echo "Underfoot needs these packages, and will install them now: ${missing[*]}" >&2
    if [ "$manager" = apt-get ]; then
        # One unreachable source fails the update, yet the others may have all that is needed.
        as_root apt-get update -qq >&2 || true
        # A new system has no lists of versions until now.
        check_versions || return
    fi
    if ! install_packages "$manager" "${missing[@]}" >&2; then
        echo "Could not install them. Install these, or your system's equivalents, and try again: ${missing[*]}" >&2
        return 1
    fi
    check_versions
}
