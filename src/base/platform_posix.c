#include "underfoot/base/platform.h"

#include "underfoot/base/hash.h"
#include "underfoot/base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __linux__
#include <sys/prctl.h>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#define st_mtim st_mtimespec
#endif

void platform_open_console(void)
{
    /* Both streams pass bytes on as they are. */
}

bool platform_is_stderr_read(void)
{
    struct stat info;
    return isatty(STDERR_FILENO) != 0 || (fstat(STDERR_FILENO, &info) == 0 && S_ISFIFO(info.st_mode));
}

static void ask_to_end(int unused)
{
    (void)unused;
    raise(SIGTERM);
}

void platform_soften_signals(void)
{
    /* Under nohup it is ignored already, and stays so. */
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) {
        sigaction(SIGHUP, &(struct sigaction){.sa_handler = ask_to_end, .sa_flags = SA_RESTART}, NULL);
    }
    signal(SIGXFSZ, SIG_IGN);
}

void platform_return_memory(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void platform_share_heap(void)
{
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1);
#endif
}

static void end_with_parent(void)
{
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

void platform_end_forks_with_program(void)
{
    pthread_atfork(NULL, NULL, end_with_parent);
}

char *platform_program_path(void)
{
    char link[PATH_MAX] = "/proc/self/exe";
#ifdef __APPLE__
    _NSGetExecutablePath(link, &(uint32_t){sizeof link});
#endif
    return realpath(link, NULL);
}

bool platform_is_separator(char character)
{
    return character == '/';
}

PathInfo platform_inspect(const char *path)
{
    struct stat info;
    if (stat(path, &info) != 0) {
        return (PathInfo){.kind = PATH_IS_MISSING};
    }
    const uint64_t time = hash_u64((uint64_t)info.st_mtim.tv_sec, (uint64_t)info.st_mtim.tv_nsec);
    PathInfo found = {PATH_IS_OTHER, hash_u64(hash_u64(time, (uint64_t)info.st_size), info.st_ino)};
    if (S_ISREG(info.st_mode)) {
        found.kind = PATH_IS_FILE;
    } else if (S_ISDIR(info.st_mode)) {
        found.kind = PATH_IS_FOLDER;
    }
    return found;
}

char *platform_resolve(const char *path)
{
    char *real = realpath(path, NULL);
    if (real != NULL) {
        return real;
    }
    /* A loop of links fails with another error, so this ends. */
    char target[PATH_MAX] = "";
    if (errno != ENOENT || readlink(path, target, sizeof target - 1) < 0) {
        return text_format("%s", path);
    }
    const char *slash = target[0] == '/' ? NULL : strrchr(path, '/');
    char *next = text_format("%.*s%s", slash != NULL ? (int)(slash + 1 - path) : 0, path, target);
    real = platform_resolve(next);
    free(next);
    return real;
}

bool platform_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool platform_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool platform_wait_for_file(int tries)
{
    /* An open file stands in nobody's way. */
    (void)tries;
    return false;
}

bool platform_sync(FILE *file)
{
    return fsync(fileno(file)) == 0;
}

FILE *platform_lock(const char *path)
{
    /* NFS locks only a file that is open for writing. A read-only disk allows only reading, which will do. */
    const bool is_read_only =
        platform_inspect(path).kind == PATH_IS_FILE && faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) != 0;
    FILE *file = fopen(path, is_read_only ? "rb" : "ab");
    if (file != NULL && flock(fileno(file), LOCK_EX | LOCK_NB) != 0) {
        const int cause = errno;
        fclose(file);
        errno = cause;
        return NULL;
    }
    return file;
}
