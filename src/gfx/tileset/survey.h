/* What each image of a pack is good for. */
#ifndef UNDERFOOT_GFX_TILESET_SURVEY_H
#define UNDERFOOT_GFX_TILESET_SURVEY_H

#include "underfoot/base/file.h"

enum {
    SURVEY_MAX_FILES = 20000,
    SURVEY_MAX_MEGAPIXELS = 256,
};

/* The sheets come from the most promising to the least. */
typedef enum ImageUse {
    IMAGE_SPRITE_GRID, /* pictures on a background, in a grid */
    IMAGE_SOLID_GRID,  /* ground and walls, or a screenshot */
    IMAGE_PACKED,      /* pictures on a background, in no grid */
    IMAGE_PAINTING,    /* large and solid, with no grid */
    IMAGE_LOOSE,       /* one picture */
    IMAGE_GLYPHS,
    IMAGE_FONT,
    IMAGE_USELESS,
    IMAGE_USES,
} ImageUse;

typedef struct SurveyedImage {
    const char *path;
    ImageUse use;
    int pixels;
} SurveyedImage;

typedef struct Survey {
    ARRAY(SurveyedImage) images; /* by use; the larger sheets first, and the rest by path */
    int counts[IMAGE_USES];
} Survey;

/* Borrows the paths. Fails, naming `root`, only if they are past a limit. Release `images` either way. */
bool survey_images(Survey *survey, const char *root, const Paths *paths, Problems *problems);

#endif
