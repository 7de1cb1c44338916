/* Tells when files change, and takes no CPU until they do. The build takes one of src/base/watcher_*.c.
 * It works on Linux and Windows. Elsewhere, or if the system refuses, it never tells of anything. */
#ifndef UNDERFOOT_BASE_WATCHER_H
#define UNDERFOOT_BASE_WATCHER_H

#include "underfoot/base/file.h"

typedef struct Watcher Watcher;

/* `notify` is called on another thread, and maybe more often than anything has changed. */
Watcher *watcher_create(void (*notify)(void *context), void *context);

/* There is no call after it returns. */
void watcher_free(Watcher *watcher);

/* Asks to be told of the next change to any of the paths, or down to three levels within one. A path need not
 * exist yet. After each notice, arm it again first and then look at the files, so that nothing is missed. */
void watcher_arm(Watcher *watcher, const char *const *paths, int count);

#endif
