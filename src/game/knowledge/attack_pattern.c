#include "underfoot/game/attack_pattern.h"

#include "rules/aim.h"
#include "rules/placement.h"

#include "underfoot/game/inspect.h"

enum {
    MARGIN = EFFECT_MAX_REACH + 1
};

/* The hero waits in a corner. A scrape needs a wall, and gets one along the north side. */
static Game *stage(const Content *content, const CreatureDef *creature, const AttackDef *attack, Rect body)
{
    const Rect whole = rect_grow(body, MARGIN);
    Layout layout = {.terrain = terrain_map_create(content, whole.width, whole.height)};
    FOR_EACH_CELL (cell, whole) {
        const bool is_wall = attack->kind == ATTACK_SCRAPE && cell.y == body.y - 1;
        const TerrainDef *ground = creature->moves == GAIT_SWIM ? content->water : content->floor;
        terrain_set(&layout.terrain, cell, is_wall ? content->wall : ground);
    }
    array_push(&layout.spawns, (Spawn){.kind = {.creature = creature}, .at = {body.x, body.y}});
    int misfit = 0;
    Game *game = game_stage(content, &(Stage){.layout = &layout, .health = 1, .sight = 1}, &misfit);
    layout_free(&layout);
    return game;
}

static Point target_of(const CreatureDef *creature, const AttackDef *attack, const Body *body)
{
    const Rect bounds = body_bounds(body);
    const Point middle = {bounds.x + (bounds.width - 1) / 2, bounds.y + (bounds.height - 1) / 2};
    if (attack_answers_rider(attack)) {
        return body_nearest_cell(body, middle);
    }
    const bool is_west = (creature->faces == FACING_WEST) != (attack->arc == ARC_BACK);
    const int step = is_west ? -1 : 1;
    const Point edge = body_nearest_cell(body, (Point){middle.x + step * MARGIN, middle.y});
    return (Point){edge.x + step * attack->range, edge.y};
}

AttackPattern attack_pattern(const Content *content, const CreatureDef *creature, const AttackDef *attack)
{
    const Body body = {.at = {MARGIN, MARGIN}, .size = creature->size};
    AttackPattern pattern = {body.at, target_of(creature, attack, &body), area_around(body.at)};
    Game *game = stage(content, creature, attack, body_bounds(&body));
    const Entity attacker = game != NULL ? occupant_at(game, body_cells(&body).items[0]) : NO_ENTITY;
    if (attacker != NO_ENTITY) {
        const Body prey = {.at = pattern.target, .size = content->hero->size};
        WindUp wind_up;
        Area outline;
        aim_attack(game, attacker, (int)(attack - creature->attacks.items), &prey, &wind_up, &outline);
        for (AreaWalk walk = area_walk(&outline); area_next(&walk);) {
            if (!body_covers(&body, walk.cell) || area_has(&wind_up.marks, walk.cell)) {
                area_add(&pattern.marks, walk.cell);
            }
        }
    }
    game_free(game);
    return pattern;
}
