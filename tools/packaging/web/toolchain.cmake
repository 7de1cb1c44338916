# WebAssembly, with the Emscripten that tools/lib/page.sh installs.
include("$ENV{EMSCRIPTEN_FILES}/cmake/Modules/Platform/Emscripten.cmake")
list(APPEND CMAKE_FIND_ROOT_PATH ${CMAKE_PREFIX_PATH})
if(PROJECT_NAME STREQUAL Underfoot)
    # The fonts are this system's.
    set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE BOTH)
    set(CMAKE_C_FLAGS_INIT -msimd128)
endif()
