#include "promises.h"

#include "support/test.h"

void check_border(const Layout *layout)
{
    const TerrainMap *map = &layout->terrain;
    FOR_EACH_CELL (cell, terrain_bounds(map)) {
        assert_true(terrain_is_known(map, cell));
        if (!rect_contains(rect_grow(terrain_bounds(map), -1), cell)) {
            assert_ptr_equal(terrain_at(map, cell), map->content->bedrock);
        }
    }
}

static void check_out_of_range(const Layout *layout, const CreatureDef *creature, Point at)
{
    const int limbs = creature->limbs.kind == LIMBS_VINES ? 1 : creature->limbs.length;
    for (ShapeWalk walk = shape_walk(creature->size.shape, at); shape_next(&walk);) {
        const int distance = point_distance(walk.cell, layout->start) - limbs;
        assert_true(distance > creature->sight && distance > layout->terrain.content->hero->sight);
        FOR_EACH (const AttackDef, attack, &creature->attacks) {
            assert_true(distance > attack->range + attack->radius);
        }
    }
}

void check_arrival(const Layout *layout)
{
    const Rect around = {layout->start.x - 1, layout->start.y - 1, 3, 3};
    FOR_EACH_CELL (cell, around) {
        assert_ptr_equal(terrain_at(&layout->terrain, cell), layout->terrain.content->floor);
    }
    FOR_EACH (const Spawn, spawn, &layout->spawns) {
        assert_false(rect_contains(around, spawn->at));
        if (is_foe(spawn)) {
            check_out_of_range(layout, spawn->kind.creature, spawn->at);
        }
    }
}

void check_dry_way_to_goal(const Layout *layout)
{
    Walker hero = walker_of(layout->terrain.content->hero);
    hero.keeps_dry = true;
    hero.avoids_props = true;
    Survey *survey = survey_from(layout, hero, &layout->start, 1);
    assert_true(steps_to(survey, find_goal(layout)) > 0);
    free(survey);
}

void check_goal_is_farthest(const Layout *layout)
{
    Survey *survey = survey_for_hero(layout);
    assert_int_equal(steps_to(survey, find_goal(layout)), survey->farthest);
    free(survey);
}

static void claim(BitGrid *claimed, Point cell)
{
    assert_false(bitgrid_get(claimed, cell));
    bitgrid_set(claimed, cell, true);
}

static void check_body(const Layout *layout, const Spawn *spawn, BitGrid *bodies)
{
    const Walker body = walker_of(spawn->kind.creature);
    assert_int_equal(terrain_bears(&layout->terrain, body.mover, body.shape, spawn->at), FOOTING_FIRM);
    assert_true(hangs_overhead(spawn) ||
                !terrain_swamps(&layout->terrain, body.mover, body.shape, spawn->at));
    for (ShapeWalk walk = shape_walk(body.shape, spawn->at); shape_next(&walk);) {
        const TerrainDef *terrain = terrain_at(&layout->terrain, walk.cell);
        assert_false(terrain_yields_to(terrain, body.mover) || terrain_is_solid(terrain));
        assert_int_not_equal(terrain->ground, GROUND_STAIRS);
        claim(bodies, walk.cell);
    }
}

/* Two free cells on every side, which no other limbs may count on. */
static void check_limb_room(const Layout *layout, const Spawn *spawn, BitGrid *bodies)
{
    const Shape shape = spawn->kind.creature->size.shape;
    const Rect room = rect_grow(shape_bounds(shape, spawn->at), 2);
    FOR_EACH_CELL (cell, room) {
        const Ground ground = terrain_at(&layout->terrain, cell)->ground;
        assert_true(ground == GROUND_FLOOR || ground == GROUND_WATER);
        if (!shape_has(shape, point_sub(cell, spawn->at))) {
            claim(bodies, cell);
        }
    }
}

void check_spawns_fit(const Layout *layout)
{
    BitGrid bodies = bitgrid_create(layout->terrain.width, layout->terrain.height);
    BitGrid items = bitgrid_create(layout->terrain.width, layout->terrain.height);
    FOR_EACH (const Spawn, spawn, &layout->spawns) {
        if (spawn->kind.creature == NULL) {
            assert_ptr_equal(terrain_at(&layout->terrain, spawn->at), layout->terrain.content->floor);
            claim(&items, spawn->at);
            continue;
        }
        check_body(layout, spawn, &bodies);
        if (spawn->kind.creature->limbs.kind != LIMBS_NONE) {
            check_limb_room(layout, spawn, &bodies);
        }
    }
    bitgrid_free(&bodies);
    bitgrid_free(&items);
}

void check_stairs_cut_nothing_off(const Layout *layout)
{
    const int stairs = point_equal(layout->second_stair, (Point){0, 0}) ? 1 : 2;
    assert_int_equal(count_terrain(layout, layout->terrain.content->stairs), stairs);
    for (int dry = 0; dry < 2; dry++) {
        Walker hero = walker_of(layout->terrain.content->hero);
        hero.keeps_dry = dry == 1;
        Survey *all = survey_from(layout, hero, &layout->start, 1);
        hero.avoids_stairs = true;
        Survey *rest = survey_from(layout, hero, &layout->start, 1);
        assert_int_equal(rest->reached, all->reached - stairs);
        free(all);
        free(rest);
    }
}

void check_room_to_roam(const Layout *layout)
{
    FOR_EACH (const Spawn, spawn, &layout->spawns) {
        if (is_giant(spawn) || (spawn->kind.creature != NULL && spawn->kind.creature->moves == GAIT_SWIM)) {
            Survey *range = survey_from(layout, walker_of(spawn->kind.creature), &spawn->at, 1);
            if (range->reached < (spawn->is_great_beast ? 30 : 15)) {
                fail_msg("%s has only %d places", spawn->kind.creature->label.id, range->reached);
            }
            free(range);
        }
    }
}

void check_no_way_to_be_shut_in(const Layout *layout)
{
    const TerrainMap *map = &layout->terrain;
    const Walker hero = walker_of(map->content->hero);
    Points exits = {0};
    array_push(&exits, layout->start);
    FOR_EACH_CELL (cell, terrain_bounds(map)) {
        for (Direction side = NORTH; side <= WEST && terrain_at(map, cell) == map->content->chasm; side++) {
            array_push(&exits, point_step(cell, side));
        }
    }
    Survey *survey = survey_from(layout, hero, exits.items, exits.count);
    FOR_EACH_CELL (cell, terrain_bounds(map)) {
        assert_true(steps_to(survey, cell) != NO_WAY ||
                    terrain_footing(terrain_at(map, cell), hero.mover) != FOOTING_FIRM);
    }
    free(survey);
    array_free(&exits);
}
