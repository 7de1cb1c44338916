/* What differs between systems, besides watcher.h. The build takes the system's src/base/platform_*.c.
 * Paths are UTF-8. A function that fails sets errno. Most callers want file.h instead. */
#ifndef UNDERFOOT_BASE_PLATFORM_H
#define UNDERFOOT_BASE_PLATFORM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum PathKind {
    PATH_IS_MISSING,
    PATH_IS_FILE,
    PATH_IS_FOLDER,
    PATH_IS_OTHER, /* such as a pipe */
} PathKind;

/* What a path leads to. */
typedef struct PathInfo {
    PathKind kind;
    uint64_t stamp; /* changes whenever it is written */
} PathInfo;

/* Readies standard output and standard error for UTF-8 text. Call it first in main. */
void platform_open_console(void);

/* Whether it is a terminal or a pipe. A desktop's launcher sends it to a log, or nowhere. */
bool platform_is_stderr_read(void);

/* Makes a terminal's hang-up act as SIGTERM does, and a limit on file size a mere failure to write. */
void platform_soften_signals(void);

/* Gives freed memory back to the system, where the C library would keep it. That of a thread can be given
 * back only if the heap was shared before the thread started. */
void platform_return_memory(void);
void platform_share_heap(void);

/* On Linux, makes each process that is forked from now on end when this one does. SDL shows its message box
 * from one. */
void platform_end_forks_with_program(void);

/* How many frames of sound to mix at a time. */
int platform_sound_buffer(void);

/* Stops the system's sound library from printing its own errors, as ALSA does. */
void platform_hush_sound_errors(void);

/* What an errno means here. */
const char *platform_error_text(int error);

/* The running program's file, with links followed; NULL if it cannot be found. The caller frees it. */
char *platform_program_path(void);

/* Whether the character stands between the folders of a path. */
bool platform_is_separator(char character);

PathInfo platform_inspect(const char *path);

/* Where the path leads once links are followed, or else a copy of it. The caller frees it. */
char *platform_resolve(const char *path);

/* Makes one folder, in a folder that exists. */
bool platform_make_folder(const char *path);

/* Replaces any file at `to`, in one step. */
bool platform_rename(const char *from, const char *to);

/* Call it when a file could not be opened, renamed or removed, `tries` times so far. If another program may
 * just be holding it, as virus scanners do on Windows, this waits a little and returns true. */
bool platform_wait_for_file(int tries);

/* Waits until what was flushed is on the disk. */
bool platform_sync(FILE *file);

/* Opens or makes the file, and holds it until it is closed. It can be removed while held,
 * though its name may stay until then.
 * Never waits: returns NULL, with errno at EWOULDBLOCK if it has another holder. */
FILE *platform_lock(const char *path);

#endif
