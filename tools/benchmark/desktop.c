#include "desktop.h"

#include "underfoot/base/text.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    XWD_HEADER_ROOM = 1 << 13,
    /* A prime, so that the samples fall in every column. */
    SAMPLE_EVERY = 61,
};

static void set_variable(const char *name, char *value)
{
    setenv(name, value, 1);
    free(value);
}

pid_t desktop_start(const Desktop *desktop, const char *const *arguments)
{
    const pid_t child = fork();
    if (child == 0) {
        const char *path = getenv("PATH");
        set_variable("PATH", text_format("%s:/usr/games", path != NULL ? path : "/usr/bin"));
        set_variable("DISPLAY", text_format(":%d", desktop->number));
        set_variable("XDG_DATA_HOME", text_format("%s", desktop->folder));
        set_variable("CRAWL_DIR", text_format("%s/crawl", desktop->folder));
        setenv("HOME", desktop->folder, 1);
        setenv("SDL_VIDEODRIVER", "x11", 1);
        setenv("SDL_AUDIODRIVER", "dummy", 1);
        /* With no desktop's bus to join, SDL would start a program to find one, on both sides' time. */
        setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
        const int nowhere = open("/dev/null", O_RDWR);
        for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
            dup2(nowhere, stream);
        }
        execvp(arguments[0], (char *const *)arguments);
        _exit(EXIT_FAILURE);
    }
    if (child < 0) {
        perror("underfoot-bench");
        exit(EXIT_FAILURE);
    }
    return child;
}

static bool map_screen(Desktop *desktop)
{
    char *path = text_format("%s/Xvfb_screen0", desktop->folder);
    const int file = open(path, O_RDONLY);
    free(path);
    if (file < 0) {
        return false;
    }
    desktop->size = (size_t)lseek(file, 0, SEEK_END);
    void *screen = mmap(NULL, desktop->size, PROT_READ, MAP_SHARED, file, 0);
    close(file);
    desktop->screen = screen != MAP_FAILED ? screen : NULL;
    return desktop->screen != NULL;
}

bool desktop_open(Desktop *desktop, const char *folder)
{
    *desktop = (Desktop){.folder = folder};
    int ends[2];
    if (pipe(ends) != 0) {
        return false;
    }
    /* The server picks a free display, and writes its number to the pipe once it is ready. */
    char text[16];
    text_print(text, sizeof text, "%d", ends[1]);
    const char *screen = DESKTOP_WIDTH "x" DESKTOP_HEIGHT "x24";
    desktop->server =
        desktop_start(desktop, (const char *[]){"Xvfb", "-displayfd", text, "-fbdir", folder, "-br",
                                                "-nocursor", "-noreset", "-screen", "0", screen, NULL});
    close(ends[1]);
    FILE *answer = fdopen(ends[0], "r");
    const bool is_ready = fgets(text, sizeof text, answer) != NULL;
    fclose(answer);
    desktop->number = (int)strtol(text, NULL, 10);
    return is_ready && map_screen(desktop);
}

void desktop_close(Desktop *desktop)
{
    if (desktop->screen != NULL) {
        munmap(desktop->screen, desktop->size);
    }
    if (desktop->server > 0) {
        kill(desktop->server, SIGTERM);
        waitpid(desktop->server, NULL, 0);
    }
}

bool desktop_is_black(const Desktop *desktop)
{
    for (size_t at = desktop->size - 4; at > XWD_HEADER_ROOM; at -= (size_t)SAMPLE_EVERY * 4) {
        if (desktop->screen[at + 1] != 0 || desktop->screen[at + 2] != 0) {
            return false;
        }
    }
    return true;
}

bool process_is_running(pid_t process)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)process, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid == 0;
}

void process_end(pid_t process)
{
    kill(process, SIGKILL);
    waitpid(process, NULL, 0);
}

double process_cpu_ns(pid_t process)
{
    struct timespec used = {0};
#if _POSIX_CPUTIME >= 0
    clockid_t clock = 0;
    if (clock_getcpuclockid(process, &clock) == 0) {
        clock_gettime(clock, &used);
    }
#else
    (void)process;
#endif
    return (double)used.tv_sec * 1e9 + (double)used.tv_nsec;
}

double process_resident_kib(pid_t process)
{
    static const char KEY[] = "VmRSS:";
    char line[256];
    text_print(line, sizeof line, "/proc/%d/status", (int)process);
    FILE *status = fopen(line, "r");
    double kib = 0;
    while (status != NULL && fgets(line, sizeof line, status) != NULL) {
        if (strncmp(line, KEY, strlen(KEY)) == 0) {
            kib = strtod(line + strlen(KEY), NULL);
        }
    }
    if (status != NULL) {
        fclose(status);
    }
    return kib;
}
