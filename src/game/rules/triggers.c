#include "rules/triggers.h"

#include "rules/status.h"

enum {
    /* Of reactions to reactions, in one run of the queue. */
    MOST_CHAINED = 256
};

/* Something that has happened to one bearer. */
typedef struct Occasion {
    Game *game;
    When when;
    Entity bearer;
    Entity other;
    const Fact *fact;
} Occasion;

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

#define CONDITION_TEST(key, words) holds_##key,

static bool applies(const Trigger *trigger, const Occasion *occasion)
{
    static bool (*const TESTS[])(const Occasion *) = {CONDITIONS(CONDITION_TEST)};
    bool all = trigger->when == occasion->when;
    for (Condition condition = 0; all && condition < CONDITION_COUNT; condition++) {
        all = ((trigger->all_of >> condition & 1U) == 0 || TESTS[condition](occasion)) &&
              ((trigger->none_of >> condition & 1U) == 0 || !TESTS[condition](occasion));
    }
    return all;
}

/* No trigger answers what it led to itself, so no two can answer each other for ever. */
static bool led_to_this(const Game *game, const Reaction *reaction)
{
    for (int place = reaction->cause; place != 0;) {
        const Reaction *earlier = &game->buffers->reactions.items[place - 1];
        if (earlier->trigger == reaction->trigger && earlier->bearer == reaction->bearer) {
            return true;
        }
        place = earlier->cause;
    }
    return false;
}

/* The cell of the other party that the fact names, or else its nearest. */
static Point cell_of_other(const Occasion *occasion)
{
    const Game *game = occasion->game;
    const Point own = body_of(game, occasion->bearer).at;
    if (occasion->other == NO_ENTITY) {
        return occasion->fact->kind == FACT_BROKE ? occasion->fact->to : own;
    }
    const Body other = body_of(game, occasion->other);
    if (occasion->fact->kind == FACT_STRUCK) {
        return occasion->when == WHEN_STRUCK ? occasion->fact->from : occasion->fact->to;
    }
    return body_nearest_cell(&other, own);
}

/* `model` says where the triggers come from. */
static void enqueue(const Occasion *occasion, const Triggers *triggers, Reaction model)
{
    Game *game = occasion->game;
    model.bearer = occasion->bearer;
    model.other = occasion->other;
    model.cause = game->play.reacting;
    model.is_knock_on = game->play.is_landing && is_prop(game, occasion->bearer);
    model.instigator =
        ecs_has(game->world, occasion->other, Statuses) ? occasion->other : game->play.instigator;
    FOR_EACH (const Trigger, trigger, triggers) {
        model.trigger = trigger;
        if (applies(trigger, occasion) && !led_to_this(game, &model) &&
            (model.cause == 0 || game->play.chained++ < MOST_CHAINED)) {
            model.other_cell = cell_of_other(occasion);
            array_push(&game->buffers->reactions, model);
        }
    }
}

static void enqueue_pack(const Occasion *occasion)
{
    const Game *game = occasion->game;
    for (const PerkTrigger *perk = PERK_TRIGGERS; perk != PERK_TRIGGERS + PERK_TRIGGER_COUNT; perk++) {
        const int strength = perk_value(&game->perks, perk->offset);
        enqueue(occasion, &(Triggers){.items = &perk->trigger, .count = strength > 0},
                (Reaction){.origin = &perk->label, .harm = HARM_GEAR, .strength = strength});
    }
    Entities pack = entities_in_order(game, WITH(Item, Carried), ECS_NONE);
    FOR_EACH (const Entity, item, &pack) {
        const ItemDef *def = ecs_get(game->world, *item, Item)->def;
        if (def->role == ROLE_TOOL || ecs_has(game->world, *item, Worn)) {
            enqueue(occasion, &def->triggers,
                    (Reaction){.origin = &def->label, .harm = HARM_GEAR, .strength = 1});
        }
    }
    array_free(&pack);
}

bool listens_for(const Game *game, Entity bearer, When when)
{
    const Statuses *statuses = ecs_get(game->world, bearer, Statuses);
    if (statuses == NULL) {
        return is_prop(game, bearer) && (def_of(game, bearer)->triggers.whens >> when & 1U) != 0;
    }
    unsigned whens = def_of(game, bearer)->triggers.whens | (bearer == game->hero ? game->pack_whens : 0);
    FOR_EACH (const StatusTimer, timer, statuses) {
        whens |= timer->def->triggers.whens;
    }
    return (whens >> when & 1U) != 0;
}

/* The creature's own come first, then those of its statuses, and then the pack's, as it was found. */
static void fire(const Occasion *occasion)
{
    Game *game = occasion->game;
    if (!listens_for(game, occasion->bearer, occasion->when)) {
        return;
    }
    enqueue(occasion, &def_of(game, occasion->bearer)->triggers, (Reaction){.harm = HARM_HIT, .strength = 1});
    const Statuses *statuses = ecs_get(game->world, occasion->bearer, Statuses);
    for (int i = 0; statuses != NULL && i < statuses->count; i++) {
        const StatusTimer *timer = &statuses->items[i];
        enqueue(occasion, &timer->def->triggers,
                (Reaction){.origin = &timer->def->label, .harm = HARM_STATUS, .strength = 1});
    }
    if (occasion->bearer == game->hero) {
        enqueue_pack(occasion);
    }
}

void triggers_fire(Game *game, Entity bearer, When when)
{
    fire(&(Occasion){game, when, bearer, NO_ENTITY, &(Fact){0}});
}

typedef enum Bearer {
    OF_SUBJECT,
    OF_OTHER,
} Bearer;

static bool has_amount(const Fact *fact)
{
    return fact->amount > 0;
}

static bool was_marked(const Fact *fact)
{
    return fact->is_marked;
}

/* Which fact is which occasion, for whom, and if any, on what condition. */
/* clang-format off */
static const struct {
    FactKind kind;
    When when;
    Bearer bearer;
    bool (*counts)(const Fact *fact);
} LISTENERS[] = {
    {FACT_MISSED, WHEN_DODGED, OF_OTHER,   was_marked},
    {FACT_MISSED, WHEN_MISSED, OF_SUBJECT, NULL},
    {FACT_STRUCK, WHEN_STRUCK, OF_OTHER,   has_amount},
    {FACT_STRUCK, WHEN_HIT,    OF_SUBJECT, has_amount},
    {FACT_HURT,   WHEN_HURT,   OF_SUBJECT, has_amount},
    {FACT_HEALED, WHEN_HEALED, OF_SUBJECT, NULL},
    {FACT_DIED,   WHEN_KILLED, OF_OTHER,   NULL},
    {FACT_DIED,   WHEN_DIED,   OF_SUBJECT, NULL},
    {FACT_BROKE,  WHEN_BROKE,  OF_OTHER,   NULL},
    {FACT_MAIMED, WHEN_BROKE,  OF_OTHER,   NULL},
    {FACT_PUSHED, WHEN_SHOVED, OF_OTHER,   NULL},
    {FACT_PUSHED, WHEN_DISTURBED, OF_OTHER,   NULL},
    {FACT_HURT,   WHEN_DISTURBED, OF_SUBJECT, has_amount},
    {FACT_CLIMBED, WHEN_CLIMBED, OF_SUBJECT, NULL},
    {FACT_MOVED,  WHEN_MOVED,  OF_SUBJECT, NULL},
};
/* clang-format on */

static void shake_roof(Game *game, Entity source, const Fact *fact)
{
    const Body body = body_of(game, source);
    Entities hanging = entities_in_order(game, WITH(Overhead), WITHOUT(WindUp, Dying));
    FOR_EACH (const Entity, prop, &hanging) {
        const Body above = body_of(game, *prop);
        if (body_distance(&body, &above) <= QUAKE_REACH) {
            fire(&(Occasion){game, WHEN_SHAKEN, *prop, source, fact});
        }
    }
    array_free(&hanging);
}

void triggers_hear(Game *game, Entity subject, Entity other, const Fact *fact)
{
    if (fact->kind == FACT_QUAKED) {
        shake_roof(game, subject, fact);
    } else if (fact->kind == FACT_MAIMED) {
        enqueue(&(Occasion){game, WHEN_BROKE, subject, other, fact},
                &(Triggers){.items = &fact->part->broken, .count = 1}, (Reaction){.strength = 1});
    }
    for (int i = 0; i < COUNT_OF(LISTENERS) && !fact->subject.is_carcass && !fact->other.is_carcass; i++) {
        /* Wrecking a prop is no kill. */
        if (LISTENERS[i].kind == fact->kind &&
            !(LISTENERS[i].when == WHEN_KILLED && party_is_prop(fact->subject)) &&
            (LISTENERS[i].counts == NULL || LISTENERS[i].counts(fact))) {
            const bool is_subject = LISTENERS[i].bearer == OF_SUBJECT;
            fire(&(Occasion){game, LISTENERS[i].when, is_subject ? subject : other,
                             is_subject ? other : subject, fact});
        }
    }
}
