# shellcheck shell=bash
# What only the page needs: Emscripten, from conda-forge, and joining the parts in one file. Source this after build.sh.

readonly EMSCRIPTEN_VERSION=4.0.9
readonly EMSCRIPTEN=$ROOT/build/package/emscripten-$EMSCRIPTEN_VERSION
readonly EMSCRIPTEN_FILES=$EMSCRIPTEN/lib/emscripten-$EMSCRIPTEN_VERSION

install_emscripten() {
    if ! has_program micromamba; then
        cat >&2 <<END
The page is compiled with Emscripten from conda-forge, and installing that needs the program micromamba.
Get it with "brew install micromamba", "conda install -c conda-forge micromamba", or as the Mamba project's manual
says under "Micromamba Installation". It is one file: put it on PATH, and run this again.
END
        return 1
    fi
    echo "Installing Emscripten $EMSCRIPTEN_VERSION in $EMSCRIPTEN..." >&2
    quietly "$EMSCRIPTEN.log" micromamba create --yes --prefix "$EMSCRIPTEN" --override-channels --channel conda-forge \
        "emscripten=$EMSCRIPTEN_VERSION"
    touch "$EMSCRIPTEN/installed"
}

use_emscripten() {
    [ -f "$EMSCRIPTEN/installed" ] || install_emscripten
    # Last, because it brings a Clang, a linker and a Python that should not stand in for the system's.
    PATH=$PATH:$EMSCRIPTEN/bin
    export EMSCRIPTEN_FILES EMSDK_PYTHON=$EMSCRIPTEN/bin/python3
}

# write_page PROGRAM LICENCE...: prints the page. PROGRAM is the linker's output, without .js or .wasm.
write_page() {
    local program=$1 icon line licence
    shift
    icon=$(base64 -w 0 "$ROOT/assets/tilesets/illustrated/sprites/ogre.svg")
    while IFS= read -r line; do
        case $line in
        @PROGRAM@) gzip --no-name <"$program.wasm" | base64 -w 0 ;;
        @SCRIPT@) cat "$program.js" ;;
        @LICENCES@) for licence; do echo "== ${licence##*/} ==" && cat "$licence"; done | sed 's/<[/!]/< /g' ;;
        *) echo "${line/@ICON@/$icon}" ;;
        esac
    done <"$ROOT/tools/packaging/web/page.html"
}
