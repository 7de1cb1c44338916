/* The programs' manifest sets the code page to UTF-8, so the narrow functions take paths as they are. */
#include "underfoot/base/platform.h"

#include "underfoot/base/hash.h"
#include "underfoot/base/text.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <windows.h>

enum {
    /* In bytes, of which a character can take three. */
    LONGEST_PATH = MAX_PATH * 3,
    /* A second in all. */
    MOST_TRIES = 21,
    RETRY_MS = 50,
};

static int errno_for(DWORD error)
{
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
        return EACCES;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_DISK_FULL:
        return ENOSPC;
    case ERROR_LOCK_VIOLATION:
        return EWOULDBLOCK;
    default:
        return EIO;
    }
}

static bool succeeded(BOOL result)
{
    if (!result) {
        errno = errno_for(GetLastError());
    }
    return result != FALSE;
}

static bool is_open(FILE *stream)
{
    return GetFileType((HANDLE)_get_osfhandle(_fileno(stream))) != FILE_TYPE_UNKNOWN;
}

static void open_stream(FILE *stream)
{
    /* A program with a window gets no console, but can write to the one that it was started from. */
    if (!is_open(stream)) {
        AttachConsole(ATTACH_PARENT_PROCESS);
        freopen("CONOUT$", "w", stream);
    }
    /* Reports are then the same bytes on every system. */
    if (is_open(stream) && !_isatty(_fileno(stream))) {
        _setmode(_fileno(stream), _O_BINARY);
    }
}

void platform_open_console(void)
{
    open_stream(stdout);
    open_stream(stderr);
    SetConsoleOutputCP(CP_UTF8);
}

bool platform_is_stderr_read(void)
{
    return is_open(stderr) && GetFileType((HANDLE)_get_osfhandle(_fileno(stderr))) != FILE_TYPE_DISK;
}

void platform_soften_signals(void)
{
    /* Windows has neither signal. */
}

void platform_return_memory(void)
{
    /* Its heap does so unasked. */
}

void platform_share_heap(void)
{
    /* It has only one. */
}

void platform_end_forks_with_program(void)
{
    /* Windows does not fork. */
}

int platform_sound_buffer(void)
{
    return 512;
}

void platform_hush_sound_errors(void)
{
}

const char *platform_error_text(int error)
{
    return strerror(error);
}

char *platform_program_path(void)
{
    char path[LONGEST_PATH];
    const DWORD length = GetModuleFileNameA(NULL, path, sizeof path);
    return succeeded(length > 0 && length < sizeof path) ? text_format("%s", path) : NULL;
}

bool platform_is_separator(char character)
{
    return character == '/' || character == '\\';
}

PathInfo platform_inspect(const char *path)
{
    WIN32_FILE_ATTRIBUTE_DATA info;
    if (!succeeded(GetFileAttributesExA(path, GetFileExInfoStandard, &info))) {
        return (PathInfo){.kind = PATH_IS_MISSING};
    }
    const bool is_folder = (info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    const uint64_t time = hash_u64(info.ftLastWriteTime.dwHighDateTime, info.ftLastWriteTime.dwLowDateTime);
    return (PathInfo){is_folder ? PATH_IS_FOLDER : PATH_IS_FILE, hash_u64(time, info.nFileSizeLow)};
}

char *platform_resolve(const char *path)
{
    HANDLE handle = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                                OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    char real[LONGEST_PATH];
    DWORD length = 0;
    if (handle != INVALID_HANDLE_VALUE) {
        length = GetFinalPathNameByHandleA(handle, real, sizeof real, FILE_NAME_NORMALIZED);
        CloseHandle(handle);
    }
    return text_format("%s", length > 0 && length < sizeof real ? real : path);
}

bool platform_make_folder(const char *path)
{
    return _mkdir(path) == 0;
}

bool platform_rename(const char *from, const char *to)
{
    return succeeded(MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
}

bool platform_wait_for_file(int tries)
{
    const bool is_worth_it = errno == EACCES && tries < MOST_TRIES;
    if (is_worth_it) {
        Sleep(RETRY_MS);
    }
    return is_worth_it;
}

bool platform_sync(FILE *file)
{
    return _commit(_fileno(file)) == 0;
}

FILE *platform_lock(const char *path)
{
    HANDLE handle = CreateFileA(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, NULL, OPEN_ALWAYS,
                                FILE_ATTRIBUTE_NORMAL, NULL);
    if (!succeeded(handle != INVALID_HANDLE_VALUE)) {
        return NULL;
    }
    if (!succeeded(LockFile(handle, 0, 0, 1, 0))) {
        CloseHandle(handle);
        return NULL;
    }
    return _fdopen(_open_osfhandle((intptr_t)handle, _O_RDONLY), "rb");
}
