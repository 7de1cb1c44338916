# A file whose name ends in a platform's is built only there.
if(EMSCRIPTEN)
    set(other_platforms "(_desktop|_windows|/platform_posix)")
elseif(WIN32)
    set(other_platforms "(_posix|_web)")
else()
    set(other_platforms "(_windows|_web)")
endif()

# underfoot_layer(<name> <arguments of target_link_libraries>)
# The library underfoot_<name>, from all of src/<name>/ but its main.c and the other platforms' files.
# Adds the name to UNDERFOOT_LAYERS.
function(underfoot_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.c")
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    list(FILTER sources EXCLUDE REGEX "${other_platforms}\\.c$")
    add_library(underfoot_${name} STATIC ${sources})
    target_include_directories(underfoot_${name}
        PUBLIC "${PROJECT_SOURCE_DIR}/include"
        PRIVATE "${PROJECT_SOURCE_DIR}/src/${name}")
    target_link_libraries(underfoot_${name} ${ARGN})
    set(UNDERFOOT_LAYERS ${UNDERFOOT_LAYERS} ${name} PARENT_SCOPE)
endfunction()

# underfoot_program(<name> <layer>)
# An executable from the layer's main.c.
function(underfoot_program name layer)
    add_executable(${name} "${PROJECT_SOURCE_DIR}/src/${layer}/main.c")
    target_link_libraries(${name} PRIVATE underfoot_${layer})
endfunction()

# underfoot_tool(<name> <libraries>)
# The executable underfoot-<name>, from all of tools/<name>/. It is built on request, and with the tests.
function(underfoot_tool name)
    file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tools/${name}/*.c")
    add_executable(underfoot-${name} ${sources})
    target_link_libraries(underfoot-${name} PRIVATE ${ARGN})
    set_target_properties(underfoot-${name} PROPERTIES EXCLUDE_FROM_ALL $<NOT:$<BOOL:${UNDERFOOT_TESTS}>>)
endfunction()

# Programs look for assets/ and fonts/ beside themselves. Links keep the checkout's files live.
function(underfoot_link_data)
    set(bin "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    file(MAKE_DIRECTORY "${bin}/fonts")
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/assets" "${bin}/assets" SYMBOLIC)
    foreach(font IN LISTS UNDERFOOT_FONTS)
        cmake_path(GET font FILENAME name)
        file(CREATE_LINK "${font}" "${bin}/fonts/${name}" SYMBOLIC)
    endforeach()
endfunction()
