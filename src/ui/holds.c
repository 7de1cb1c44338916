#include "holds.h"

#include <limits.h>

static bool is_icy(const CreatureView *giant, const PartDef *part)
{
    return part != NULL && (part->traits & PART_ICY) != 0 && !view_part_is_broken(giant, part);
}

bool has_icy_part(const CreatureView *giant)
{
    for (int i = 0; giant->wounds != NULL && i < giant->def->named_parts; i++) {
        if (is_icy(giant, &giant->def->parts.items[i])) {
            return true;
        }
    }
    return false;
}

Point nearest_hold(const CreatureView *giant, Point from)
{
    const Cells cells = body_cells(&giant->body);
    Point nearest = from;
    int least = INT_MAX;
    FOR_EACH (const Point, cell, &cells) {
        if (point_distance_squared(*cell, from) < least && !is_icy(giant, view_part_at(giant, *cell))) {
            least = point_distance_squared(*cell, from);
            nearest = *cell;
        }
    }
    return nearest;
}
