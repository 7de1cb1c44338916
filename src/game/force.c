#include "underfoot/game/force.h"

enum {
    OPENING_FACTOR = 2,
    /* A vine is mostly leaf, so pruning alone is a slow way to kill. */
    VINE_DAMAGE = 1,
};

int damage_to_monster(Exposure exposure, int damage, int opening)
{
    if (exposure.is_vine) {
        return int_min(damage, VINE_DAMAGE);
    }
    return int_max(0, (exposure.is_stunned ? damage * OPENING_FACTOR + opening : damage) - exposure.armor);
}

int damage_to_hero(const Perks *perks, int damage)
{
    return int_min(damage, int_max(1, damage - perks->armor));
}

int warning_of(const Perks *perks, const CreatureDef *attacker)
{
    return creature_is_large(attacker) ? perks->warning : 0;
}

bool hero_flounders(const TerrainMap *map, const Perks *perks, Mover mover, Shape shape, Point at)
{
    return perks->fins == 0 && terrain_swamps(map, mover, shape, at);
}

int damage_for_size(const CreatureDef *def, Size size, int base)
{
    return base == 0 ? 0
                     : int_max(1, base + DAMAGE_PER_SIZE * (size_stature(size) - size_stature(def->size)));
}

int blow_force(const CreatureDef *def, Size size)
{
    return def->knockback + int_max(0, size_stature(size) - size_stature(def->size));
}

int gear_force(const Perks *perks, bool is_unhurt, bool is_stunned)
{
    return is_unhurt || is_stunned ? perks->knockback : 0;
}

int knockback_cells(Size size, int force)
{
    return int_max(0, force - int_max(0, size_stature(size) - 1));
}

Direction push_direction(const Body *from, const Body *to)
{
    const Body first = body_core(*from);
    const Body second = body_core(*to);
    const Span span = body_span(&first, &second);
    Point delta = point_sub(span.to, span.from);
    if (abs(delta.x) > 2 * abs(delta.y)) {
        delta.y = 0;
    } else if (abs(delta.y) > 2 * abs(delta.x)) {
        delta.x = 0;
    }
    return direction_toward((Point){0, 0}, delta);
}
