#include "underfoot/base/platform.h"

#include <dlfcn.h>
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

int platform_sound_buffer(void)
{
    return 512;
}

typedef void AlsaHandler(const char *file, int line, const char *function, int error, const char *format,
                         ...);

static void ignore(const char *file, int line, const char *function, int error, const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

/* Loaded as SDL loads it, so that the game starts without it. It stays loaded, to keep the handler. */
void platform_hush_sound_errors(void)
{
    void *alsa = dlopen("libasound.so.2", RTLD_LAZY);
    if (alsa != NULL) {
        int (*set_handler)(AlsaHandler *);
        *(void **)&set_handler = dlsym(alsa, "snd_lib_error_set_handler");
        set_handler(ignore);
    }
}

const char *platform_error_text(int error)
{
    return strerror(error);
}

char *platform_program_path(void)
{
    char link[PATH_MAX] = "/proc/self/exe";
#ifdef __APPLE__
    _NSGetExecutablePath(link, &(uint32_t){sizeof link});
#endif
    return realpath(link, NULL);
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
