# Language, optimisation, warnings and sanitizers, for every target.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# Layers are small functions in many files, which only the linker can inline into one another.
include(CheckIPOSupported)
check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE LANGUAGES C)

add_compile_definitions(_POSIX_C_SOURCE=200809L _XOPEN_SOURCE=700 _DARWIN_C_SOURCE
    UNDERFOOT_VERSION="${PROJECT_VERSION}")

set(warnings -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
    -Wwrite-strings -Wundef -Wvla)
# MinGW prints with its own printf, but would check formats against the older one of Windows.
list(APPEND warnings $<IF:$<PLATFORM_ID:Windows>,-Wno-format,-Wformat=2>)
# Off by default, so that a newer compiler's warnings never stop a player's build.
if(UNDERFOOT_WERROR)
    list(APPEND warnings -Werror)
endif()
add_compile_options("$<$<COMPILE_LANGUAGE:C>:${warnings}>")

if(UNDERFOOT_SANITIZE)
    add_compile_options(-O1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()
if(UNDERFOOT_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
