#include "shell/picker.h"

#include <string.h>

void picker_list(Picker *picker, const Library *library)
{
    picker_free(picker);
    picker->stamp = library_stamp(library);
    picker->paths = library_list(library);
}

int picker_index_of(const Picker *picker, const char *path)
{
    int index = picker->paths.count - 1;
    while (index >= 0 && strcmp(picker->paths.items[index], path) != 0) {
        index--;
    }
    return index;
}

void picker_preview(Picker *picker, const Library *library, int index)
{
    if (index != picker->previewed) {
        picker->previewed = index;
        problems_free(&picker->problems);
        live_tileset_free(&picker->preview);
        live_tileset_load(&picker->preview, library, picker->paths.items[index], &picker->problems);
    }
}

void picker_free(Picker *picker)
{
    paths_free(&picker->paths);
    live_tileset_free(&picker->preview);
    problems_free(&picker->problems);
    *picker = (Picker){.previewed = -1};
}
