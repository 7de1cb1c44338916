#include "rules/conditions.h"

#include "rules/actors.h"
#include "rules/status.h"

static bool holds_large(const Occasion *occasion)
{
    const Creature *other = ecs_get(occasion->game->world, occasion->other, Creature);
    return other != NULL && creature_is_large(other->def);
}

static bool holds_summoned(const Occasion *occasion)
{
    return ecs_has(occasion->game->world, occasion->other, Summoned);
}

static bool holds_open(const Occasion *occasion)
{
    return has_status(occasion->game, occasion->other, STATUS_OPEN);
}

static bool holds_marked(const Occasion *occasion)
{
    return occasion->fact->is_marked || occasion->game->play.is_landing;
}

static bool holds_wounded(const Occasion *occasion)
{
    const Health *health = ecs_get(occasion->game->world, occasion->bearer, Health);
    return 2 * health->current <= health->max;
}

static bool holds_riding(const Occasion *occasion)
{
    return occasion->game->mount != 0;
}

static bool holds_wet(const Occasion *occasion)
{
    return stands_on(occasion->game, occasion->bearer, GROUND_WATER);
}

static bool holds_prop(const Occasion *occasion)
{
    return is_prop(occasion->game, occasion->other);
}

static bool holds_close(const Occasion *occasion)
{
    if (!ecs_has(occasion->game->world, occasion->other, Footprint)) {
        return false;
    }
    const Body own = body_of(occasion->game, occasion->bearer);
    const Body other = body_of(occasion->game, occasion->other);
    return body_distance(&own, &other) <= 1;
}

static bool holds_grown(const Occasion *occasion)
{
    return mover_of(occasion->game, occasion->bearer).weight > 1;
}

static bool holds_bold(const Occasion *occasion)
{
    return occasion->game->nerve == NERVE_MAX;
}

static bool holds_still(const Occasion *occasion)
{
    const Game *game = occasion->game;
    return point_equal(game->play.hero_was_at, body_of(game, game->hero).at);
}

static bool holds_afire(const Occasion *occasion)
{
    const Body body = body_of(occasion->game, occasion->bearer);
    return terrain_burning(terrain_of(occasion->game), (Mover){.weight = 1}, body.size.shape, body.at) !=
           NULL;
}

static bool holds_by_prop(const Occasion *occasion)
{
    return party_is_prop(occasion->fact->other);
}

static bool holds_by_foe(const Occasion *occasion)
{
    return occasion->fact->other.id != occasion->fact->subject.id &&
           is_hostile(occasion->game, occasion->culprit);
}

static bool holds_by_ally(const Occasion *occasion)
{
    return ecs_has(occasion->game->world, occasion->culprit, Ally);
}

static bool holds_by_tool(const Occasion *occasion)
{
    const Fact *wound = occasion->fact;
    return wound->other.is_hero && wound->harm == HARM_HIT && wound->thing != NULL;
}

static bool holds_by_slam(const Occasion *occasion)
{
    return occasion->fact->harm == HARM_IMPACT;
}

static bool holds_lingering(const Occasion *occasion)
{
    return occasion->fact->harm == HARM_BURN || occasion->fact->harm == HARM_STATUS;
}

#define CONDITION_TEST(key, words) holds_##key,

bool trigger_applies(const Trigger *trigger, const Occasion *occasion)
{
    static bool (*const TESTS[])(const Occasion *) = {CONDITIONS(CONDITION_TEST)};
    bool all = trigger->when == occasion->when;
    for (Condition condition = 0; all && condition < CONDITION_COUNT; condition++) {
        all = ((trigger->all_of >> condition & 1U) == 0 || TESTS[condition](occasion)) &&
              ((trigger->none_of >> condition & 1U) == 0 || !TESTS[condition](occasion));
    }
    return all;
}
