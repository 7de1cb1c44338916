pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC underfoot_base PkgConfig::CMOCKA)
target_compile_definitions(test_support PUBLIC
    SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    ASSETS_DIR="${PROJECT_SOURCE_DIR}/assets"
    FONTS_DIR="${PROJECT_BINARY_DIR}/bin/fonts"
    SCRATCH_DIR="${CMAKE_CURRENT_BINARY_DIR}/scratch")

# Each <layer>/test_*.c is one program. The other C files of its folder are helpers that they share.
foreach(layer IN LISTS UNDERFOOT_LAYERS)
    file(GLOB helpers CONFIGURE_DEPENDS ${layer}/*.c)
    file(GLOB programs CONFIGURE_DEPENDS ${layer}/test_*.c)
    list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
    set(libraries test_support underfoot_${layer})
    if(helpers)
        add_library(${layer}_test_helpers STATIC ${helpers})
        target_include_directories(${layer}_test_helpers PRIVATE ../src/${layer})
        target_link_libraries(${layer}_test_helpers PUBLIC ${libraries})
        set(libraries ${layer}_test_helpers)
    endif()
    foreach(source IN LISTS programs)
        cmake_path(GET source STEM stem)
        string(REPLACE "test_" "${layer}." name ${stem})
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
        target_include_directories(${name} PRIVATE ../src/${layer})
        target_link_libraries(${name} PRIVATE ${libraries})
        add_test(NAME ${name} COMMAND ${name})
    endforeach()
endforeach()

# These play the interface through SDL's devices.
foreach(name IN ITEMS app.fingers app.gamepad)
    target_include_directories(${name} PRIVATE ../src/ui)
    target_link_libraries(${name} PRIVATE ui_test_helpers)
endforeach()

add_subdirectory(fuzz)

# Writes the JSON Schemas, which programs.schemas compares with the shipped ones.
underfoot_tool(schemas underfoot_ui)
target_include_directories(underfoot-schemas PRIVATE ../src ../src/gfx ../src/sim)

# Each programs/test_*.sh drives the built programs, whose folder it gets as its argument.
file(GLOB scripts CONFIGURE_DEPENDS programs/test_*.sh)
foreach(script IN LISTS scripts)
    cmake_path(GET script STEM stem)
    string(REPLACE "test_" "programs." name ${stem})
    add_test(NAME ${name} COMMAND bash ${script} "${PROJECT_BINARY_DIR}/bin")
endforeach()
