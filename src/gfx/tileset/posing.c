#include "tileset/posing.h"

#include "draw/pixel.h"
#include "draw/warp.h"
#include "rig/posture.h"
#include "tileset/puppet.h"
#include "tileset/rigging.h"
#include "underfoot/base/hash.h"

enum {
    POSE_STEPS = 24, /* of a clip; one of them is STRIKE_IMPACT */
    CUTOUTS_MAX_CELLS = 600,
    CUTOUTS_LEAST_ROOM = 1 << 20, /* in pixels, since icons need some at any zoom */
    DRAINED_BRIGHTNESS = 150,     /* of FULL */
    PIECE_WORK = 250,
    PIECE_WORK_A_CELL = 15, /* of the whole footprint */
};

/* Where a weapon that lies from bottom-left to top-right is held. */
static const Vector USUAL_GRIP = {0.3, 0.72};

typedef struct Warps {
    Warp items[PIECES_MAX];
    int count;
    int drain;
    bool shows_breaks;
} Warps;

Pose pose_quantised(const Pose *pose)
{
    Pose rounded = pose != NULL ? *pose : (Pose){0};
    const int step = (int_clamp(rounded.progress, 0, FULL) * POSE_STEPS + FULL / 2) / FULL;
    rounded.progress = rounded.clip == CLIP_CARCASS ? FULL : step * FULL / POSE_STEPS;
    return rounded;
}

static uint64_t hash_name(uint64_t hash, const char *name)
{
    return name != NULL ? hash_text(hash, name) : hash + 1;
}

uint64_t pose_key(uint64_t hash, const Pose *pose)
{
    const Pose rounded = pose_quantised(pose);
    uint64_t key = hash_int(hash_int(hash, (int)rounded.clip), rounded.progress);
    key = hash_name(hash_name(hash_name(key, rounded.attack), rounded.attack_id), rounded.held);
    for (int i = 0; i < POSE_MAX_BROKEN; i++) {
        key = hash_name(key, rounded.broken[i]);
    }
    return key;
}

static const Sprite *find_frame_of_clip(const Sprites *sprites, const Sprite *sprite, const char *clip,
                                        int progress)
{
    char stem[SPRITE_NAME_SIZE];
    text_print(stem, sizeof stem, "%s-%s", sprite->name, clip);
    int count = 0;
    while (sprites_find_numbered(sprites, stem, count + 1) != NULL) {
        count++;
    }
    return count == 0 ? sprites_find(sprites, stem)
                      : sprites_find_numbered(sprites, stem, int_min(progress * count / FULL + 1, count));
}

/* The painted frame for that moment, or NULL. */
static const Sprite *find_frame(const Sprites *sprites, const Sprite *sprite, const Pose *pose)
{
    const ClipNames names = pose_clip_names(pose);
    const Sprite *frame = NULL;
    for (int i = 0; i < names.count && frame == NULL; i++) {
        frame = find_frame_of_clip(sprites, sprite, names.items[i], pose->progress);
    }
    return frame == NULL && pose->clip == CLIP_CARCASS
               ? find_frame_of_clip(sprites, sprite, clip_name(CLIP_DEATH), FULL)
               : frame;
}

static Warp warp_of(const Cutout *cutout, Affine to_room, int opacity)
{
    return (Warp){cutout->picture, affine_then(cutout->to_units, to_room), opacity};
}

/* An item, with its grip on the pivot of the piece that it stands in for. */
static Warp warp_of_held(Tileset *set, const Puppet *holder, const PlacedPiece *hand, SpriteChoice held)
{
    const Hold hold = hand->piece->holds;
    const int side = int_max(1, holder->room.height * hold.size / PERCENT);
    const Puppet item = puppet_fit(held, (Extent){side, side}, false, set->scaling);
    const Vector grip = item.rig->grip.is_given ? item.rig->grip.at : box_point(item.footprint, USUAL_GRIP);
    const double scale = holder->footprint.size.y * hold.size / PERCENT / item.footprint.size.y;
    const Affine in_hand =
        affine_between(grip, affine_then(affine_scale(scale, scale), affine_turn(hold.turn)), hand->pivot);
    return warp_of(puppet_cutout(&item, &item.rig->pieces.items[PIECE_BASE], &set->cutouts),
                   affine_then(affine_then(in_hand, hand->map), holder->to_room), hand->opacity);
}

static void lay_out(Warps *warps, Tileset *set, const Subject *subject, Extent room)
{
    const Pose pose = pose_quantised(subject->pose);
    SpriteChoice choice = tileset_choose(set, subject);
    const Sprite *frame = find_frame(&set->own, choice.sprite, &pose);
    frame = frame != NULL && rigging_read(&set->own, frame, &set->late) ? frame : NULL;
    if (frame != NULL) {
        choice = (SpriteChoice){.sprite = frame, .from = &set->own, .turns = choice.turns};
    }
    const Puppet puppet = puppet_fit(choice, room, subject->sides != 0, set->scaling);
    /* A frame is posed already. */
    const ClipSets no_clips = {0};
    const Skeleton skeleton = {puppet.rig, frame != NULL ? &no_clips : &set->clips, puppet.footprint,
                               subject->faces_west || puppet.rig->faces_west};
    Posture posture;
    posture_make(&posture, &skeleton, &pose);
    const SpriteChoice held = tileset_choose(set, &(Subject){.sprite = pose.held});
    FOR_EACH (const PlacedPiece, placed, &posture) {
        const Warp warp = placed->piece->holds.size > 0 && held.sprite != NULL
                              ? warp_of_held(set, &puppet, placed, held)
                              : warp_of(puppet_cutout(&puppet, placed->piece, &set->cutouts),
                                        affine_then(placed->map, puppet.to_room), placed->opacity);
        if (warp.source.pixels != NULL && warp.opacity > 0) {
            warps->items[warps->count++] = warp;
        }
    }
    warps->drain = posture.drain;
    warps->shows_breaks = rig_shows_breaks(puppet.rig, &pose);
}

static const Piece *piece_of_part(const Rig *rig, const char *part)
{
    const Piece *found = NULL;
    FOR_EACH (const Piece, piece, &rig->pieces) {
        if (text_same(piece->name, part)) {
            return piece;
        }
        const char *follows = piece->if_whole != NULL ? piece->if_whole : piece->if_broken;
        found = found == NULL && follows != NULL && text_same(follows, part) ? piece : found;
    }
    return found;
}

bool tileset_find_part(Tileset *set, const Subject *subject, Extent size, const char *part, Point *place)
{
    const SpriteChoice choice = tileset_choose(set, subject);
    if (choice.sprite == NULL) {
        return false;
    }
    const Puppet puppet = puppet_fit(choice, size, false, set->scaling);
    const Piece *piece = piece_of_part(puppet.rig, part);
    if (piece == NULL) {
        return false;
    }
    const Warp warp = warp_of(puppet_cutout(&puppet, piece, &set->cutouts), puppet.to_room, FULL);
    if (warp.source.pixels != NULL) {
        *place = rect_center(warp_bounds(&warp, (Rect){0, 0, size.width, size.height}));
    }
    return warp.source.pixels != NULL;
}

static void drain(Canvas *picture, int amount)
{
    FOR_EACH_PIXEL (pixel, picture) {
        if (*pixel != PIXEL_CLEAR) {
            const int grey =
                (pixel_get(*pixel, RED) + 2 * pixel_get(*pixel, GREEN) + pixel_get(*pixel, BLUE)) / 4;
            const Pixel drained = pixel_grey(grey * DRAINED_BRIGHTNESS / FULL, pixel_get(*pixel, ALPHA));
            *pixel = pixel_scale(*pixel, FULL - amount) + pixel_scale(drained, amount);
        }
    }
}

bool posing_prepare(Tileset *set, const Subject *subject, Extent room, Showing showing)
{
    const SpriteChoice choice = tileset_choose(set, subject);
    const uint64_t key = hash_u64(showing, (uintptr_t)choice.sprite);
    if (choice.sprite == NULL || choice.sprite->rig == NULL || cache_find(&set->debuts, key) != NULL) {
        return true;
    }
    const Puppet puppet = puppet_fit(choice, room, subject->sides != 0, set->scaling);
    const int cells = room.width * room.height / (set->cell.width * set->cell.height);
    FOR_EACH (const Piece, piece, &puppet.rig->pieces) {
        if (budget_is_spent(&set->budget)) {
            return false;
        }
        if (set->budget.is_limited && !puppet_has_cutout(&puppet, piece, &set->cutouts)) {
            puppet_cutout(&puppet, piece, &set->cutouts);
            budget_spend(&set->budget, PIECE_WORK + PIECE_WORK_A_CELL * cells);
        }
    }
    cache_add(&set->debuts, key, sizeof(bool));
    return true;
}

PosedPicture posing_draw(Tileset *set, const Subject *subject, Extent room, int margin)
{
    if (set->cutouts.pixels >
        (size_t)int_max(CUTOUTS_LEAST_ROOM, CUTOUTS_MAX_CELLS * set->cell.width * set->cell.height)) {
        cache_clear(&set->cutouts);
    }
    Warps warps = {0};
    lay_out(&warps, set, subject, room);
    const Rect inner = {0, 0, room.width, room.height};
    const Affine mirror = affine_then(affine_scale(-1, 1), affine_move((Vector){room.width, 0}));
    Rect bounds = inner;
    FOR_EACH (Warp, warp, &warps) {
        warp->map = subject->is_mirrored ? affine_then(warp->map, mirror) : warp->map;
        bounds = rect_union(bounds, warp_bounds(warp, rect_grow(inner, margin)));
    }
    PosedPicture posed = {
        canvas_new(bounds.width, bounds.height), {-bounds.x, -bounds.y}, warps.shows_breaks};
    FOR_EACH (Warp, warp, &warps) {
        warp->map = affine_then(warp->map, affine_move((Vector){-bounds.x, -bounds.y}));
        warp_draw(&posed.picture, warp);
    }
    if (warps.drain > 0) {
        drain(&posed.picture, warps.drain);
    }
    return posed;
}
