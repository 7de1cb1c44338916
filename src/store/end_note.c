#include "end_note.h"

#include "score_file.h"

#include "underfoot/base/file.h"
#include "underfoot/base/platform.h"

#include <errno.h>
#include <string.h>

bool end_note_hold(EndNote *note)
{
    if (note->file == NULL) {
        note->file = fopen(note->path, "ab");
    }
    return note->file != NULL || (errno != EACCES && errno != EPERM && errno != EROFS);
}

void end_note_release(EndNote *note)
{
    if (note->file != NULL) {
        fclose(note->file);
    }
    note->file = NULL;
}

void end_note_write(const EndNote *note, Ending ending)
{
    if (note->file != NULL && fputs(ENDING_NAMES[ending], note->file) >= 0 && fflush(note->file) == 0) {
        platform_sync(note->file);
    }
}

bool end_note_says(const EndNote *note, Ending ending)
{
    Bytes bytes = {0};
    const bool says = file_exists(note->path) && file_read(note->path, 1, &bytes, NULL) &&
                      strstr((const char *)bytes.data, ENDING_NAMES[ending]) != NULL;
    free(bytes.data);
    return says;
}
