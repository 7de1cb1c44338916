# Links the game for a page, with its assets and fonts inside it. tools/lib/page.sh then makes one file of it.
set(page "${PROJECT_SOURCE_DIR}/tools/packaging/web")
# Each may use the others, but only start.js does so at once.
set(scripts frames input locks storage transfers start)
list(TRANSFORM scripts REPLACE ".+" "${page}/\\0.js")
foreach(script IN LISTS scripts)
    target_link_options(underfoot PRIVATE "--pre-js=${script}")
endforeach()

list(FILTER UNDERFOOT_FONTS EXCLUDE REGEX "Mono[^/]*$")
foreach(font IN LISTS UNDERFOOT_FONTS)
    cmake_path(GET font FILENAME name)
    target_link_options(underfoot PRIVATE "--embed-file=${font}@/game/fonts/${name}")
endforeach()

target_link_options(underfoot PRIVATE
    # The Binaryen that comes with conda-forge's Emscripten is too old for more. The code is compiled at -O2.
    -O1 -Wno-version-check
    "-Wl,--thinlto-cache-dir=${PROJECT_BINARY_DIR}/linked"
    "--js-library=${page}/library.js" "--embed-file=${PROJECT_SOURCE_DIR}/assets@/game/assets"
    -sENVIRONMENT=web -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=64MB -sSTACK_SIZE=8MB)

file(GLOB_RECURSE assets CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/*")
set_property(TARGET underfoot PROPERTY LINK_DEPENDS ${scripts} "${page}/library.js" ${assets})

configure_file(LICENSE licences/underfoot.txt COPYONLY)
foreach(family IN ITEMS dejavu lato vollkorn)
    configure_file("${UNDERFOOT_LICENCE_${family}}" licences/${family}.txt COPYONLY)
endforeach()
