/* Marked attacks land on exactly their marks, friend or foe. A miss leaves an opening. */
#include "systems/systems.h"

#include "rules/damage.h"
#include "rules/effect.h"
#include "rules/move.h"
#include "rules/push.h"
#include "rules/report.h"
#include "rules/senses.h"

/* The steps of a charge's lane that were open before it landed: breaking a wall does not carry it through. */
static int open_run(const Game *game, Entity monster, const WindUp *wind_up)
{
    const Mould mould = mould_of(game, monster);
    Point at = body_of(game, monster).at;
    for (int run = 0; run < wind_up->run; run++) {
        at = point_step(at, wind_up->direction);
        if (body_fit(game, &mould, at) == FIT_BLOCKED) {
            return run;
        }
    }
    return wind_up->run;
}

static void run_down_lane(Game *game, Entity monster, Direction direction, int steps)
{
    const Mould mould = mould_of(game, monster);
    for (int step = 0; step < steps && is_alive(game, monster); step++) {
        const Fit fit = body_fit(game, &mould, point_step(body_of(game, monster).at, direction));
        if (fit == FIT_BLOCKED || (fit == FIT_OCCUPIED && !barge(game, monster, direction, true))) {
            return;
        }
        body_step(game, monster, direction);
    }
}

static void report_landing(Game *game, Entity monster, const AttackDef *attack, const WindUp *wind_up)
{
    const Body core = body_core(body_of(game, monster));
    Event impact = {.kind = EVENT_IMPACT, .to = wind_up->aim, .amount = size_stature(core.size)};
    impact.area = area_around(core.at);
    bool is_seen = false;
    for (AreaWalk walk = area_walk(&wind_up->marks); area_next(&walk);) {
        if (hero_sees_cell(game, walk.cell)) {
            area_add(&impact.area, walk.cell);
            is_seen = true;
        }
    }
    if ((attack->kind == ATTACK_THROW || attack->kind == ATTACK_SHOT) && !attack->effect.blink) {
        const Point from = body_nearest_cell(&core, wind_up->aim);
        report_seen(game, monster, (Event){.kind = EVENT_SHOT, .from = from, .to = wind_up->aim});
    }
    if (is_seen) {
        report(game, impact);
    }
}

static void land(Game *game, Entity monster)
{
    const WindUp wind_up = *ecs_get(game->world, monster, WindUp);
    if (wind_up.lands_at > deadline(game, 0)) {
        return;
    }
    ecs_remove(game->world, monster, WindUp);
    ecs_set(game->world, monster, Resting, deadline(game, 0));

    const AttackDef *attack = &def_of(game, monster)->attacks.items[wind_up.attack];
    const Body hero = body_of(game, game->hero);
    const bool misses = !area_touches(&wind_up.marks, hero.size.shape, hero.at);
    const int run = open_run(game, monster, &wind_up);
    report_landing(game, monster, attack, &wind_up);
    cast(game, &(Casting){monster, &attack->effect, wind_up.marks, wind_up.aim, false});
    run_down_lane(game, monster, wind_up.direction, run);

    const bool crashes = run < wind_up.run;
    if (attack->fatal) {
        tell_seen(game, monster, TONE_PLAIN, "%s %s.", name_of(game, monster).text, attack->verb);
        slay(game, monster);
    } else if ((misses || crashes) && attack->opening > 0 && is_alive(game, monster)) {
        stun(game, monster, attack->opening);
        tell_seen(game, monster, TONE_GOOD, "%s %s, and is open to attack.", name_of(game, monster).text,
                  crashes ? "crashes" : "misses");
    } else if (misses && is_alive(game, monster)) {
        tell_seen(game, monster, TONE_PLAIN, "%s misses you.", name_of(game, monster).text);
    }
}

void system_land(Game *game)
{
    act_in_order(game, WITH(WindUp), WITHOUT(Dying), land);
}
