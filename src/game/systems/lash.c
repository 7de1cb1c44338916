/* Limbs act on their own, whatever the body is doing. Each tentacle strikes, reaches for the hero, or draws
 * back to try again. Vines scratch once between them. */
#include "systems/systems.h"

#include "rules/limbs.h"
#include "rules/senses.h"

typedef struct Lashing {
    Game *game;
    Entity monster;
    Body hero;
    bool may_grow;
    WantsToAttack attack;
} Lashing;

/* Limbs bend only at right angles, so this is how much limb it takes to get there. */
static int reach_to_hero(const Lashing *lashing, Point cell)
{
    const Point gap = point_sub(body_nearest_cell(&lashing->hero, cell), cell);
    return abs(gap.x) + abs(gap.y);
}

static bool strike_from(Lashing *lashing, Point cell)
{
    const Mover limb = {.gait = GAIT_FLY};
    Blow *blow = &lashing->attack.blows[lashing->attack.count];
    const bool strikes = find_blow(lashing->game, limb, shape_rectangle(1, 1), cell, &lashing->hero, blow);
    lashing->attack.count += strikes;
    return strikes;
}

/* Grows from whichever of the cells gets nearest the hero, if that is nearer than the cell itself. */
static void extend(Lashing *lashing, const Point *cells, int count)
{
    Segment best = {0};
    int least = INT_MAX;
    for (int i = 0; lashing->may_grow && i < count; i++) {
        for (Direction side = NORTH; side <= WEST; side++) {
            const Point to = point_step(cells[i], side);
            const int squared = point_distance_squared(to, body_nearest_cell(&lashing->hero, to));
            if (squared < least && reach_to_hero(lashing, to) < reach_to_hero(lashing, cells[i]) &&
                limb_has_room(lashing->game, lashing->monster, to)) {
                least = squared;
                best = (Segment){to, cells[i]};
            }
        }
    }
    if (least != INT_MAX) {
        limbs_add(lashing->game, lashing->monster, best);
    }
}

static void move_tentacle(Lashing *lashing, Point tip)
{
    if (strike_from(lashing, tip)) {
        return;
    }
    const Body body = body_of(lashing->game, lashing->monster);
    int length = 0;
    bool strays = false;
    for (const Segment *segment = segment_at(&body, tip); segment != NULL;
         segment = segment_at(&body, segment->parent)) {
        length++;
        strays |= reach_to_hero(lashing, segment->at) > reach_to_hero(lashing, segment->parent);
    }
    const bool is_spent = length == def_of(lashing->game, lashing->monster)->limbs.length;
    if (strays) {
        limbs_prune(lashing->game, lashing->monster, tip);
    } else if (!is_spent) {
        extend(lashing, &tip, 1);
    }
}

static void move_tentacles(Lashing *lashing)
{
    const Body body = body_of(lashing->game, lashing->monster);
    Point tips[TENTACLES_MAX];
    int count = 0;
    FOR_EACH (const Segment, segment, &body.limbs) {
        if (__builtin_popcount(body_joins(&body, segment->at)) == 1) {
            tips[count++] = segment->at;
        }
    }
    for (int i = 0; i < count; i++) {
        move_tentacle(lashing, tips[i]);
    }
    if (count < def_of(lashing->game, lashing->monster)->limbs.count) {
        const Body core = body_core(body);
        const Cells cells = body_cells(&core);
        extend(lashing, cells.items, cells.count);
    }
}

static void scratch(Lashing *lashing)
{
    const Body body = body_of(lashing->game, lashing->monster);
    const Cells cells = body_cells(&body);
    for (int i = cells.count - 1; i >= 0 && lashing->may_grow && lashing->attack.count == 0; i--) {
        strike_from(lashing, cells.items[i]);
    }
}

static void lash(Game *game, Entity monster)
{
    const bool has_recovered = ecs_get(game->world, monster, Limbs)->cut_until <= game->round;
    Lashing lashing = {game, monster, body_of(game, game->hero), has_recovered, {.count = 0}};
    const LimbKind kind = def_of(game, monster)->limbs.kind;
    if (kind == LIMBS_TENTACLES) {
        move_tentacles(&lashing);
    } else if (kind == LIMBS_VINES) {
        scratch(&lashing);
    }
    if (lashing.attack.count > 0) {
        lashing.attack.by_limbs = true;
        ecs_defer_add_id(game->world, monster, ECS_ID_WantsToAttack, &lashing.attack);
    }
}

void system_lash(Game *game)
{
    act_in_order(game, WITH(Limbs, ChasingPlayer), WITHOUT(Stunned, Dying), lash);
}
