#include "underfoot/store/scars.h"

enum {
    BLOOD = 0x781c24,
    UNTINTED = 0xffffff,
    CRATER_SIDE = 2,
    ASH_SIDE = 3,         /* so that it meets its neighbours */
    PRINTING_STATURE = 3, /* from which a plain step leaves a print */
};

void scars_add(Scars *scars, Scar scar)
{
    /* Scorch upon scorch would look like a hole. */
    const int spacing = scar.kind == SCAR_SCORCH ? 3 : 1;
    Scar *oldest = NULL;
    int alike = 0;
    FOR_EACH (Scar, other, scars) {
        if (other->kind == scar.kind && point_distance(other->at, scar.at) < spacing) {
            return;
        }
        if (other->kind == scar.kind && alike++ == 0) {
            oldest = other;
        }
    }
    if (alike == SCARS_OF_A_KIND) {
        const Scar *last = scars->items + --scars->count;
        memmove(oldest, oldest + 1, (size_t)(last - oldest) * sizeof scar);
    }
    array_push(scars, scar);
}

static void add_in_middle(Scars *scars, ScarKind kind, Rect area, int side, Color color)
{
    const Point at = {area.x + int_divide_down(area.width - side, 2),
                      area.y + int_divide_down(area.height - side, 2)};
    scars_add(scars, (Scar){kind, at, side, color, EAST});
}

static void add_on_cell(Scars *scars, ScarKind kind, Point cell, Color color)
{
    scars_add(scars, (Scar){kind, cell, 1, color, EAST});
}

/* Empty if the area is. */
static Rect bounds_of(const Area *area)
{
    Point low = {area->origin.x + AREA_SIDE, area->origin.y + AREA_SIDE};
    Point high = area->origin;
    for (AreaWalk walk = area_walk(area); area_next(&walk);) {
        low = (Point){int_min(low.x, walk.cell.x), int_min(low.y, walk.cell.y)};
        high = (Point){int_max(high.x, walk.cell.x + 1), int_max(high.y, walk.cell.y + 1)};
    }
    return (Rect){low.x, low.y, int_max(0, high.x - low.x), int_max(0, high.y - low.y)};
}

static Color blood_of(const CreatureDef *creature)
{
    return creature->blood != 0 ? creature->blood : BLOOD;
}

static ScarKind debris_of(const CreatureDef *prop)
{
    return prop->wooden ? SCAR_TIMBER : SCAR_DEBRIS;
}

static void note_death(Scars *scars, const Event *event)
{
    const CreatureDef *def = event->fact.subject.def;
    const Rect body = bounds_of(&event->cells);
    const int side = int_min(body.width, body.height);
    if (side == 0) {
        return;
    }
    if (def->is_prop) {
        add_in_middle(scars, debris_of(def), body, 1, def->label.color);
    } else if (side > 1 && def->limbs.kind == LIMBS_NONE) {
        add_in_middle(scars, SCAR_POOL, body, int_min(side + 1, SCAR_MAX_SIDE), blood_of(def));
    } else {
        for (AreaWalk walk = area_walk(&event->cells); area_next(&walk);) {
            add_on_cell(scars, SCAR_BLOOD, walk.cell, blood_of(def));
        }
    }
}

static bool is_blast(const Event *event)
{
    const AttackDef *attack = event->fact.attack;
    if (attack != NULL) {
        return attack->look == LOOK_BLAST;
    }
    return effect_has(event->effect, STEP_DAMAGE) && effect_has(event->effect, STEP_BREAKS);
}

static bool is_pounding(const Fact *impact)
{
    const AttackLook look = impact->attack != NULL ? impact->attack->look : LOOK_THRUST;
    return impact->amount > 1 && (look == LOOK_SLAM || look == LOOK_STOMP || look == LOOK_ROCK);
}

static void note_impact(Scars *scars, const Event *event)
{
    const Fact *fact = &event->fact;
    const Rect area = bounds_of(&event->cells);
    if (event->effect == NULL || area.width == 0) {
        return;
    }
    if (is_blast(event)) {
        add_in_middle(scars, SCAR_SCORCH, area, area.width > 3 ? SCAR_MAX_SIDE : 3, UNTINTED);
    } else if (is_pounding(fact)) {
        add_in_middle(scars, SCAR_CRATER, area, CRATER_SIDE, UNTINTED);
    } else if (party_is_prop(fact->subject) && effect_has(event->effect, STEP_TOPPLE)) {
        const CreatureDef *prop = fact->subject.def;
        const Direction heading = area.height > area.width ? SOUTH : EAST;
        for (AreaWalk walk = area_walk(&event->cells); area_next(&walk);) {
            scars_add(scars, (Scar){debris_of(prop), walk.cell, 1, prop->label.color, heading});
        }
    }
}

/* A giant's feet fall along the two sides of its path, by turns. Where it charges or is pushed, they drag. */
static void note_move(Scars *scars, const Event *event)
{
    const Fact *fact = &event->fact;
    const CreatureView *walker = &event->likeness.view;
    const int stature = size_stature(walker->body.size);
    const Point way = point_sub(fact->to, fact->from);
    const bool is_heavy = stature >= (event->is_step ? PRINTING_STATURE : 2);
    const bool has_feet = walker->mover.gait == GAIT_WALK && !walker->mover.is_long;
    const bool is_straight = way.x == 0 || way.y == 0;
    if (!is_heavy || !has_feet || !is_straight) {
        return;
    }
    const Direction heading = direction_toward(fact->from, fact->to);
    const Shape shape = walker->body.size.shape;
    const Point trailing = {heading == WEST ? shape.width - 1 : 0, heading == NORTH ? shape.height - 1 : 0};
    const Point across = way.x != 0 ? (Point){0, shape.height - 1} : (Point){shape.width - 1, 0};
    for (Point at = fact->from; !point_equal(at, fact->to); at = point_step(at, heading)) {
        const Point feet[] = {point_add(at, trailing), point_add(point_add(at, trailing), across)};
        const int stride = int_wrap(at.x + at.y, 4);
        if (stride % 2 == 0) {
            scars_add(scars, (Scar){SCAR_PRINT, feet[stride / 2], 1, UNTINTED, heading});
        }
        for (int foot = 0; foot < COUNT_OF(feet) && !event->is_step; foot++) {
            scars_add(scars, (Scar){SCAR_SKID, feet[foot], 1, UNTINTED, heading});
        }
    }
}

void scars_note(Scars *scars, const Event *event)
{
    const Fact *fact = &event->fact;
    const bool is_whole = fact->subject.def != NULL && !fact->subject.is_carcass;
    if (fact->kind == FACT_ARRIVED && fact->thing != NULL) {
        scars->count = 0;
    } else if (fact->kind == FACT_HURT && is_whole && fact->amount > 1 && fact->harm != HARM_BURN) {
        add_on_cell(scars, SCAR_BLOOD, fact->to, blood_of(fact->subject.def));
    } else if (fact->kind == FACT_DIED && is_whole) {
        note_death(scars, event);
    } else if (fact->kind == FACT_IMPACT) {
        note_impact(scars, event);
    } else if (fact->kind == FACT_MOVED && likeness_exists(&event->likeness)) {
        note_move(scars, event);
    } else if (fact->kind == FACT_RAISED && ((const TerrainDef *)fact->thing)->ignites) {
        add_in_middle(scars, SCAR_ASH, rect_around(fact->to, 0), ASH_SIDE, UNTINTED);
    }
}
