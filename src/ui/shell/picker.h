/* The library's tile sets, and a preview of one of them. A zeroed Picker lists none. */
#ifndef UNDERFOOT_UI_SHELL_PICKER_H
#define UNDERFOOT_UI_SHELL_PICKER_H

#include "live_tileset.h"

typedef struct Picker {
    Paths paths;
    uint64_t stamp;
    int previewed; /* an index into the paths, or -1 */
    LiveTileset preview;
    Problems problems; /* of the previewed set */
} Picker;

/* Lists the sets afresh, with none previewed. */
void picker_list(Picker *picker, const Library *library);

/* -1 for a set from outside the library. */
int picker_index_of(const Picker *picker, const char *path);

/* Loads that set, unless it is already previewed. */
void picker_preview(Picker *picker, const Library *library, int index);

void picker_free(Picker *picker);

#endif
