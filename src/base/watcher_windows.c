/* The system's thread pool does the waiting. */
#include "underfoot/base/watcher.h"

#include <windows.h>

typedef struct FolderWatch {
    HANDLE change;
    HANDLE wait;
} FolderWatch;

struct Watcher {
    void (*notify)(void *context);
    void *context;
    ARRAY(FolderWatch) watches;
};

Watcher *watcher_create(void (*notify)(void *context), void *context)
{
    Watcher *watcher = NEW(Watcher, 1);
    *watcher = (Watcher){.notify = notify, .context = context};
    return watcher;
}

static void disarm(Watcher *watcher)
{
    FOR_EACH (const FolderWatch, watch, &watcher->watches) {
        UnregisterWaitEx(watch->wait, INVALID_HANDLE_VALUE); /* waits for a call that has begun */
        FindCloseChangeNotification(watch->change);
    }
    watcher->watches.count = 0;
}

void watcher_free(Watcher *watcher)
{
    disarm(watcher);
    array_free(&watcher->watches);
    free(watcher);
}

static void CALLBACK pass_on(void *argument, BOOLEAN has_timed_out)
{
    (void)has_timed_out;
    const Watcher *watcher = argument;
    watcher->notify(watcher->context);
}

static bool watch_folder(Watcher *watcher, const char *folder, bool is_deep)
{
    const DWORD changes = FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME |
                          FILE_NOTIFY_CHANGE_SIZE | FILE_NOTIFY_CHANGE_LAST_WRITE;
    FolderWatch watch = {.change = FindFirstChangeNotificationA(folder, is_deep, changes)};
    if (watch.change == INVALID_HANDLE_VALUE) {
        return false;
    }
    if (!RegisterWaitForSingleObject(&watch.wait, watch.change, pass_on, watcher, INFINITE,
                                     WT_EXECUTEONLYONCE)) {
        FindCloseChangeNotification(watch.change);
        return false;
    }
    array_push(&watcher->watches, watch);
    return true;
}

void watcher_arm(Watcher *watcher, const char *const *paths, int count)
{
    disarm(watcher);
    for (int i = 0; i < count; i++) {
        if (!folder_exists(paths[i]) || !watch_folder(watcher, paths[i], true)) {
            char *folder = folder_above(paths[i]);
            watch_folder(watcher, folder, false);
            free(folder);
        }
    }
}
