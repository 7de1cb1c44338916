#include "rig/posture.h"

#include "underfoot/gfx/canvas.h"

static const Vector BETWEEN_THE_FEET = {0.5, 0.92};
static const double WIDE_RATIO = 1.3;
static const Keyframe AT_REST = {0};

/* Somewhere between two keyframes. */
typedef struct Moment {
    const Keyframe *from;
    const Keyframe *to;
    double blend;
} Moment;

ClipNames pose_clip_names(const Pose *pose)
{
    ClipNames names = {0};
    const char *const attacks[] = {pose->attack_id, pose->attack};
    for (int i = 0; i < COUNT_OF(attacks) && clip_is_attack(pose->clip); i++) {
        if (attacks[i] != NULL && attacks[i][0] != '\0') {
            text_print(names.items[names.count++], sizeof names.items[0], "%s-%s", clip_name(pose->clip),
                       attacks[i]);
        }
    }
    text_print(names.items[names.count++], sizeof names.items[0], "%s", clip_name(pose->clip));
    return names;
}

static const Animation *find_in_rig(const Skeleton *skeleton, const char *name)
{
    const Animation *found = animations_find(&skeleton->rig->clips, name);
    FOR_EACH (const Animations, borrowed, &skeleton->rig->borrows) {
        found = found != NULL ? found : animations_find(borrowed, name);
    }
    return found;
}

/* A long body cannot fall as an upright one does. */
static const Animation *find_for_still(const Skeleton *skeleton, const char *name)
{
    const Vector size = skeleton->footprint.size;
    const Animations wide = clip_sets_find(skeleton->shared, "wide");
    const Animations still = clip_sets_find(skeleton->shared, "still");
    const Animation *found = size.x > WIDE_RATIO * size.y ? animations_find(&wide, name) : NULL;
    return found != NULL ? found : animations_find(&still, name);
}

static const Animation *find_animation(const Skeleton *skeleton, Pose pose, Clip clip)
{
    pose.clip = clip;
    const ClipNames names = pose_clip_names(&pose);
    const Animation *found = NULL;
    for (int i = 0; i < names.count && found == NULL; i++) {
        found = find_in_rig(skeleton, names.items[i]);
    }
    for (int i = 0; i < names.count && found == NULL; i++) {
        found = find_for_still(skeleton, names.items[i]);
    }
    return found;
}

static const Keyframe *last_key(const Animation *animation)
{
    return animation != NULL ? &animation->keys.items[animation->keys.count - 1] : &AT_REST;
}

/* What a clip comes to, if it has no keyframe at its very end. */
static const Keyframe *implied_end(const Animation *animation, Clip clip)
{
    const bool loops = clip == CLIP_REST || clip == CLIP_SLEEP || clip == CLIP_STAGGER || clip == CLIP_RIDDEN;
    if (clip == CLIP_WINDUP || clip == CLIP_TOPPLED || clip == CLIP_DEATH) {
        return last_key(animation);
    }
    return loops && animation->keys.items[0].at == 0 ? &animation->keys.items[0] : &AT_REST;
}

static double eased(Ease ease, double share)
{
    switch (ease) {
    case EASE_BOTH:
        return share * share * (3 - 2 * share);
    case EASE_IN:
        return share * share;
    case EASE_OUT:
        return share * (2 - share);
    case EASE_NONE:
        break;
    }
    return share;
}

static Moment find_moment(const Skeleton *skeleton, const Pose *pose)
{
    const Animation *animation = find_animation(skeleton, *pose, pose->clip);
    if (pose->clip == CLIP_CARCASS) {
        const Keyframe *end =
            last_key(animation != NULL ? animation : find_animation(skeleton, *pose, CLIP_DEATH));
        return (Moment){end, end, 0};
    }
    if (animation == NULL) {
        return (Moment){&AT_REST, &AT_REST, 0};
    }
    const double now = (double)pose->progress * PERCENT / FULL;
    const Keyframe *from =
        pose->clip == CLIP_STRIKE ? last_key(find_animation(skeleton, *pose, CLIP_WINDUP)) : &AT_REST;
    int start = 0;
    for (int i = 0; i < animation->keys.count; i++) {
        const Keyframe *key = &animation->keys.items[i];
        if (key->at > now) {
            return (Moment){from, key, eased(key->ease, (now - start) / (key->at - start))};
        }
        from = key;
        start = key->at;
    }
    const double share = start == PERCENT ? 0 : (now - start) / (PERCENT - start);
    return (Moment){from, implied_end(animation, pose->clip), eased(EASE_BOTH, share)};
}

static double blend(const Moment *moment, double from, double to)
{
    return from + (to - from) * moment->blend;
}

/* Adds the shift of one piece, about its pivot, to what is already done to something that hangs from it. */
static void add_shift(PlacedPiece *placed, const Skeleton *skeleton, const Moment *moment, const char *piece,
                      Vector pivot)
{
    const Shift from = keyframe_shift(moment->from, piece);
    const Shift to = keyframe_shift(moment->to, piece);
    const double forward = skeleton->faces_west ? -1 : 1;
    const Vector move = {forward * blend(moment, from.move.x, to.move.x),
                         blend(moment, from.move.y, to.move.y)};
    const Affine scale = affine_scale(blend(moment, from.scale.x, to.scale.x) / PERCENT,
                                      blend(moment, from.scale.y, to.scale.y) / PERCENT);
    const Affine bend = affine_then(scale, affine_turn(forward * blend(moment, from.turn, to.turn)));
    const Vector moved = vector_add(pivot, vector_times(move, skeleton->footprint.size.y / PERCENT));
    placed->map = affine_then(placed->map, affine_between(pivot, bend, moved));
    placed->opacity = (int)lround(placed->opacity * (1 - blend(moment, from.fade, to.fade) / PERCENT));
}

/* One that has none of its own takes its parent's. NULL stands for the whole body. */
static Vector pivot_of(const Skeleton *skeleton, const Piece *piece)
{
    while (piece != NULL && !piece->pivot.is_given) {
        piece = piece->parent;
    }
    const Spot pivot = piece != NULL ? piece->pivot : skeleton->rig->pivot;
    return pivot.is_given ? pivot.at : box_point(skeleton->footprint, BETWEEN_THE_FEET);
}

static PlacedPiece place(const Skeleton *skeleton, const Moment *moment, const Piece *piece)
{
    PlacedPiece placed = {piece, pivot_of(skeleton, piece), affine_scale(1, 1), FULL};
    bool is_grounded = false;
    for (const Piece *link = piece; link != NULL; link = link->parent) {
        add_shift(&placed, skeleton, moment, link->name, pivot_of(skeleton, link));
        is_grounded = is_grounded || link->grounded;
    }
    if (!is_grounded) {
        add_shift(&placed, skeleton, moment, WHOLE_BODY, pivot_of(skeleton, NULL));
    }
    return placed;
}

static bool is_named(PieceNames names, const char *name)
{
    for (int i = 0; i < names.count && name != NULL; i++) {
        if (names.items[i] != NULL && text_same(names.items[i], name)) {
            return true;
        }
    }
    return false;
}

static bool suits_breaks(const Piece *piece, PieceNames broken)
{
    return !is_named(broken, piece->if_whole) &&
           (piece->if_broken == NULL || is_named(broken, piece->if_broken));
}

/* A piece is hidden with its parent. */
static bool shows(const Piece *piece, const Keyframe *key, const Pose *pose)
{
    const PieceNames broken = {pose->broken, POSE_MAX_BROKEN};
    bool is_called_for = false;
    for (const Piece *link = piece; link != NULL; link = link->parent) {
        const bool is_shown = is_named(key->show, link->name);
        const bool is_hidden = (link->hidden && !is_shown) || is_named(key->hide, link->name);
        if (is_hidden || !suits_breaks(link, broken)) {
            return false;
        }
        is_called_for = is_called_for || is_shown;
    }
    return is_called_for || !is_named(key->hide, WHOLE_BODY);
}

static int compare_depths(const void *a, const void *b)
{
    return ((const PlacedPiece *)a)->piece->depth - ((const PlacedPiece *)b)->piece->depth;
}

void posture_make(Posture *posture, const Skeleton *skeleton, const Pose *pose)
{
    const Moment moment = find_moment(skeleton, pose);
    posture->count = 0;
    posture->drain = (int)lround(blend(&moment, moment.from->drain, moment.to->drain) * FULL / PERCENT);
    FOR_EACH (const Piece, piece, &skeleton->rig->pieces) {
        if (shows(piece, moment.blend < 0.5 ? moment.from : moment.to, pose)) {
            posture->items[posture->count++] = place(skeleton, &moment, piece);
        }
    }
    array_sort(posture, compare_depths);
}

bool rig_shows_breaks(const Rig *rig, const Pose *pose)
{
    for (int i = 0; i < POSE_MAX_BROKEN; i++) {
        bool is_shown = pose->broken[i] == NULL;
        FOR_EACH (const Piece, piece, &rig->pieces) {
            const char *const parts[] = {piece->if_whole, piece->if_broken};
            is_shown = is_shown || is_named((PieceNames){parts, COUNT_OF(parts)}, pose->broken[i]);
        }
        if (!is_shown) {
            return false;
        }
    }
    return true;
}
