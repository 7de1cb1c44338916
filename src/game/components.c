#include "components.h"

/* A lasting component that is missing here does not compile. */
/* NOLINTBEGIN(bugprone-sizeof-expression): some members are pointers */
static const Member Serial_MEMBERS[] = {INTS(Serial, number), {0}};
static const Member Position_MEMBERS[] = {INTS(Position, at), {0}};
static const Member Footprint_MEMBERS[] = {
    MEMBER(Footprint, size, MEMBER_SIZE), INTS(Footprint, is_mirrored), {0}};
static const Member Limbs_MEMBERS[] = {INTS(Limbs, segments), INTS(Limbs, count),     INTS(Limbs, length),
                                       INTS(Limbs, grows_at), INTS(Limbs, cut_until), {0}};
static const Member Creature_MEMBERS[] = {MEMBER(Creature, def, MEMBER_CREATURE), {0}};
static const Member Health_MEMBERS[] = {INTS(Health, current), INTS(Health, max), {0}};
/* What it sees follows from the rest. */
static const Member Viewshed_MEMBERS[] = {INTS(Viewshed, range), {0}};
static const Member Item_MEMBERS[] = {MEMBER(Item, def, MEMBER_ITEM), INTS(Item, uses), {0}};
static const Member Post_MEMBERS[] = {INTS(Post, at), {0}};
static const Member MarkedAttacks_MEMBERS[] = {
    INTS(MarkedAttacks, ready_at), INTS(MarkedAttacks, openings), INTS(MarkedAttacks, dodges), {0}};
static const Member Spellcaster_MEMBERS[] = {INTS(Spellcaster, ready_at), {0}};
static const Member Rage_MEMBERS[] = {INTS(Rage, turns), {0}};
static const Member Summoned_MEMBERS[] = {INTS(Summoned, by), {0}};
static const Member Band_MEMBERS[] = {INTS(Band, number), {0}};
static const Member Parts_MEMBERS[] = {INTS(Parts, wounds), {0}};
static const Member Grudge_MEMBERS[] = {INTS(Grudge, against), INTS(Grudge, until), {0}};
static const Member Shortfall_MEMBERS[] = {INTS(Shortfall, health), INTS(Shortfall, max_health), {0}};
static const Member Statuses_MEMBERS[] = {{"items", MEMBER_STATUSES, 0, sizeof(Statuses)}, {0}};
static const Member WindUp_MEMBERS[] = {INTS(WindUp, attack), INTS(WindUp, lands_at),    INTS(WindUp, marks),
                                        INTS(WindUp, aim),    INTS(WindUp, direction),   INTS(WindUp, run),
                                        INTS(WindUp, target), INTS(WindUp, is_at_cover), {0}};
static const Member Crumbles_MEMBERS[] = {INTS(Crumbles, until), MEMBER(Crumbles, into, MEMBER_TERRAIN), {0}};
static const Member Recalled_MEMBERS[] = {
    MEMBER(Recalled, def, MEMBER_CREATURE), MEMBER(Recalled, size, MEMBER_SIZE), INTS(Recalled, health), {0}};
/* NOLINTEND(bugprone-sizeof-expression) */

#define LASTING_INFO(Type) {#Type, sizeof(Type), Type##_MEMBERS},
#define PASSING_INFO(Type) {#Type, sizeof(Type), NULL},
#define TAG_INFO(Type) {#Type, 0, NULL},

/* clang-format off */
const ComponentInfo COMPONENTS[COMPONENT_COUNT] = {
    LASTING_COMPONENTS(LASTING_INFO)
    PASSING_COMPONENTS(PASSING_INFO)
    PASSING_TAGS(TAG_INFO)
    TAGS(TAG_INFO)
};
/* clang-format on */

_Static_assert((int)COMPONENT_COUNT <= (int)ECS_MAX_COMPONENTS, "too many components for an EcsMask");

static void release_viewshed(void *value)
{
    fov_free(&((Viewshed *)value)->seen);
}

static void copy_viewshed(void *value)
{
    Viewshed *viewshed = value;
    viewshed->seen = fov_copy(&viewshed->seen);
}

EcsWorld *components_create_world(void)
{
    EcsComponent components[COMPONENT_COUNT] = {0};
    for (int id = 0; id < COMPONENT_COUNT; id++) {
        components[id].size = COMPONENTS[id].size;
    }
    components[ECS_ID_Viewshed].release = release_viewshed;
    components[ECS_ID_Viewshed].copy = copy_viewshed;
    return ecs_create(components, COMPONENT_COUNT);
}
