/* What the tests of tile sets share: an empty folder, and a small sheet made from a shipped one. */
#ifndef UNDERFOOT_TESTS_GFX_STUDIO_H
#define UNDERFOOT_TESTS_GFX_STUDIO_H

#include "draw/pixel.h"
#include "support/test.h"
#include "underfoot/base/arena.h"
#include "underfoot/gfx/authoring.h"

#define SHIPPED ASSETS_DIR "/tilesets"

enum {
    CELL_WIDTH = 12,
    CELL_HEIGHT = 16,
};

typedef struct Studio {
    char *folder;
    Canvas sheet; /* CP437 by rows, in white with hard edges on clear */
    Problems problems;
    Tileset *set;
    Arena arena;
} Studio;

/* A test whose body has a `studio` of its own. */
#define STUDIO_TEST(name)                    \
    static void name##_body(Studio *studio); \
    TEST(name)                               \
    {                                        \
        Studio studio = studio_open(#name);  \
        name##_body(&studio);                \
        studio_close(&studio);               \
    }                                        \
    static void name##_body(Studio *studio)

Studio studio_open(const char *name);
void studio_close(Studio *studio);

/* Names are relative to the studio's folder. The folders on the way are made. */
const char *studio_path(Studio *studio, const char *name);
void studio_write(Studio *studio, const char *name, const char *text);
void studio_save(Studio *studio, const char *name, const Canvas *picture);
void studio_save_flat(Studio *studio, const char *name, Extent size, Color color);

/* A clear canvas that lasts as long as the studio. */
Canvas studio_canvas(Studio *studio, int width, int height);

/* Into `set`. */
void studio_load(Studio *studio, const char *name);
void studio_assert_refused(Studio *studio, const char *name, const char *cause);

/* Also checks that the atlas shows the studio's sheet, within `tolerance`, for all of printable ASCII. */
void studio_assert_reads(Studio *studio, const char *name, const char *layout, const char *background,
                         int tolerance);

void assert_pictures_near(const Canvas *a, const Canvas *b, int tolerance);

#endif
