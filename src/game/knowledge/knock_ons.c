#include "knowledge/knock_ons.h"

#include "knowledge/view_build.h"
#include "rules/entities.h"
#include "rules/marks.h"
#include "rules/senses.h"

#include "underfoot/game/imagine.h"

/* A prop that rolls up to what it strikes would as soon strike whatever stood in its way. */
static void add_run_up(Area *cells, const Facts *facts, int id)
{
    FOR_EACH (const Fact, fact, facts) {
        if (fact->kind == FACT_MOVED && fact->subject.id == id) {
            for (int step = 1; step <= point_distance(fact->from, fact->to); step++) {
                area_add(cells, line_cell(fact->from, fact->to, step));
            }
        }
    }
}

static void add_knock_on(Forecast *forecast, const View *view, MarkView mark)
{
    const Area reached = mark.cells;
    bool is_known = false;
    mark.cells = (Area){.origin = reached.origin};
    mark.is_knock_on = true;
    for (AreaWalk walk = area_walk(&reached); area_next(&walk);) {
        if (terrain_is_known(view->terrain, walk.cell) &&
            !terrain_is_solid(terrain_at(view->terrain, walk.cell))) {
            area_add(&mark.cells, walk.cell);
            is_known = true;
        }
    }
    if (is_known) {
        array_push(&forecast->knock_ons, mark);
    }
}

static bool has_attacker(const MarkView *marks, int count, const MarkView *like)
{
    for (int i = 0; i < count; i++) {
        if (marks[i].attacker == like->attacker && marks[i].attack == like->attack) {
            return true;
        }
    }
    return false;
}

bool mark_is_a_props(const View *view, const MarkView *mark)
{
    const CreatureView *attacker = view_body_with_id(view, mark->attacker);
    return attacker != NULL && attacker->def->is_prop;
}

void knock_ons_gather(Forecast *forecast, const View *before, const Game *imagined, const View *now)
{
    FOR_EACH (const Burst, burst, &imagined->buffers->bursts) {
        if (!burst->source.is_hero && effect_harms(&burst->steps)) {
            MarkView mark = {burst->cells, .attacker = burst->source.id,
                             .turns = burst->round - before->round, .damage = burst->damage};
            if (party_is_prop(burst->source) && burst->steps.items[0].on == ON_AHEAD) {
                add_run_up(&mark.cells, game_facts(imagined), burst->source.id);
            }
            add_knock_on(forecast, before, mark);
        }
    }
    FOR_EACH (const MarkView, mark, &now->marks) {
        if (mark_is_a_props(before, mark) && !has_attacker(before->marks.items, before->marks.count, mark) &&
            !has_attacker(forecast->knock_ons.items, forecast->knock_ons.count, mark)) {
            MarkView later = *mark;
            later.turns += now->round - before->round;
            add_knock_on(forecast, before, later);
        }
    }
}

Area forecast_prop_attack(Game *game, int id)
{
    Game *imagined = game_imagine(game);
    Entities attackers = entities_in_order(imagined, WITH(MarkedAttacks), ECS_NONE);
    FOR_EACH (const Entity, prop, &attackers) {
        if (serial_of(imagined, *prop) == id && def_of(imagined, *prop)->attacks.count > 0) {
            refresh_sight(imagined, *prop);
            begin_attack(imagined, *prop, &def_of(imagined, *prop)->attacks.items[0], REGARDLESS);
        }
    }
    array_free(&attackers);
    ecs_flush(imagined->world);
    Area cells = {0};
    const View *now = game_reveal(imagined);
    FOR_EACH (const MarkView, mark, &now->marks) {
        cells = mark->attacker == id ? mark->cells : cells;
    }
    game_free(imagined);
    return cells;
}
