# The libraries and fonts that the build takes from the system.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
pkg_check_modules(PHYSFS REQUIRED IMPORTED_TARGET physfs>=3.0)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_image>=2.6 SDL2_ttf>=2.20)
# SDL.h would bring in all of the compiler's intrinsics, which take longer to read than any file of ours.
target_compile_definitions(PkgConfig::SDL INTERFACE
    SDL_DISABLE_IMMINTRIN_H SDL_DISABLE_MMINTRIN_H SDL_DISABLE_XMMINTRIN_H SDL_DISABLE_EMMINTRIN_H)
pkg_check_modules(MIXER REQUIRED IMPORTED_TARGET SDL2_mixer>=2.0.2)
# Its file passes on the definitions of its own dependencies, which clash with ours.
set_property(TARGET PkgConfig::MIXER PROPERTY INTERFACE_COMPILE_OPTIONS "")
# Only for the tool that makes the sounds.
pkg_check_modules(VORBIS QUIET IMPORTED_TARGET vorbisenc vorbis ogg)

# underfoot_find_fonts(<family> <REQUIRED or OPTIONAL> <file's stem>...) adds those that it finds to UNDERFOOT_FONTS.
function(underfoot_find_fonts family need)
    list(REMOVE_ITEM need OPTIONAL)
    foreach(font IN LISTS ARGN)
        find_file(UNDERFOOT_FONT_${font} ${font}.ttf ${need}
            PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts "$ENV{HOME}/Library/Fonts"
            PATH_SUFFIXES truetype/${family} ${family} ${family}-fonts ${family}-sans-fonts ${family}-sans-mono-fonts
                TTF truetype)
        if(UNDERFOOT_FONT_${font})
            list(APPEND UNDERFOOT_FONTS "${UNDERFOOT_FONT_${font}}")
        else()
            message(STATUS "${font}.ttf was not found: DejaVu Sans will stand in for it")
        endif()
    endforeach()
    find_file(UNDERFOOT_LICENCE_${family} NAMES copyright LICENSE OFL.txt NO_DEFAULT_PATH
        PATHS /usr/share/doc /usr/share/licenses
        PATH_SUFFIXES fonts-${family} fonts-${family}-core ${family}-fonts ${family}-sans-fonts ttf-${family})
    set(UNDERFOOT_FONTS "${UNDERFOOT_FONTS}" PARENT_SCOPE)
endfunction()

set(UNDERFOOT_FONTS)
underfoot_find_fonts(dejavu REQUIRED DejaVuSans DejaVuSans-Bold DejaVuSansMono DejaVuSansMono-Bold)
underfoot_find_fonts(lato OPTIONAL Lato-Regular Lato-Bold)
underfoot_find_fonts(vollkorn OPTIONAL Vollkorn-Bold)
