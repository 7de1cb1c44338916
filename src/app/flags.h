/* The command line. */
#ifndef UNDERFOOT_APP_FLAGS_H
#define UNDERFOOT_APP_FLAGS_H

#include "underfoot/content/mod.h"
#include "underfoot/gfx/canvas.h"

/* Each text is NULL where its flag was not given. */
typedef struct Flags {
    const char *help;
    const char *version;
    const char *seed_text;
    const char *hero;
    const char *rung_text;
    const char *scenario;
    const char *replay;
    const char *open;
    const char *mod; /* the last of them */
    const char *tileset;
    const char *assets;
    const char *data;
    const char *size_text;
    const char *screenshot;
    const char *inspect_tileset;
    const char *atlas;
    const char *export_template;
    const char *poses;
    const char *clip;

    const char *mods[MODS_MAX];
    int mod_count;
    uint64_t seed;
    int rung;
    Extent size;
} Flags;

/* Takes "--flag value" and "--flag=value". Returns false after adding a problem. */
bool flags_parse(Flags *flags, int count, char **arguments, Problems *problems);

void flags_print_help(FILE *stream);

#endif
