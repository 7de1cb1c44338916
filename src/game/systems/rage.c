/* A long fight brings the roof down round the hero, more of it each time. */
#include "systems/systems.h"

#include "rules/facts.h"
#include "rules/marks.h"
#include "rules/senses.h"
#include "rules/spawn.h"
#include "rules/status.h"

enum {
    /* Eighths of a turn from one cell to the next, so that a few drops spread all round. */
    SPREAD = 3
};

static void drop(Game *game, const CreatureDef *def, Point cell)
{
    const Entity occupant = occupant_at(game, cell);
    if (ecs_has(game->world, occupant, Inert) ||
        (occupant != NO_ENTITY && creature_is_large(def_of(game, occupant)))) {
        return;
    }
    const Entity prop = spawn_inert(game, def, def->size, cell);
    if (prop != NO_ENTITY) {
        /* The rage is told of once, for all of them. */
        const Bookmark before = facts_bookmark(game);
        begin_attack(game, prop, &def->attacks.items[0], REGARDLESS);
        facts_take_back(game, before);
    }
}

/* On the hero's own cell first, and then on those round it, from a side that moves on each time. */
static void drop_all(Game *game, const RageDef *rage, int count)
{
    static const Direction COMPASS[ALL_DIRECTIONS] = {NORTH, NORTH_EAST, EAST, SOUTH_EAST,
                                                      SOUTH, SOUTH_WEST, WEST, NORTH_WEST};
    const Point hero = body_of(game, game->hero).at;
    for (int i = 0; i < count; i++) {
        const Point cell = i == 0 ? hero : point_step(hero, COMPASS[(count + i * SPREAD) % ALL_DIRECTIONS]);
        drop(game, rage->drops.items[int_min(i, rage->drops.count - 1)], cell);
    }
}

static void rage(Game *game, Entity beast)
{
    const RageDef *def = &def_of(game, beast)->rage;
    const bool is_checked = game->mount != 0 || has_status(game, beast, STATUS_HELPLESS);
    const bool is_relentless = def->relentless || has_status(game, beast, STATUS_WRATHFUL);
    if ((is_checked && !is_relentless) || !hero_sees(game, beast)) {
        return;
    }
    const int turns = ecs_get(game->world, beast, Rage)->turns++;
    if (rage_due_in(def, turns) == 0) {
        const int count = rage_drops(def, turns);
        emit(game, beast, NO_ENTITY, (Fact){.kind = FACT_RAGED, .amount = count});
        drop_all(game, def, count);
    }
}

void system_rage(Game *game)
{
    act_in_order(game, WITH(Rage, ChasingPlayer), WITHOUT(Dying), rage);
}
