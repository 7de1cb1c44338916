/* Limbs act on their own, whatever the body is doing. Each tentacle strikes, reaches for its target, or draws
 * back to try again. Vines scratch once between them. */
#include "systems/systems.h"

#include "rules/limbs.h"
#include "rules/reach.h"
#include "rules/sides.h"
#include "rules/status.h"

typedef struct LimbTurn {
    Game *game;
    Entity monster;
    Body target;
    bool may_grow;
    WantsToAttack attack;
} LimbTurn;

/* Limbs bend only at right angles, so this is how much limb it takes to get there. */
static int reach_to_target(const LimbTurn *turn, Point cell)
{
    const Point gap = point_sub(body_nearest_cell(&turn->target, cell), cell);
    return abs(gap.x) + abs(gap.y);
}

static bool strike_from(LimbTurn *turn, Point cell)
{
    const Mover limb = {.gait = GAIT_FLY};
    Blow *blow = &turn->attack.blows[turn->attack.count];
    const bool strikes = find_blow(turn->game, limb, shape_rectangle(1, 1), cell, &turn->target, blow);
    turn->attack.count += strikes;
    return strikes;
}

/* Grows from whichever of the cells gets nearest the target, if that is nearer than the cell itself. */
static void extend(LimbTurn *turn, const Point *cells, int count)
{
    Segment best = {0};
    int least = INT_MAX;
    for (int i = 0; turn->may_grow && i < count; i++) {
        for (Direction side = NORTH; side <= WEST; side++) {
            const Point to = point_step(cells[i], side);
            const int squared = point_distance_squared(to, body_nearest_cell(&turn->target, to));
            if (squared < least && reach_to_target(turn, to) < reach_to_target(turn, cells[i]) &&
                limb_has_room(turn->game, turn->monster, to)) {
                least = squared;
                best = (Segment){to, cells[i]};
            }
        }
    }
    if (least != INT_MAX) {
        limbs_add(turn->game, turn->monster, best);
    }
}

static void move_tentacle(LimbTurn *turn, Point tip)
{
    if (strike_from(turn, tip)) {
        return;
    }
    const Body body = body_of(turn->game, turn->monster);
    int length = 0;
    bool strays = false;
    for (const Segment *segment = segment_at(&body, tip); segment != NULL;
         segment = segment_at(&body, segment->parent)) {
        length++;
        strays |= reach_to_target(turn, segment->at) > reach_to_target(turn, segment->parent);
    }
    const bool is_spent = length == def_of(turn->game, turn->monster)->limbs.length;
    if (strays) {
        limbs_prune(turn->game, turn->monster, tip);
    } else if (!is_spent) {
        extend(turn, &tip, 1);
    }
}

static void move_tentacles(LimbTurn *turn)
{
    const Body body = body_of(turn->game, turn->monster);
    Point tips[TENTACLES_MAX];
    int count = 0;
    FOR_EACH (const Segment, segment, &body.limbs) {
        if (__builtin_popcount(body_joins(&body, segment->at)) == 1) {
            tips[count++] = segment->at;
        }
    }
    for (int i = 0; i < count; i++) {
        move_tentacle(turn, tips[i]);
    }
    if (count < def_of(turn->game, turn->monster)->limbs.count) {
        const Body core = body_core(body);
        const Cells cells = body_cells(&core);
        extend(turn, cells.items, cells.count);
    }
}

static void scratch(LimbTurn *turn)
{
    const Body body = body_of(turn->game, turn->monster);
    const Cells cells = body_cells(&body);
    for (int i = cells.count - 1; i >= 0 && turn->may_grow && turn->attack.count == 0; i--) {
        strike_from(turn, cells.items[i]);
    }
}

static void use_limbs(Game *game, Entity monster)
{
    const Entity target = target_of(game, monster);
    if (has_status(game, monster, STATUS_HELPLESS) || !is_foe(game, monster, target) ||
        is_rider(game, target)) {
        return;
    }
    const bool has_recovered = ecs_get(game->world, monster, Limbs)->cut_until <= game->round;
    LimbTurn turn = {game, monster, body_core(body_of(game, target)), has_recovered, {.count = 0}};
    const LimbKind kind = def_of(game, monster)->limbs.kind;
    if (kind == LIMBS_TENTACLES) {
        move_tentacles(&turn);
    } else if (kind == LIMBS_VINES) {
        scratch(&turn);
    }
    if (turn.attack.count > 0) {
        turn.attack.by_limbs = true;
        ecs_defer_add_id(game->world, monster, ECS_ID_WantsToAttack, &turn.attack);
    }
}

void system_limb_attacks(Game *game)
{
    act_in_order(game, WITH(Limbs, ChasingPlayer), WITHOUT(Dying), use_limbs);
}
