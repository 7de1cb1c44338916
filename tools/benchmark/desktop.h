/* An X server of our own, whose pixels can be watched, and the programs that run on it. */
#ifndef UNDERFOOT_BENCHMARK_DESKTOP_H
#define UNDERFOOT_BENCHMARK_DESKTOP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

#define DESKTOP_WIDTH "1600"
#define DESKTOP_HEIGHT "900"

typedef struct Desktop {
    const char *folder; /* the programs' home */
    pid_t server;
    int number;
    unsigned char *screen; /* an XWD file, which ends with the pixels */
    size_t size;
} Desktop;

/* Returns false where Xvfb cannot be run. Close it either way. */
bool desktop_open(Desktop *desktop, const char *folder);
void desktop_close(Desktop *desktop);

bool desktop_is_black(const Desktop *desktop);

/* `arguments` ends with NULL. What the program prints is thrown away. */
pid_t desktop_start(const Desktop *desktop, const char *const *arguments);

bool process_is_running(pid_t process);
void process_end(pid_t process);
double process_cpu_ns(pid_t process);

/* 0 on a system with no /proc. */
double process_resident_kib(pid_t process);

#endif
