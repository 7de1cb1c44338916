/* Runs as files that go from one copy of the game to another. Such a file is an ordinary save. */
#ifndef UNDERFOOT_STORE_TRANSFER_H
#define UNDERFOOT_STORE_TRANSFER_H

#include "underfoot/store/autosave.h"

/* Writes a file that replaces none, numbering its name if need be. Returns its path, which the caller frees,
 * or NULL after adding a problem. */
char *transfer_write(const char *folder, const char *stem, const char *ending, Bytes bytes,
                     Problems *problems);

/* Writes the run as it stands, even if its own saving fails, and replaces no file.
 * Returns the path, which the caller frees, or NULL after adding a problem. */
char *transfer_export(Autosave *autosave, Game *game, const char *folder, Problems *problems);

/* By its name alone. */
bool transfer_is_run(const char *path);

/* Those in a folder, sorted. */
Paths transfer_list(const char *folder);

/* Adds a copy to the runs in progress, and replaces none. One file always makes the same run, so a second
 * import undoes neither moves nor a death.
 * Returns the name for autosave_resume, which the caller frees, or NULL after adding a problem. */
char *transfer_import(const char *data, const char *path, Problems *problems);

#endif
