/* In a page the files are in memory, and tools/packaging/web/storage.js keeps those of the data folder. */
#include "underfoot/base/platform.h"

#include "underfoot/base/text.h"

#include <errno.h>
#include <string.h>

/* In tools/packaging/web/library.js. Holds the open file against other tabs, or returns why not, as errno. */
int page_lock(int descriptor);

void platform_open_console(void)
{
}

bool platform_is_stderr_read(void)
{
    /* The page shows it, if the game stops. */
    return true;
}

void platform_soften_signals(void)
{
}

void platform_return_memory(void)
{
}

void platform_share_heap(void)
{
}

void platform_end_forks_with_program(void)
{
}

int platform_sound_buffer(void)
{
    /* Sound is mixed between frames, so it must outlast a slow one. */
    return 2048;
}

void platform_hush_sound_errors(void)
{
}

char *platform_program_path(void)
{
    return text_format("/game/underfoot");
}

const char *platform_error_text(int error)
{
    if (error == EROFS) {
        return "the browser refuses this page any storage";
    }
    return error == ENOSPC ? "the browser's storage is full" : strerror(error);
}

FILE *platform_lock(const char *path)
{
    FILE *file = fopen(path, "ab");
    const int cause = file != NULL ? page_lock(fileno(file)) : 0;
    if (cause != 0) {
        fclose(file);
        errno = cause;
        return NULL;
    }
    return file;
}
