# fuzz.<name> runs libFuzzer in the fuzz preset. Elsewhere it is a test that replays inputs/<name>.
function(underfoot_fuzz_target name layer)
    add_executable(fuzz.${name} fuzz_${name}.c fuzz.c)
    set_target_properties(fuzz.${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
    target_include_directories(fuzz.${name} PRIVATE ../../src/${layer})
    target_link_libraries(fuzz.${name} PRIVATE underfoot_game underfoot_${layer})
    target_compile_definitions(fuzz.${name} PRIVATE
        ASSETS_DIR="${PROJECT_SOURCE_DIR}/assets"
        FUZZ_SCRATCH_DIR="${CMAKE_CURRENT_BINARY_DIR}/${name}")
    if(UNDERFOOT_FUZZ)
        target_link_options(fuzz.${name} PRIVATE -fsanitize=fuzzer)
        target_sources(fuzz.${name} PRIVATE mutate.c)
    else()
        target_sources(fuzz.${name} PRIVATE replay.c)
        add_test(NAME fuzz.${name} COMMAND fuzz.${name} "${CMAKE_CURRENT_SOURCE_DIR}/inputs/${name}")
    endif()
endfunction()

underfoot_fuzz_target(save store)
underfoot_fuzz_target(content content)
underfoot_fuzz_target(scenario sim)
underfoot_fuzz_target(sheet gfx)
underfoot_fuzz_target(mod content)
underfoot_fuzz_target(rig gfx)
