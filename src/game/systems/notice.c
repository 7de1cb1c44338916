/* Hunters that see the hero start to chase. */
#include "systems/systems.h"

#include "rules/damage.h"
#include "rules/report.h"
#include "rules/senses.h"

static void notice(Game *game, Entity hunter)
{
    alert(game, hunter);
    if (ecs_has(game->world, hunter, Asleep)) {
        tell_seen(game, hunter, TONE_DANGER, "%s wakes.", name_of(game, hunter).text);
        ecs_defer_set(game->world, hunter, Resting, deadline(game, 0));
    }
}

void system_notice(Game *game)
{
    for (EcsQuery q = ecs_query(game->world, WITH(Hunts, Viewshed), WITHOUT(ChasingPlayer)); ecs_next(&q);) {
        for (int i = 0; i < q.count; i++) {
            if (monster_sees_hero(game, q.entities[i])) {
                notice(game, q.entities[i]);
            }
        }
    }
}
