#include "tileset/puppet.h"

#include "draw/pixel.h"
#include "svg/layers.h"
#include "tileset/rigging.h"
#include "underfoot/base/hash.h"

enum {
    /* Pieces are drawn twice as fine as they are shown, so that turning does not blur them. A picture larger
     * than this has lines thick enough to do without. */
    DOUBLED_MAX_PIXELS = 200 * 200,
    GLANCE_SIDE = 64,
};

/* Of its viewBox, on each side: how far past it the pieces of an SVG may reach. */
static const double OVERHANG = 0.5;

Puppet puppet_fit(SpriteChoice choice, Extent room, bool must_fill, Scaling scaling)
{
    const Sprite *sprite = choice.sprite;
    const Box whole_room = {{0, 0}, {room.width, room.height}};
    Puppet puppet = {choice,
                     must_fill,
                     scaling,
                     room,
                     choice.from->bare_rig,
                     whole_room,
                     affine_scale(1, 1),
                     room.width * room.height <= DOUBLED_MAX_PIXELS ? 2 : 1};
    if (sprite->rig != NULL) {
        puppet.rig = sprite->rig;
        puppet.footprint =
            sprite->rig->footprint.size.x > 0 ? sprite->rig->footprint : rigging_picture_box(sprite);
        const Vector size = puppet.footprint.size;
        const double scale = choice.turns % 2 == 0 ? fmin(room.width / size.x, room.height / size.y)
                                                   : fmin(room.height / size.x, room.width / size.y);
        const Vector middle = {0.5, 0.5};
        puppet.to_room =
            affine_between(box_point(puppet.footprint, middle),
                           affine_then(affine_scale(scale, scale), affine_turn(90 * choice.turns)),
                           box_point(whole_room, middle));
        puppet.density *= scale;
    }
    return puppet;
}

static Extent pixels_for(Vector size, double density)
{
    return (Extent){int_max(1, (int)lround(size.x * density)), int_max(1, (int)lround(size.y * density))};
}

static Affine map_onto(const Canvas *picture, Box box)
{
    return affine_then(affine_scale(box.size.x / picture->width, box.size.y / picture->height),
                       affine_move(box.corner));
}

static Cutout draw_whole(const Puppet *puppet, SpriteChoice choice, Box box, bool must_fill)
{
    const Extent size = pixels_for(box.size, puppet->density);
    Canvas picture = canvas_new(size.width, size.height);
    sprite_draw(choice, &picture, must_fill, puppet->scaling);
    return (Cutout){picture, map_onto(&picture, box)};
}

/* Found at a glance, so that only this much need be drawn finely. It has no size if the layer is blank. */
static Box find_layer(SvgLayer layer, Box picture)
{
    const Box reach = {box_point(picture, (Vector){-OVERHANG, -OVERHANG}),
                       vector_times(picture.size, 1 + 2 * OVERHANG)};
    const double density = GLANCE_SIDE / fmax(reach.size.x, reach.size.y);
    Canvas glance = svg_rasterise_layer(layer, reach.corner, density, pixels_for(reach.size, density));
    const Rect found = picture_ink(&glance, PIXEL_CLEAR, 0);
    const Rect ink = found.width > 0 ? rect_grow(found, 1) : found;
    canvas_free(&glance);
    return (Box){vector_add(reach.corner, vector_times((Vector){ink.x, ink.y}, 1 / density)),
                 vector_times((Vector){ink.width, ink.height}, 1 / density)};
}

static Cutout draw_layer(const Puppet *puppet, const Piece *piece)
{
    const char *ids[PIECES_MAX + 1] = {0};
    for (int i = 0; i < puppet->rig->pieces.count; i++) {
        ids[i] = puppet->rig->pieces.items[i].name;
    }
    const SvgLayer layer = {&puppet->choice.sprite->svg, ids, piece->name};
    const Box picture = svg_view_box(layer.svg);
    const Box found = find_layer(layer, picture);
    if (found.size.x == 0) {
        return (Cutout){0};
    }
    const double density = fmin(puppet->density, layer.svg->most_side / fmax(picture.size.x, picture.size.y));
    /* On the room's own grid, so that a piece at rest is as crisp as a still picture. */
    const Vector origin = affine_apply(affine_inverse(puppet->to_room), (Vector){0, 0});
    const Vector corner = {origin.x + floor((found.corner.x - origin.x) * density) / density,
                           origin.y + floor((found.corner.y - origin.y) * density) / density};
    return (Cutout){svg_rasterise_layer(layer, corner, density, pixels_for(found.size, density)),
                    affine_then(affine_scale(1 / density, 1 / density), affine_move(corner))};
}

/* Its picture is the caller's to free, and is not yet trimmed. */
static Cutout draw_piece(const Puppet *puppet, const Piece *piece)
{
    const Sprite *sprite = puppet->choice.sprite;
    const bool is_base = piece == &puppet->rig->pieces.items[PIECE_BASE];
    if (sprite->rig == NULL) {
        return is_base ? draw_whole(puppet, puppet->choice, puppet->footprint, puppet->must_fill)
                       : (Cutout){0};
    }
    const Sprite *file =
        is_base && !sprite_is_svg(sprite) ? sprite : rigging_piece_file(puppet->choice.from, sprite, piece);
    if (file != NULL) {
        return draw_whole(puppet, (SpriteChoice){.sprite = file}, rigging_picture_box(sprite), true);
    }
    return sprite_is_svg(sprite) ? draw_layer(puppet, piece) : (Cutout){0};
}

static Cutout trim(const Cutout *whole, Cache *cache)
{
    const Rect ink = picture_ink(&whole->picture, PIXEL_CLEAR, 0);
    if (ink.width == 0) {
        return (Cutout){0};
    }
    const Rect kept = rect_grow(ink, 1);
    Cutout cutout = {cache_canvas(cache, (Extent){kept.width, kept.height}),
                     affine_then(affine_move((Vector){kept.x, kept.y}), whole->to_units)};
    canvas_copy(&cutout.picture, (Point){-kept.x, -kept.y}, &whole->picture);
    return cutout;
}

static uint64_t cutout_key(const Puppet *puppet, const Piece *piece)
{
    uint64_t key = hash_u64(hash_u64(0, (uintptr_t)puppet->choice.sprite), (uintptr_t)piece);
    key = hash_int(hash_int(key, puppet->room.width), puppet->room.height);
    return hash_int(key, 2 * puppet->choice.turns + puppet->must_fill);
}

bool puppet_has_cutout(const Puppet *puppet, const Piece *piece, const Cache *cache)
{
    return cache_find(cache, cutout_key(puppet, piece)) != NULL;
}

const Cutout *puppet_cutout(const Puppet *puppet, const Piece *piece, Cache *cache)
{
    const uint64_t key = cutout_key(puppet, piece);
    Cutout *cutout = cache_find(cache, key);
    if (cutout == NULL) {
        Cutout whole = draw_piece(puppet, piece);
        cutout = cache_add(cache, key, sizeof *cutout);
        *cutout = trim(&whole, cache);
        canvas_free(&whole.picture);
    }
    return cutout;
}
