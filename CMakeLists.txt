cmake_minimum_required(VERSION 3.21)
project(Underfoot VERSION 0.1.0 LANGUAGES C)

option(UNDERFOOT_TESTS "Build the tests (needs cmocka)" OFF)
option(UNDERFOOT_WERROR "Treat warnings as errors" OFF)
option(UNDERFOOT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(UNDERFOOT_FUZZ "Instrument everything for libFuzzer (needs Clang)" OFF)

include(tools/cmake/Compiler.cmake)
include(tools/cmake/Dependencies.cmake)
include(tools/cmake/Targets.cmake)

# A layer may use only those listed before it; tools/check-layers reads the order from here.
underfoot_layer(base PRIVATE PkgConfig::YAML)
underfoot_layer(ecs PUBLIC underfoot_base)
underfoot_layer(grid PUBLIC underfoot_base)
underfoot_layer(content PUBLIC underfoot_grid)
underfoot_layer(mapgen PUBLIC underfoot_content)
underfoot_layer(game PUBLIC underfoot_ecs underfoot_mapgen)
underfoot_layer(store PUBLIC underfoot_game PkgConfig::CJSON PkgConfig::ZLIB Threads::Threads)
underfoot_layer(sim PUBLIC underfoot_store)
underfoot_layer(gfx PUBLIC underfoot_grid PkgConfig::SDL m)
underfoot_layer(ui PUBLIC underfoot_store underfoot_gfx)
underfoot_layer(app PUBLIC underfoot_sim underfoot_ui)

# Run only to change the shipped sheets.
add_executable(underfoot-bake EXCLUDE_FROM_ALL tools/bake/main.c)
target_include_directories(underfoot-bake PRIVATE src/gfx)
target_link_libraries(underfoot-bake PRIVATE underfoot_gfx)

underfoot_program(underfoot app)
underfoot_program(underfoot-sim sim)
# Without OpenMP the bots play on one core.
find_package(OpenMP COMPONENTS C)
if(OpenMP_C_FOUND)
    target_compile_options(underfoot_sim PRIVATE ${OpenMP_C_FLAGS})
    target_link_libraries(underfoot-sim PRIVATE OpenMP::OpenMP_C)
endif()
underfoot_link_data()
if(WIN32)
    include(tools/cmake/Windows.cmake)
endif()
include(tools/cmake/Install.cmake)
add_subdirectory(tools/benchmark)

if(UNDERFOOT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
