# shellcheck shell=bash
# Builds the libraries that a package links statically, from the system's own source packages.
# Source this after build.sh, then call `build_libraries`.

readonly SOURCES=$ROOT/build/package/sources

# Each source package with its CMake options, in the order of building.
readonly LIBRARIES='
libyaml -DBUILD_TESTING=OFF
cjson -DENABLE_CJSON_TEST=OFF -DENABLE_CUSTOM_COMPILER_FLAGS=OFF
libphysfs -DPHYSFS_BUILD_SHARED=OFF -DPHYSFS_BUILD_TEST=OFF -DPHYSFS_ARCHIVE_7Z=OFF -DPHYSFS_ARCHIVE_ISO9660=OFF
libsdl2 -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF -DSDL_SNDIO=OFF -DSDL_KMSDRM=OFF -DSDL_VULKAN=OFF
libsdl2-image -DSDL2IMAGE_BACKEND_STB=ON -DSDL2IMAGE_SAMPLES=OFF -DSDL2IMAGE_VENDORED=OFF
freetype -DFT_REQUIRE_ZLIB=ON -DFT_DISABLE_BZIP2=ON -DFT_DISABLE_PNG=ON -DFT_DISABLE_HARFBUZZ=ON -DFT_DISABLE_BROTLI=ON
libsdl2-ttf -DSDL2TTF_SAMPLES=OFF -DSDL2TTF_VENDORED=OFF -DSDL2TTF_HARFBUZZ=OFF
libsdl2-mixer -DSDL2MIXER_SAMPLES=OFF -DSDL2MIXER_VENDORED=OFF -DSDL2MIXER_CMD=OFF -DSDL2MIXER_FLAC=OFF -DSDL2MIXER_MOD=OFF -DSDL2MIXER_MP3=OFF -DSDL2MIXER_MIDI=OFF -DSDL2MIXER_OPUS=OFF -DSDL2MIXER_VORBIS=STB
'

# apt-get, with the system's package sources read as sources of source packages. Needs no root.
apt_source() {
    local apt=$SOURCES/apt
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$apt/parts" \
        -o Dir::State::Lists="$apt/lists" -o Dir::Cache="$apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

list_sources() {
    local apt=$SOURCES/apt list
    mkdir -p "$apt/parts" "$apt/lists/partial"
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [ ! -f "$list" ] ||
            sed -E '/^deb-src /d; s/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"$apt/parts/${list##*/}"
    done
    # One source that has no source packages fails the update, yet the others may have all that is needed.
    apt_source update || true
}

# fetch_source NAME: unpacks it, with the system's patches, as $SOURCES/NAME.
fetch_source() {
    local download=$SOURCES/download
    [ ! -d "$SOURCES/$1" ] || return 0
    list_sources
    rm -rf "$download"
    mkdir "$download"
    (cd "$download" && apt_source source --only-source "$1")
    mv "$download"/*/ "$SOURCES/$1"
    rm -r "$download"
}

# build_library FOLDER NAME CMAKE_OPTION...: builds it in FOLDER/NAME, and installs it in FOLDER/prefix.
build_library() {
    local prefix=$1/prefix tree=$1/$2 name=$2
    shift 2
    fetch_source "$name"
    cmake -S "$SOURCES/$name" -B "$tree" -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG" \
        -DBUILD_SHARED_LIBS=OFF -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib \
        -DCMAKE_PREFIX_PATH="$prefix" "$@"
    cmake --build "$tree" --parallel "$CORES" --target install
    # Unlike a library's own licence file, this one also covers the code that it bundles.
    cp "$SOURCES/$name/debian/copyright" "$prefix/licences/$name.txt"
}

# copy_zlib PREFIX COMPILER: its source package leaves out what Windows needs, so take the built archive.
copy_zlib() {
    local headers
    mkdir -p "$1"/{include,lib,licences}
    headers=$(echo '#include <zlib.h>' | "$2" -M -x c - | grep -oE '[^ ]*/z(lib|conf)\.h')
    xargs cp -t "$1/include" <<<"$headers"
    cp "$("$2" -print-file-name=libz.a)" "$1/lib"
    cp /usr/share/doc/zlib1g/copyright "$1/licences/zlib.txt"
}

# compile_zlib FOLDER: Debian has no such archive for WebAssembly.
compile_zlib() {
    local prefix=$1/prefix
    fetch_source zlib
    mkdir -p "$1/zlib" "$prefix"/{include,lib,licences}
    (cd "$1/zlib" && emcc -O2 -DZ_HAVE_UNISTD_H -c "$SOURCES"/zlib/*.c && emar rcs "$prefix/lib/libz.a" ./*.o)
    cp "$SOURCES"/zlib/z{lib,conf}.h "$prefix/include"
    cp "$SOURCES/zlib/debian/copyright" "$prefix/licences/zlib.txt"
}

# describe PREFIX MODULE PACKAGE LIBS [CFLAGS]: the pkg-config file that a static build leaves out.
describe() {
    cat >"$1/lib/pkgconfig/$2.pc" <<END
Name: $2
Description: $2, static
Version: $(dpkg-query --show --showformat '${source:Upstream-Version}' "$3")
Libs: -L$1/lib $4
Cflags: -I$1/include ${5:-}
END
}

# relocate PREFIX: pkg-config splits a path at its spaces, unless it has worked the path out itself.
relocate() {
    local file text
    for file in "$1"/lib/pkgconfig/*.pc; do
        text=$(<"$file")
        echo "${text//"$1"/\$\{pcfiledir\}/../..}" >"$file"
    done
}

# build_libraries FOLDER COMPILER CMAKE_OPTION...: fills FOLDER/prefix.
build_libraries() {
    local folder=$1 prefix=$1/prefix compiler=$2 library
    shift 2
    case $compiler in
    emcc) compile_zlib "$folder" ;;
    *) copy_zlib "$prefix" "$compiler" ;;
    esac
    while read -r -a library; do
        [ "${#library[@]}" -eq 0 ] || build_library "$folder" "${library[@]}" "$@" </dev/null
    done <<<"$LIBRARIES"
    describe "$prefix" zlib zlib1g -lz
    describe "$prefix" yaml-0.1 libyaml-dev -lyaml -DYAML_DECLARE_STATIC
    describe "$prefix" SDL2_image libsdl2-image-dev -lSDL2_image
    describe "$prefix" SDL2_ttf libsdl2-ttf-dev "-lSDL2_ttf -lfreetype -lz"
    describe "$prefix" SDL2_mixer libsdl2-mixer-dev -lSDL2_mixer
    relocate "$prefix"
}
