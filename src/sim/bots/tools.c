#include "bots/tools.h"

#include "bots/ground.h"

enum {
    /* What a tool must save to be worth using up, at this much health or more. */
    PRICE_OF_A_TOOL = 220,
    AMPLE_HEALTH = 12,
    NEAR = 4,
    LONGEST_FIGHT = 10,
};

/* Less as health runs low, as the pack fills and as the end draws near. */
static int price_of(const Bot *bot, const PackView *tool)
{
    const View *view = &bot->view;
    const bool is_last_floor = content_ends_at(view->terrain->content, view->depth);
    const int price = PRICE_OF_A_TOOL * int_clamp(view->hero.health, LOW_HEALTH, AMPLE_HEALTH) / AMPLE_HEALTH;
    return price * 2 / (tool->uses + 1) / (is_last_floor ? 2 : 1);
}

static int turns_to_kill(const CreatureView *foe)
{
    return foe->blows_to_kill == 0 ? LONGEST_FIGHT : int_min(foe->blows_to_kill, LONGEST_FIGHT);
}

/* What the foes near the hero should cost before they are dead, the first blow on each being free. */
static int cost_of_fight(const Bot *bot)
{
    int cost = 0;
    FOR_EACH (const CreatureView, foe, &bot->view.creatures) {
        if (body_distance(&foe->body, &bot->view.hero.body) <= NEAR) {
            cost += menace_of(&bot->view, foe) * (turns_to_kill(foe) - 1);
        }
    }
    return cost;
}

static void add_effect_on_self(const Bot *bot, Outlook *outlook, const Effect *effect)
{
    const CreatureView *hero = &bot->view.hero;
    const int healed = int_min(effect->heal, hero->max_health - hero->health);
    outlook->healed = healed + effect->fortify;
    if (effect->haste > 0 && bot->view.hasted_turns == 0) {
        outlook->is_quick = true;
        outlook->gain += cost_of_fight(bot) / 2;
    }
    const int growth = size_stature(effect->resize) - size_stature(hero->body.size);
    if (growth > 0 && hero->resized_turns == 0 && bot->view.marks.count == 0 &&
        hero->health > AMPLE_HEALTH / 2) {
        outlook->gain += cost_of_fight(bot) * growth / (growth + 2);
    }
}

static void add_change_of_size(const Bot *bot, Outlook *outlook, const CreatureView *foe, int grow)
{
    const View *view = &bot->view;
    const int cost = menace_of(view, foe) * turns_to_kill(foe);
    outlook->foiled |= foe->intent == INTENT_WINDING_UP ? foe_bit(view, foe) : 0;
    outlook->gain += foe->is_armored ? cost / 2 : 0;
    outlook->gain += grow < 0 && foe->mover.weight > 1 ? cost * 2 / 3 : 0;
    const Mover grown = {.gait = foe->mover.gait, .weight = WEIGHT_WADING};
    const TerrainDef *ground = terrain_at(view->terrain, foe->body.at);
    if (grow > 0 && terrain_yields_to(ground, grown)) {
        outlook_wound(bot, outlook, foe, foe->body.at, ground->yields.damage);
    } else if (grow > 0) {
        outlook->gain -= foe->damage > 0 ? POINT : POINT / 2;
    }
}

static void add_swap(const Bot *bot, Outlook *outlook, const CreatureView *foe)
{
    const View *view = &bot->view;
    FOR_EACH (const MarkView, mark, &view->marks) {
        if (mark->turns == 1 && mark->attacker != foe->id && area_has(&mark->cells, outlook->at)) {
            outlook_wound(bot, outlook, foe, foe->body.at, mark->attack->effect.damage);
        }
    }
    outlook->at = foe->body.at;
    outlook->foiled |= foe->intent == INTENT_WINDING_UP ? foe_bit(view, foe) : 0;
}

static void add_effect(const Bot *bot, Outlook *outlook, const CreatureView *foe, Point cell)
{
    const View *view = &bot->view;
    const Effect *effect = &outlook->command.item->use.effect;
    const int distance = body_distance(&foe->body, &view->hero.body);
    if (effect->damage > 0) {
        outlook_wound(bot, outlook, foe, cell, effect->damage);
    }
    outlook_push(bot, outlook, foe, effect->knockback);
    if (effect->grow != 0 && foe->def->limbs.kind == LIMBS_NONE && foe->resized_turns == 0) {
        add_change_of_size(bot, outlook, foe, effect->grow);
    }
    if (effect->stun > 0 && foe->intent != INTENT_STUNNED) {
        const int free_blows = effect->stun - 1 - (effect->pull ? 0 : distance - 1);
        outlook->foiled |= foe_bit(view, foe);
        outlook->gain += menace_of(view, foe) * int_clamp(2 * free_blows, 0, turns_to_kill(foe) - 1);
    }
    if (effect->swap && (distance > 1 || foe->damage == 0)) {
        add_swap(bot, outlook, foe);
    }
    /* Walled in, a small foe is out of the fight until the others are dealt with. */
    if (effect->raise != NULL && foe->mover.weight <= 1 && distance > 2 && view->creatures.count > 1 &&
        point_equal(cell, outlook->command.target)) {
        outlook->foiled |= foe_bit(view, foe);
        outlook->gain += int_min(cost_of_fight(bot), menace_of(view, foe) * turns_to_kill(foe));
    }
}

/* The cell of the foe's that the area hurts most. Returns false if it reaches none. */
static bool find_tenderest(const View *view, const Area *area, const CreatureView *foe, Point *tenderest)
{
    int most = -1;
    const Cells cells = body_cells(&foe->body);
    FOR_EACH (const Point, cell, &cells) {
        if (area_has(area, *cell) && damage_to(view, foe, *cell, foe->health) > most) {
            most = damage_to(view, foe, *cell, foe->health);
            *tenderest = *cell;
        }
    }
    return most >= 0;
}

/* A blink or a swap must not leave the hero stranded. */
static bool has_way_back(const Bot *bot, Point at)
{
    const Point from = bot->view.hero.body.at;
    for (int step = 1; step <= point_distance(from, at); step++) {
        if (!bitgrid_get(&bot->floor.fits, line_cell(from, at, step))) {
            return false;
        }
    }
    return true;
}

static void consider_use(Choice *choice, const PackView *tool, Point target)
{
    const Bot *bot = choice->bot;
    const View *view = &bot->view;
    const UseDef *use = &tool->def->use;
    if (view_aim_refusal(view, tool->def, target) != NULL) {
        return;
    }
    Outlook outlook = outlook_of(bot, command_use(tool->def, target));
    if (use->aim == AIM_SELF && use->radius == 0) {
        add_effect_on_self(bot, &outlook, &use->effect);
    } else if (use->effect.blink) {
        outlook.at = target;
    } else {
        const Area area = view_aim_area(view, tool->def, target);
        FOR_EACH (const CreatureView, foe, &view->creatures) {
            Point cell;
            if (find_tenderest(view, &area, foe, &cell)) {
                add_effect(bot, &outlook, foe, cell);
            }
        }
    }
    /* Healing is as good now as later, but for what would be spilt. */
    const bool heals = outlook.healed > 0;
    outlook.gain -= heals ? int_max(0, use->effect.heal - outlook.healed) * POINT : price_of(bot, tool);
    outlook.gain += heals && view->hero.health <= LOW_HEALTH ? 2 * POINT : 0;
    const bool does_anything = outlook.foiled != 0 || outlook.gain > 0 || heals ||
                               outlook.is_quick != bot->view.has_free_move ||
                               !point_equal(outlook.at, view->hero.body.at);
    if (does_anything && has_way_back(bot, outlook.at)) {
        consider(choice, &outlook);
    }
}

static void consider_blinking(Choice *choice, const PackView *tool)
{
    const Bot *bot = choice->bot;
    const bool is_in_trouble = choice->best_score < -price_of(bot, tool);
    FOR_EACH_CELL (cell, rect_grow(body_bounds(&bot->view.hero.body), tool->def->use.range)) {
        if (is_in_trouble && bitgrid_get(&bot->floor.vacant, cell)) {
            consider_use(choice, tool, cell);
        }
    }
}

void consider_tools(Choice *choice)
{
    const View *view = &choice->bot->view;
    FOR_EACH (const PackView, tool, &view->pack) {
        if (tool->def->role != ROLE_TOOL) {
            continue;
        }
        if (tool->def->use.aim == AIM_SELF) {
            consider_use(choice, tool, view->hero.body.at);
        } else if (tool->def->use.effect.blink) {
            consider_blinking(choice, tool);
        } else {
            FOR_EACH (const CreatureView, foe, &view->creatures) {
                const Point nearest = body_nearest_cell(&foe->body, view->hero.body.at);
                consider_use(choice, tool, foe->is_armored ? foe->weak_cell : nearest);
            }
        }
    }
}
