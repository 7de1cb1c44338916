/* UTF-8 paths as text. The caller frees each `char *` that is returned. */
#ifndef UNDERFOOT_BASE_PATH_H
#define UNDERFOOT_BASE_PATH_H

#include <stdbool.h>

char *path_join(const char *folder, const char *name);

/* The part after the last separator. Points into `path`. */
const char *path_name(const char *path);

/* The part up to the last separator, and that too. Empty if there is none. */
char *path_folder(const char *path);

/* A copy without the separators that a shell's completion leaves after a folder. */
char *path_trim(const char *path);

/* For folder_find_files. */
bool path_is_yaml(const char *path);
bool path_is_any(const char *path);

/* `name` in the folder of the running program, wherever that was started from. */
char *path_beside_program(const char *name);

#endif
