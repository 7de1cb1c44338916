#include "rules/resize.h"

#include "rules/ground.h"
#include "rules/marks.h"
#include "rules/move.h"
#include "rules/report.h"

#include <limits.h>

Size size_grown(const Game *game, Entity entity, int steps)
{
    const Size own = def_of(game, entity)->size;
    const int growth = size_stature(body_of(game, entity).size) + steps - size_stature(own);
    if (growth == 0) {
        return own;
    }
    const int width = own.shape.width - own.tiny + growth;
    const int height = own.shape.height - own.tiny + growth;
    return (Size){shape_rectangle(int_clamp(width, 1, SHAPE_MAX_SIDE), int_clamp(height, 1, SHAPE_MAX_SIDE)),
                  int_max(width, height) < 1};
}

/* Whether a core there would share a cell with its old self, and with no one else. */
static bool grows_from_itself(const Game *game, const Mould *mould, Point at)
{
    bool overlaps = false;
    for (ShapeWalk walk = shape_walk(mould->size.shape, at); shape_next(&walk);) {
        const Entity occupant = occupant_at(game, walk.cell);
        if (occupant != NO_ENTITY && occupant != mould->self) {
            return false;
        }
        overlaps |= occupant == mould->self;
    }
    return overlaps;
}

/* Makes room by breaking as few cells as will do. */
static bool burst_walls(Game *game, const Mould *mould, Rect old, Point *at)
{
    int fewest = INT_MAX;
    FOR_EACH_CELL (place, rect_grow(old, SHAPE_MAX_SIDE - 1)) {
        const int count = grows_from_itself(game, mould, place) ? cells_to_smash(game, mould, place) : -1;
        if (count > 0 && count < fewest) {
            fewest = count;
            *at = place;
        }
    }
    if (fewest != INT_MAX) {
        smash(game, mould, *at);
    }
    return fewest != INT_MAX;
}

static void tell_of_size(Game *game, Entity entity, Size from, Size to)
{
    const bool grows = size_stature(to) > size_stature(from);
    const char *verb =
        grows ? verb_for(game, entity, "grow", "grows") : verb_for(game, entity, "shrink", "shrinks");
    const Name name = name_of(game, entity);
    if (size_equal(to, def_of(game, entity)->size)) {
        tell_seen(game, entity, TONE_PLAIN, "%s %s back.", name.text, verb);
    } else if (to.tiny) {
        tell_seen(game, entity, TONE_PLAIN, "%s %s, small enough for a crack.", name.text, verb);
    } else {
        tell_seen(game, entity, TONE_PLAIN, "%s %s to %dx%d.", name.text, verb, to.shape.width,
                  to.shape.height);
    }
}

bool resize(Game *game, Entity entity, Size size, int turns, bool forceful)
{
    const Body body = body_of(game, entity);
    const Name name = name_of(game, entity);
    if ((ecs_mask(game->world, entity) & WITH(Limbs, Carcass)) != 0) {
        return refuse(game, "%s cannot change size.", name.text);
    }
    if (size_equal(size, body.size)) {
        return refuse(game, "%s %s that size already.", name.text, verb_for(game, entity, "are", "is"));
    }
    const Mould mould = {entity, mover_at_size(game, entity, size), size};
    const Rect old = shape_bounds(body.size.shape, body.at);
    Point at = body.at;
    if (!find_room(game, &mould, old, &at) && !(forceful && burst_walls(game, &mould, old, &at))) {
        return refuse(game, "There is no room for %s to be %dx%d here.", name.text, size.shape.width,
                      size.shape.height);
    }
    tell_of_size(game, entity, body.size, size);
    if (size_equal(size, def_of(game, entity)->size)) {
        ecs_defer_remove(game->world, entity, Resized);
    } else {
        ecs_defer_set(game->world, entity, Resized, deadline(game, turns));
    }
    body_place(game, entity, at, size);
    if (entity == game->hero) {
        stretch_wind_ups(game);
    }
    return true;
}

bool revert_size(Game *game, Entity entity)
{
    return resize(game, entity, def_of(game, entity)->size, 0, false);
}
