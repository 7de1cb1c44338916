/* Where the assets and the user's files are. */
#ifndef UNDERFOOT_APP_FOLDERS_H
#define UNDERFOOT_APP_FOLDERS_H

#include "flags.h"

typedef struct Folders {
    char *assets;
    char *content;
    char *shipped_tilesets;

    /* All NULL where nothing is to be stored. */
    char *data;
    char *user_tilesets;
    char *settings;
    char *exports;
} Folders;

/* Only with `may_store` is the system's preference folder used, since asking for it creates it. */
bool folders_find(Folders *folders, const Flags *flags, bool may_store, Problems *problems);
void folders_free(Folders *folders);

#endif
