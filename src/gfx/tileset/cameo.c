#include "tileset/cameo.h"

#include <math.h>

#include "draw/pixel.h"
#include "tileset/puppet.h"

enum {
    STAGE_MAX_SCALE = 4, /* a footprint may be far larger than its picture */
    FADE_SHARPNESS = 4,
};

bool cameo_is_shown(Tileset *set, const Subject *subject)
{
    const Sprite *sprite = subject->is_cameo ? tileset_choose(set, subject).sprite : NULL;
    return sprite != NULL && sprite->rig != NULL && sprite->rig->cameo.size.x > 0;
}

Extent cameo_stage(Tileset *set, const Subject *subject, Extent room)
{
    const Puppet puppet = puppet_fit(tileset_choose(set, subject), room, false, set->scaling);
    const Vector face = puppet.rig->cameo.size;
    const Vector body = vector_times(puppet.footprint.size, fmin(room.width / face.x, room.height / face.y));
    return (Extent){(int)fmin(ceil(body.x), STAGE_MAX_SCALE * room.width),
                    (int)fmin(ceil(body.y), STAGE_MAX_SCALE * room.height)};
}

/* To a rounded square, so that the body does not end in a straight cut. */
static void fade_edges(Canvas *picture)
{
    const Rect all = {0, 0, picture->width, picture->height};
    FOR_EACH_CELL (at, all) {
        const double across = fabs((2.0 * at.x + 1) / all.width - 1);
        const double down = fabs((2.0 * at.y + 1) / all.height - 1);
        const double inside = 1 - across * across * across - down * down * down;
        Pixel *pixel = canvas_at(picture, at.x, at.y);
        *pixel = pixel_scale(*pixel, int_clamp((int)(inside * FADE_SHARPNESS * FULL), 0, FULL));
    }
}

void cameo_draw(Tileset *set, const Subject *subject, Canvas *picture)
{
    const Extent stage = cameo_stage(set, subject, picture_size(picture));
    const Puppet puppet = puppet_fit(tileset_choose(set, subject), stage, false, set->scaling);
    const Vector middle = affine_apply(puppet.to_room, box_point(puppet.rig->cameo, (Vector){0.5, 0.5}));
    const double x = subject->is_mirrored ? stage.width - middle.x : middle.x;
    PosedPicture posed = posing_draw(set, subject, stage, picture->width);
    const Point at = {picture->width / 2 - posed.corner.x - (int)lround(x),
                      picture->height / 2 - posed.corner.y - (int)lround(middle.y)};
    canvas_copy(picture, at, &posed.picture);
    canvas_free(&posed.picture);
    fade_edges(picture);
}
