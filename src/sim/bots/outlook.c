#include "bots/outlook.h"

#include "bots/ground.h"

enum {
    LEAST_MENACE = 30,
    /* For each point that a marked attack does: most of them miss. */
    MENACE_OF_MARKS = 12,
    WORTH_OF_A_KILL = 30,
};

Outlook outlook_of(const Bot *bot, Command command)
{
    return (Outlook){.command = command, .at = bot->view.hero.body.at, .is_quick = bot->view.has_free_move};
}

int menace_of(const View *view, const CreatureView *foe)
{
    const CreatureDef *def = foe->def;
    int hardest = 0;
    FOR_EACH (const AttackDef, attack, &def->attacks) {
        hardest = int_max(hardest, attack->effect.damage);
    }
    const int blows = def->ai == AI_WANDER ? 0 : damage_to_hero(&view->perks, foe->damage) * POINT;
    const int limbs = damage_to_hero(&view->perks, def->limbs.damage) * (def->limbs.count + 1) * POINT / 2;
    const int spells = def->spell.every > 0 ? POINT / 2 : 0;
    return int_max(LEAST_MENACE, blows + limbs + spells + hardest * MENACE_OF_MARKS);
}

static bool is_limb(const CreatureView *foe, Point cell)
{
    return !shape_has(foe->body.size.shape, point_sub(cell, foe->body.at));
}

int damage_to(const View *view, const CreatureView *foe, Point cell, int damage)
{
    const bool glances = foe->is_armored && !point_equal(cell, foe->weak_cell);
    const Exposure exposure = {.is_vine = foe->def->limbs.kind == LIMBS_VINES && is_limb(foe, cell),
                               .is_stunned = foe->intent == INTENT_STUNNED,
                               .armor = glances ? foe->def->armor.blocks : 0};
    return int_min(foe->health, damage_to_monster(exposure, damage, view->perks.opening));
}

static void add_loss(const Bot *bot, Outlook *outlook, const CreatureView *foe, int loss)
{
    const View *view = &bot->view;
    const int blow = int_max(1, view->hero.damage);
    const bool kills = loss >= foe->health;
    /* In blows that it spares the hero, of which a kill is at least one. */
    outlook->gain += menace_of(view, foe) * (kills ? int_max(loss, blow) : loss) / blow;
    outlook->gain += kills ? WORTH_OF_A_KILL : 0;
    outlook->struck |= loss > 0 ? foe_bit(view, foe) : 0;
    outlook->foiled |= kills ? foe_bit(view, foe) : 0;
}

void outlook_wound(const Bot *bot, Outlook *outlook, const CreatureView *foe, Point cell, int damage)
{
    const int loss = damage_to(&bot->view, foe, cell, damage);
    add_loss(bot, outlook, foe, loss);
    if (is_limb(foe, cell) && foe->def->limbs.kind != LIMBS_CHAIN) {
        outlook->cut = cell;
    } else if (is_limb(foe, cell) && foe->def->limbs.splits && loss < foe->health) {
        outlook->gain -= menace_of(&bot->view, foe) / 2;
    }
}

void outlook_push(const Bot *bot, Outlook *outlook, const CreatureView *foe, int force)
{
    const View *view = &bot->view;
    const int left = knockback_cells(foe->body.size, force);
    if (left <= 0 || foe->def->limbs.kind == LIMBS_VINES || (outlook->foiled & foe_bit(view, foe)) != 0) {
        return;
    }
    const Body hero = hero_at(bot, outlook->at);
    const Slide slide = slide_away(view, foe, &hero, left);
    add_loss(bot, outlook, foe, slide.falls ? foe->health : int_min(foe->health, left - slide.steps));
    outlook->foiled |= slide.steps > (foe->def->speed == SPEED_FAST) ? foe_bit(view, foe) : 0;
}

static void strike_toward(const Bot *bot, Outlook *outlook, Direction direction, Foes *met)
{
    const View *view = &bot->view;
    const int force = blow_force(view->hero.def, view->hero.body.size);
    for (ShapeWalk walk = shape_walk(view->hero.body.size.shape, outlook->at); shape_next(&walk);) {
        const Point cell = point_step(walk.cell, direction);
        FOR_EACH (const CreatureView, foe, &view->creatures) {
            if ((*met & foe_bit(view, foe)) == 0 && body_covers(&foe->body, cell) &&
                terrain_allows_blow(view->terrain, walk.cell, cell)) {
                *met |= foe_bit(view, foe);
                outlook_wound(bot, outlook, foe, cell, view->hero.damage);
                outlook_push(bot, outlook, foe,
                             force + gear_force(&view->perks, foe->health == foe->max_health,
                                                foe->intent == INTENT_STUNNED));
            }
        }
    }
}

bool outlook_strike(const Bot *bot, Outlook *outlook, Direction direction)
{
    Foes met = 0;
    if (!travel_swims_at(&bot->view, outlook->at)) {
        strike_toward(bot, outlook, direction, &met);
    }
    for (Direction other = NORTH; met != 0 && bot->view.perks.sweep > 0 && other <= NORTH_WEST; other++) {
        strike_toward(bot, outlook, other, &met);
    }
    return met != 0;
}
