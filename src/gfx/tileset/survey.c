#include "tileset/survey.h"

#include "image/format.h"
#include "sheet/atlas.h"
#include "sheet/sheet.h"

enum {
    LOOSE_MAX_SIDE = 512,
    SURELY_LOOSE_SIDE = 64, /* too small for a sheet */
    LEAST_CELLS = 12,       /* a picture may seem to have a grid of fewer */
};

/* From the header alone. An image that may be a sheet is left as a painting. */
static SurveyedImage glance(const char *path)
{
    SurveyedImage image = {path, IMAGE_USELESS, 0};
    Bytes bytes;
    if (!format_read(path, &bytes, NULL)) {
        return image;
    }
    if (format_of(bytes) == FORMAT_FONT) {
        image.use = IMAGE_FONT;
    } else if (format_of(bytes) != FORMAT_SVG && format_check(path, bytes, NULL)) {
        const Extent size = format_size(bytes);
        image.use = int_max(size.width, size.height) <= SURELY_LOOSE_SIDE ? IMAGE_LOOSE : IMAGE_PAINTING;
        image.pixels = size.width * size.height;
    }
    free(bytes.data);
    return image;
}

static ImageUse use_of_atlas(const Atlas *atlas)
{
    const bool is_solid =
        picture_is_opaque(&atlas->picture) ||
        (atlas->background.kind != BACKGROUND_ALPHA && atlas->background.kind != BACKGROUND_MAGENTA);
    if (atlas->grid.columns * atlas->grid.rows >= LEAST_CELLS) {
        return is_solid ? IMAGE_SOLID_GRID : IMAGE_SPRITE_GRID;
    }
    if (int_max(atlas->picture.width, atlas->picture.height) <= LOOSE_MAX_SIDE) {
        return IMAGE_LOOSE;
    }
    return is_solid ? IMAGE_PAINTING : IMAGE_PACKED;
}

static ImageUse examine(const char *path)
{
    Sheet sheet;
    if (sheet_load(&sheet, path, &(Options){0}, NULL)) {
        sheet_free(&sheet);
        return IMAGE_GLYPHS;
    }
    Atlas atlas;
    const ImageUse use =
        atlas_load(&atlas, path, &(AtlasOptions){0}, NULL) ? use_of_atlas(&atlas) : IMAGE_USELESS;
    atlas_free(&atlas);
    return use;
}

static int compare_images(const void *a, const void *b)
{
    const SurveyedImage *first = a;
    const SurveyedImage *second = b;
    const int by_use = int_compare((int)first->use, (int)second->use);
    const int by_size = first->use < IMAGE_LOOSE ? int_compare(second->pixels, first->pixels) : 0;
    if (by_use != 0 || by_size != 0) {
        return by_use != 0 ? by_use : by_size;
    }
    return strcmp(first->path, second->path);
}

bool survey_images(Survey *survey, const char *root, const Paths *paths, Problems *problems)
{
    *survey = (Survey){0};
    if (paths->count > SURVEY_MAX_FILES) {
        problems_add(problems, root, 0, "it holds more than the limit of %d images; use one of its folders",
                     SURVEY_MAX_FILES);
        return false;
    }
    int64_t pixels = 0;
    FOR_EACH (char *const, path, paths) {
        const SurveyedImage image = glance(*path);
        array_push(&survey->images, image);
        pixels += image.pixels;
        if (pixels > (int64_t)SURVEY_MAX_MEGAPIXELS << 20) {
            problems_add(problems, root, 0,
                         "its images come to more than the limit of %d megapixels; use one of its folders",
                         SURVEY_MAX_MEGAPIXELS);
            return false;
        }
    }
    FOR_EACH (SurveyedImage, image, &survey->images) {
        image->use = image->use == IMAGE_PAINTING ? examine(image->path) : image->use;
        survey->counts[image->use]++;
    }
    array_sort(&survey->images, compare_images);
    return true;
}
