#include "underfoot/base/watcher.h"

#ifdef __linux__
#include <poll.h>
#include <pthread.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <unistd.h>

enum {
    /* A watch on a folder covers what is directly in it, which makes a third. */
    LEVELS = 2,
    LONGEST_NOTICES = 4096,
};

struct Watcher {
    void (*notify)(void *context);
    void *context;
    int notices;
    int stop;
    pthread_t thread;
    bool is_running;
};

static void *listen_for_changes(void *argument)
{
    const Watcher *watcher = argument;
    struct pollfd sources[] = {{.fd = watcher->notices, .events = POLLIN},
                               {.fd = watcher->stop, .events = POLLIN}};
    while (sources[1].revents == 0) {
        char notices[LONGEST_NOTICES];
        poll(sources, 2, -1);
        if (read(watcher->notices, notices, sizeof notices) > 0) {
            watcher->notify(watcher->context);
        }
    }
    return NULL;
}

Watcher *watcher_create(void (*notify)(void *context), void *context)
{
    Watcher *watcher = NEW(Watcher, 1);
    *watcher = (Watcher){.notify = notify,
                         .context = context,
                         .notices = inotify_init1(IN_NONBLOCK | IN_CLOEXEC),
                         .stop = eventfd(0, EFD_CLOEXEC)};
    watcher->is_running = watcher->notices >= 0 && watcher->stop >= 0 &&
                          pthread_create(&watcher->thread, NULL, listen_for_changes, watcher) == 0;
    return watcher;
}

void watcher_free(Watcher *watcher)
{
    if (watcher->is_running) {
        eventfd_write(watcher->stop, 1);
        pthread_join(watcher->thread, NULL);
    }
    close(watcher->notices);
    close(watcher->stop);
    free(watcher);
}

/* Each watch ends with its first notice, so one that is no longer wanted needs no removing. */
static bool watch(const Watcher *watcher, const char *path, int levels)
{
    const uint32_t changes =
        IN_MODIFY | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE | IN_DELETE_SELF | IN_MOVE_SELF;
    if (inotify_add_watch(watcher->notices, path, changes | IN_ONESHOT) < 0) {
        return false;
    }
    Paths inner = levels > 0 ? folder_list(path) : (Paths){0};
    for (int i = 0; i < inner.count; i++) {
        watch(watcher, inner.items[i], levels - 1);
    }
    paths_free(&inner);
    return true;
}

void watcher_arm(Watcher *watcher, const char *const *paths, int count)
{
    for (int i = 0; i < count; i++) {
        if (!watch(watcher, paths[i], LEVELS)) {
            char *folder = folder_above(paths[i]);
            watch(watcher, folder, 0);
            free(folder);
        }
    }
}

#else

Watcher *watcher_create(void (*notify)(void *context), void *context)
{
    (void)notify;
    (void)context;
    return NULL;
}

void watcher_free(Watcher *watcher)
{
    (void)watcher;
}

void watcher_arm(Watcher *watcher, const char *const *paths, int count)
{
    (void)watcher;
    (void)paths;
    (void)count;
}

#endif
