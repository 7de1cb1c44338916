# What the programs need on Windows: an icon, a manifest, and for the game no console window.
enable_language(RC)
foreach(program IN ITEMS underfoot underfoot-sim)
    target_sources(${program} PRIVATE tools/packaging/windows/underfoot.rc)
    # As much stack as on other systems.
    target_link_options(${program} PRIVATE -Wl,--stack,8388608)
endforeach()
set_target_properties(underfoot PROPERTIES WIN32_EXECUTABLE ON)
