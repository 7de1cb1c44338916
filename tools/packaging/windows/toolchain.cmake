# 64-bit Windows, with MinGW-w64. The programs need no DLL but those of Windows itself.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
# OpenMP would otherwise find the DLL.
set(OpenMP_pthread_LIBRARY /usr/x86_64-w64-mingw32/lib/libpthread.a CACHE FILEPATH "")
