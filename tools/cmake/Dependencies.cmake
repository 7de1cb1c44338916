# The libraries and fonts that the build takes from the system.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_image>=2.6 SDL2_ttf>=2.20)
pkg_check_modules(MIXER REQUIRED IMPORTED_TARGET SDL2_mixer>=2.0.2)
# Its file passes on the definitions of its own dependencies, which clash with ours.
set_property(TARGET PkgConfig::MIXER PROPERTY INTERFACE_COMPILE_OPTIONS "")

set(UNDERFOOT_FONTS)
foreach(font IN ITEMS DejaVuSans DejaVuSans-Bold DejaVuSansMono DejaVuSansMono-Bold)
    find_file(UNDERFOOT_FONT_${font} ${font}.ttf REQUIRED
        PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts "$ENV{HOME}/Library/Fonts"
        PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts dejavu-sans-mono-fonts TTF truetype)
    list(APPEND UNDERFOOT_FONTS "${UNDERFOOT_FONT_${font}}")
endforeach()
find_file(UNDERFOOT_FONT_LICENCE NAMES copyright LICENSE NO_DEFAULT_PATH
    PATHS /usr/share/doc/fonts-dejavu-core /usr/share/licenses/dejavu-sans-fonts /usr/share/licenses/ttf-dejavu)
