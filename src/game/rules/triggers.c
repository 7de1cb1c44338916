#include "rules/triggers.h"

#include "rules/conditions.h"
#include "rules/entities.h"
#include "rules/status.h"

enum {
    /* Of reactions to reactions, in one run of the queue. */
    MOST_CHAINED = 256
};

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

/* One move that dodges three attacks spends one charge, and not three. */
static bool is_paid_for(const Game *game, const Reaction *reaction)
{
    for (int i = 0; reaction->charged != NO_ENTITY && i < game->buffers->reactions.count; i++) {
        const Reaction *earlier = &game->buffers->reactions.items[i];
        if (earlier->trigger == reaction->trigger && earlier->charged == reaction->charged) {
            return true;
        }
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
    const bool is_wound = occasion->when == WHEN_FOE_HURT || occasion->when == WHEN_FOE_MAIMED;
    return is_wound ? occasion->fact->to : body_nearest_cell(&other, own);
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
        if (!trigger_applies(trigger, occasion) || led_to_this(game, &model) || is_paid_for(game, &model)) {
            continue;
        }
        const bool is_chained = model.cause != 0;
        game->play.chained += is_chained;
        if (!is_chained || game->play.chained <= MOST_CHAINED) {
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
                    (Reaction){.origin = &def->label,
                               .harm = HARM_GEAR,
                               .strength = 1,
                               .charged = def->per_floor > 0 ? *item : NO_ENTITY});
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
    fire(&(Occasion){game, when, bearer, NO_ENTITY, &(Fact){0}, NO_ENTITY});
}

typedef enum Bearer {
    OF_SUBJECT,
    OF_OTHER,
    OF_ONLOOKER, /* the hero, who sees it happen to a foe */
} Bearer;

static bool went_somewhere(const Fact *fact)
{
    return !fact->is_in_place;
}

static bool has_amount(const Fact *fact)
{
    return fact->amount > 0;
}

static bool was_marked(const Fact *fact)
{
    return fact->is_marked;
}

static bool is_topple(const Fact *fact)
{
    return fact->thing == &TOPPLED.label;
}

/* Wrecking a prop is no kill. */
static bool is_of_creature(const Fact *fact)
{
    return !party_is_prop(fact->subject);
}

/* Loading a run is no arrival. */
static bool is_new_floor(const Fact *fact)
{
    return fact->thing != NULL;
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
    {FACT_DIED,   WHEN_KILLED, OF_OTHER,   is_of_creature},
    {FACT_DIED,   WHEN_DIED,   OF_SUBJECT, NULL},
    {FACT_BROKE,  WHEN_BROKE,  OF_OTHER,   NULL},
    {FACT_MAIMED, WHEN_BROKE,  OF_OTHER,   NULL},
    {FACT_PUSHED, WHEN_SHOVED, OF_OTHER,   NULL},
    {FACT_PUSHED, WHEN_DISTURBED, OF_OTHER,   NULL},
    {FACT_HURT,   WHEN_DISTURBED, OF_SUBJECT, has_amount},
    {FACT_CLIMBED, WHEN_CLIMBED, OF_SUBJECT, NULL},
    {FACT_MOVED,  WHEN_MOVED,  OF_SUBJECT, went_somewhere},
    {FACT_PUSHED, WHEN_PUSHED, OF_SUBJECT, NULL},
    {FACT_GOADED, WHEN_GOADED, OF_SUBJECT, NULL},
    {FACT_THROWN, WHEN_THROWN, OF_SUBJECT, NULL},
    {FACT_MARKED, WHEN_AIMED,  OF_OTHER,   NULL},
    {FACT_SKILL,  WHEN_SKILL,  OF_SUBJECT, NULL},
    {FACT_GREW,    WHEN_RESIZED,     OF_SUBJECT,  NULL},
    {FACT_SHRANK,  WHEN_RESIZED,     OF_SUBJECT,  NULL},
    {FACT_ARRIVED, WHEN_ARRIVED,     OF_SUBJECT,  is_new_floor},
    {FACT_HURT,    WHEN_FOE_HURT,    OF_ONLOOKER, has_amount},
    {FACT_DIED,    WHEN_FOE_DIED,    OF_ONLOOKER, NULL},
    {FACT_MAIMED,  WHEN_FOE_MAIMED,  OF_ONLOOKER, NULL},
    {FACT_STATUS,  WHEN_FOE_TOPPLED, OF_ONLOOKER, is_topple},
    {FACT_CRASHED, WHEN_FOE_CRASHED, OF_ONLOOKER, NULL},
    {FACT_RAGED,   WHEN_FOE_RAGED,   OF_ONLOOKER, NULL},
};
/* clang-format on */

static void shake_roof(Game *game, Entity source, const Fact *fact)
{
    const Body body = body_of(game, source);
    Entities hanging = entities_in_order(game, WITH(Overhead), WITHOUT(WindUp, Dying));
    FOR_EACH (const Entity, prop, &hanging) {
        const Body above = body_of(game, *prop);
        if (body_distance(&body, &above) <= QUAKE_REACH) {
            fire(&(Occasion){game, WHEN_SHAKEN, *prop, source, fact, source});
        }
    }
    array_free(&hanging);
}

static bool is_seen_foe(const Game *game, Entity subject, const Fact *fact)
{
    return is_hostile(game, subject) && !fact->subject.is_unseen;
}

/* Props, the ground and a goaded mount count as the hero's doing. What is summoned never runs out, and so
 * leaves no trophy. */
static bool earns_trophy(const Game *game, Entity owner, Entity breaker, const Fact *fact)
{
    const bool is_by_other_foe = is_hostile(game, breaker) && breaker != owner && !is_mount(game, breaker);
    return is_seen_foe(game, owner, fact) && !is_by_other_foe && !ecs_has(game->world, owner, Summoned);
}

static void hear_of_break(Game *game, Entity owner, Entity breaker, const Fact *fact)
{
    enqueue(&(Occasion){game, WHEN_BROKE, owner, breaker, fact, breaker},
            &(Triggers){.items = &fact->part->broken, .count = 1}, (Reaction){.strength = 1});
    if (fact->part->trophy.effect.count > 0 && earns_trophy(game, owner, breaker, fact)) {
        enqueue(&(Occasion){game, WHEN_BROKE, game->hero, owner, fact, breaker},
                &(Triggers){.items = &fact->part->trophy, .count = 1}, (Reaction){.strength = 1});
    }
}

/* NO_ENTITY if the fact is no such occasion. */
static Entity bearer_of(const Game *game, Bearer bearer, Entity subject, Entity other, const Fact *fact)
{
    if (bearer == OF_ONLOOKER) {
        return is_seen_foe(game, subject, fact) ? game->hero : NO_ENTITY;
    }
    return bearer == OF_SUBJECT ? subject : other;
}

void triggers_hear(Game *game, Entity subject, Entity other, const Fact *fact)
{
    if (fact->kind == FACT_QUAKED) {
        shake_roof(game, subject, fact);
    } else if (fact->kind == FACT_MAIMED) {
        hear_of_break(game, subject, other, fact);
    }
    if (fact->subject.is_carcass || fact->other.is_carcass) {
        return;
    }
    for (int i = 0; i < COUNT_OF(LISTENERS); i++) {
        if (LISTENERS[i].kind == fact->kind && (LISTENERS[i].counts == NULL || LISTENERS[i].counts(fact))) {
            const Bearer bearer = LISTENERS[i].bearer;
            fire(&(Occasion){game, LISTENERS[i].when, bearer_of(game, bearer, subject, other, fact),
                             bearer == OF_SUBJECT ? other : subject, fact, other});
        }
    }
}
