/* Questions that the View alone answers. The game asks them too, so a preview is never wrong. */
#include "underfoot/game/view.h"

static const CreatureView *find_covering(const CreatureView *bodies, int count, Point cell)
{
    for (int i = 0; i < count; i++) {
        if (body_covers(&bodies[i].body, cell)) {
            return &bodies[i];
        }
    }
    return NULL;
}

const CreatureView *view_creature_at(const View *view, Point cell)
{
    return find_covering(view->creatures.items, view->creatures.count, cell);
}

const CreatureView *view_carcass_at(const View *view, Point cell)
{
    return find_covering(view->carcasses.items, view->carcasses.count, cell);
}

const CreatureView *view_body_at(const View *view, Point cell)
{
    const CreatureView *body = view_creature_at(view, cell);
    body = body != NULL ? body : view_carcass_at(view, cell);
    if (body != NULL) {
        return body;
    }
    if (body_covers(&view->hero.body, cell)) {
        return &view->hero;
    }
    FOR_EACH (const CreatureView, prop, &view->props) {
        if (point_equal(prop->body.at, cell) && !creature_has(prop->def, TRAIT_OVERHEAD)) {
            return prop;
        }
    }
    return NULL;
}

const PartDef *view_part_at(const CreatureView *creature, Point cell)
{
    const bool has_parts = creature->wounds != NULL && body_covers(&creature->body, cell);
    return has_parts ? body_part_at(&creature->body, creature->def, creature->is_mirrored, cell) : NULL;
}

Cells view_part_cells(const CreatureView *creature, const PartDef *part)
{
    Cells cells = body_cells(&creature->body);
    const int count = cells.count;
    cells.count = 0;
    for (int i = 0; i < count; i++) {
        if (view_part_at(creature, cells.items[i]) == part) {
            cells.items[cells.count++] = cells.items[i];
        }
    }
    return cells;
}

int view_part_health(const CreatureView *creature, const PartDef *part)
{
    return part->health == 0 ? creature->health
                             : int_max(0, part->health - creature->wounds[part - creature->def->parts.items]);
}

bool view_part_is_broken(const CreatureView *creature, const PartDef *part)
{
    return part != NULL && part->health > 0 && creature->wounds != NULL &&
           view_part_health(creature, part) == 0;
}

bool view_part_is_hidden(const CreatureView *creature, const PartDef *part)
{
    return part->under != NULL && !view_part_is_broken(creature, part->under);
}

static const CreatureView *find_id(const CreatureView *bodies, int count, int id)
{
    for (int i = 0; i < count; i++) {
        if (bodies[i].id == id) {
            return &bodies[i];
        }
    }
    return NULL;
}

const CreatureView *view_body_with_id(const View *view, int id)
{
    const CreatureView *body = find_id(view->creatures.items, view->creatures.count, id);
    body = body != NULL ? body : find_id(view->carcasses.items, view->carcasses.count, id);
    body = body != NULL ? body : find_id(view->props.items, view->props.count, id);
    return id == 0 ? NULL : id == view->hero.id ? &view->hero : body;
}

const CreatureView *view_overhead_at(const View *view, Point cell)
{
    FOR_EACH (const CreatureView, prop, &view->props) {
        if (point_equal(prop->body.at, cell) && creature_has(prop->def, TRAIT_OVERHEAD)) {
            return prop;
        }
    }
    return NULL;
}

static bool would_climb(const View *view, const CreatureView *other)
{
    if (!body_is_large(&other->body) || view->hero.mover.weight > 1) {
        return false;
    }
    return other->id != view->mount && (view->mount == 0 || other->can_be_climbed);
}

Command view_maneuver(const View *view, Direction direction)
{
    const CreatureView *other = view_body_at(view, point_step(view->hero.body.at, direction));
    Command command = {.kind = view->mount != 0 ? COMMAND_GOAD : COMMAND_SHOVE, .direction = direction};
    if (other != NULL && would_climb(view, other)) {
        command.kind = COMMAND_CLIMB;
    }
    return command;
}

Refusal view_skill_refusal(const View *view, const ItemDef *skill)
{
    if (skill->needs == NEED_SIZE && view->hero.mover.weight <= 1) {
        return REFUSAL_NOT_LARGE;
    }
    if (skill->needs == (view->mount != 0 ? NEED_FOOTING : NEED_RIDING)) {
        return view->mount != 0 ? REFUSAL_RIDING : REFUSAL_NOT_RIDING;
    }
    return view->nerve < skill->nerve ? REFUSAL_NO_NERVE : REFUSAL_NONE;
}

bool view_flounders_at(const View *view, Point at)
{
    return view->perks.fins == 0 &&
           terrain_swamps(view->terrain, view->hero.mover, view->hero.body.size.shape, at);
}

int view_moves_in(const View *view, int turns)
{
    return view->hasted_turns == 0 ? turns
                                   : turns + int_min(turns, view->hasted_turns) - !view->has_free_move;
}

const Stair *view_stair_near(const View *view, Rect area, int reach)
{
    FOR_EACH (const Stair, stair, &view->stairs) {
        if (rect_contains(rect_grow(area, reach), stair->at)) {
            return stair;
        }
    }
    return NULL;
}

Points view_goals(const View *view)
{
    Points goals = {0};
    FOR_EACH (const Stair, stair, &view->stairs) {
        array_push(&goals, stair->at);
    }
    if (view->knows_goal && goals.count == 0) {
        array_push(&goals, view->goal);
    }
    return goals;
}
