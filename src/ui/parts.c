#include "parts.h"

#include <limits.h>

static bool is_whole_with(const CreatureView *giant, const PartDef *part, unsigned trait)
{
    return part != NULL && (part->traits & trait) != 0 && !view_part_is_broken(giant, part);
}

bool part_is_high(const CreatureView *giant, const PartDef *part)
{
    return is_whole_with(giant, part, PART_HIGH) && !giant->is_toppled;
}

bool part_is_head(const PartDef *part)
{
    return part != NULL && (part->traits & PART_HEAD) != 0;
}

bool part_is_handhold(const CreatureView *giant, const PartDef *part)
{
    return is_whole_with(giant, part, PART_HANDHOLD);
}

static bool is_icy(const CreatureView *giant, const PartDef *part)
{
    return is_whole_with(giant, part, PART_ICY);
}

bool has_icy_part(const CreatureView *giant)
{
    for (int i = 0; i < named_part_count(giant); i++) {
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
