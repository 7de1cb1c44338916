# Every way to install keeps one rule: the programs, assets/ and fonts/ share a folder.
set(CMAKE_INSTALL_DOCDIR share/doc/underfoot CACHE PATH "Folder for the manual")
include(GNUInstallDirs)
set(UNDERFOOT_ID game.underfoot.Underfoot)
set(packaging "${PROJECT_SOURCE_DIR}/tools/packaging")
set(generated "${PROJECT_BINARY_DIR}/packaging")
set(programs underfoot underfoot-sim)

# underfoot_install(<game's folder> <documents' folder> <more arguments of install>)
function(underfoot_install game documents)
    install(TARGETS ${programs} DESTINATION ${game} ${ARGN})
    install(DIRECTORY assets DESTINATION ${game} ${ARGN})
    foreach(font IN ITEMS DejaVuSans DejaVuSans-Bold Lato-Regular Lato-Bold Vollkorn-Bold)
        if(UNDERFOOT_FONT_${font})
            file(REAL_PATH "${UNDERFOOT_FONT_${font}}" file)
            install(FILES "${file}" DESTINATION ${game}/fonts RENAME ${font}.ttf ${ARGN})
        endif()
    endforeach()
    install(DIRECTORY docs DESTINATION ${documents} ${ARGN})
    install(FILES LICENSE DESTINATION ${documents}/licences RENAME underfoot.txt ${ARGN})
    # Where the system keeps no such file, the fonts still hold their licence within them.
    foreach(family IN ITEMS dejavu lato vollkorn)
        if(UNDERFOOT_LICENCE_${family})
            install(FILES "${UNDERFOOT_LICENCE_${family}}" DESTINATION ${documents}/licences RENAME ${family}.txt ${ARGN})
        endif()
    endforeach()
endfunction()

# A link to the program from bin/, and its man page.
function(underfoot_install_command program)
    file(RELATIVE_PATH target "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_PREFIX}/lib/underfoot/${program}")
    file(CREATE_LINK "${target}" "${generated}/${program}" SYMBOLIC)
    install(FILES "${generated}/${program}" TYPE BIN)

    set(page "${generated}/${program}.6")
    set(template "${packaging}/linux/${program}.6.in")
    add_custom_command(OUTPUT "${page}" DEPENDS ${program} "${template}" VERBATIM
        COMMAND "${CMAKE_COMMAND}" -DPROGRAM=$<TARGET_FILE:${program}> "-DTEMPLATE=${template}" "-DPAGE=${page}"
            -DVERSION=${PROJECT_VERSION} "-DDOCS=${CMAKE_INSTALL_DOCDIR}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ManPage.cmake"
        COMMAND "${CMAKE_COMMAND}" -E touch "${page}")
    add_custom_target(${program}-man ALL DEPENDS "${page}")
    install(FILES "${page}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
endfunction()

# The folder that tools/package archives.
underfoot_install(. . COMPONENT portable EXCLUDE_FROM_ALL)
install(FILES "${packaging}/README.txt" DESTINATION . COMPONENT portable EXCLUDE_FROM_ALL)

if(WIN32)
    return()
endif()

# The macOS application, which the target underfoot-app puts in the build folder.
set(contents Underfoot.app/Contents)
configure_file("${packaging}/macos/Info.plist.in" "${generated}/Info.plist" @ONLY)
underfoot_install(${contents}/MacOS ${contents}/Resources COMPONENT app EXCLUDE_FROM_ALL)
install(FILES "${generated}/Info.plist" DESTINATION ${contents} COMPONENT app EXCLUDE_FROM_ALL)
install(FILES "${packaging}/macos/underfoot.icns" DESTINATION ${contents}/Resources COMPONENT app EXCLUDE_FROM_ALL)
add_custom_target(underfoot-app DEPENDS ${programs} VERBATIM
    COMMAND "${CMAKE_COMMAND}" --install "${PROJECT_BINARY_DIR}" --component app --prefix "${PROJECT_BINARY_DIR}")

# A plain `cmake --install`, which is also what CPack packs.
underfoot_install(lib/underfoot "${CMAKE_INSTALL_DOCDIR}")
foreach(program IN LISTS programs)
    underfoot_install_command(${program})
endforeach()
configure_file("${packaging}/linux/metainfo.xml.in" "${generated}/${UNDERFOOT_ID}.metainfo.xml" @ONLY)
install(FILES "${generated}/${UNDERFOOT_ID}.metainfo.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES "${packaging}/linux/underfoot.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES assets/tilesets/illustrated/sprites/ogre.svg
    DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" RENAME underfoot.svg)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME underfoot)
set(CPACK_PACKAGE_CONTACT "The Underfoot authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "roguelike about being small among giants")
set(CPACK_PACKAGE_DESCRIPTION "Go down through eight floors to the Amulet of Yala, one turn at a time.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
