#include "room_draw.h"

typedef struct Meeting {
    const VaultDef *room;
    int depth;
} Meeting;

typedef ARRAY(Meeting) Meetings;

/* The deepest floor above `depth` that has the room, or 0. */
static int last_met(const Meetings *met, const VaultDef *room, int depth)
{
    int last = 0;
    FOR_EACH (const Meeting, meeting, met) {
        last = meeting->room == room && meeting->depth < depth ? int_max(last, meeting->depth) : last;
    }
    return last;
}

/* One of those met longest ago; NULL if all are taken. */
static const VaultDef *draw_freshest(VaultPool pool, const VaultRefs *taken, const Meetings *met, int depth,
                                     Rng *rng)
{
    VaultRefs freshest = {0};
    int earliest = depth;
    FOR_EACH (const VaultRef, room, &pool) {
        const int last = last_met(met, *room, depth);
        if (last <= earliest && !vault_pool_has((VaultPool){taken->items, taken->count}, *room)) {
            freshest.count = last < earliest ? 0 : freshest.count;
            earliest = last;
            array_push(&freshest, *room);
        }
    }
    const VaultPool choice = {freshest.items, freshest.count};
    const VaultDef *drawn = choice.count > 0 ? choice.items[vault_pool_draw(choice, rng)] : NULL;
    array_free(&freshest);
    return drawn;
}

static bool draw_groups(const FloorDef *floor, const Meetings *met, Rng rng, VaultRefs *rooms)
{
    bool is_whole = true;
    FOR_EACH (const VaultGroup, group, &floor->rooms) {
        for (int left = range_draw(group->count, &rng); left > 0; left--) {
            const VaultDef *room = draw_freshest(group->pick, rooms, met, floor->depth, &rng);
            if (room != NULL) {
                array_push(rooms, room);
            }
            is_whole &= room != NULL;
        }
    }
    return is_whole;
}

static void meet_rooms(const FloorDef *floor, uint64_t seed, Meetings *met)
{
    VaultRefs rooms = {0};
    draw_groups(floor, met, floor_stream(floor, seed, "rooms"), &rooms);
    FOR_EACH (const VaultRef, room, &rooms) {
        array_push(met, (Meeting){*room, floor->depth});
    }
    array_free(&rooms);
}

bool draw_rooms(const Content *content, const Dice *dice, int redraw, VaultRefs *rooms)
{
    const FloorDef *floor = dice->destination.floor;
    Meetings met = {0};
    /* Fresh rooms that would not fit are given up. */
    for (int depth = 1; depth < floor->depth && redraw == 0; depth++) {
        const Fork fork = fork_to(content, dice->seed, depth);
        for (int way = 0; way < fork.count; way++) {
            meet_rooms(fork.ways[way], dice->seed, &met);
        }
    }
    const bool is_whole =
        draw_groups(floor, &met, floor_stream(floor, dice->seed + (uint64_t)redraw, "rooms"), rooms);
    array_free(&met);
    return is_whole;
}
