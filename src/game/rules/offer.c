#include "rules/offer.h"

#include "rules/facts.h"
#include "rules/pack.h"
#include "rules/spawn.h"

#include "underfoot/base/rng.h"

#include <string.h>

typedef ARRAY(const ItemDef *) ItemDefs;

/* What is worn, and the hero's skills. Tools are soon gone, and make no build. */
static ItemDefs list_held(const Game *game)
{
    ItemDefs held = {0};
    for (EcsQuery q = ecs_query(game->world, WITH(Item, Worn), ECS_NONE); ecs_next(&q);) {
        const Item *item = ecs_column(&q, Item);
        for (int i = 0; i < q.count; i++) {
            array_push(&held, item[i].def);
        }
    }
    const CreatureDef *hero = def_of(game, game->hero);
    for (int i = 0; i < hero->skills.count; i++) {
        array_push(&held, hero->skills.items[i]);
    }
    return held;
}

/* Whether all that it gives is a perk that is on or off, and that one of those held has turned on. */
static bool is_redundant(const ItemDef *relic, const ItemDefs *held)
{
    Perks left = relic->perks;
    for (int i = 0; i < held->count; i++) {
        const Perks *own = &held->items[i]->perks;
        left.lunge *= own->lunge == 0;
        left.sweep *= own->sweep == 0;
        left.flight *= own->flight == 0;
        left.fins *= own->fins == 0;
        left.fireproof *= own->fireproof == 0;
    }
    return relic->triggers.count == 0 && memcmp(&left, &relic->perks, sizeof left) != 0 &&
           memcmp(&left, &(Perks){0}, sizeof left) == 0;
}

/* How many of those held it suits, or -1 if it is not to be offered. */
static int count_suited(const ItemDef *relic, const ItemDefs *held)
{
    int count = 0;
    bool is_led = relic->offered == OFFERED_ALWAYS;
    for (int i = 0; i < held->count; i++) {
        const char *theme = item_shared_theme(relic, held->items[i]);
        count += theme != NULL;
        is_led |= relic->offered == OFFERED_IF_SUITED && theme != NULL && theme == relic->themes.items[0];
    }
    return is_led && !is_redundant(relic, held) ? count : -1;
}

/* Each relic draws a lot of its own, so that one more in the content changes few offers. NULL if none is
 * left. */
static const ItemDef *draw_relic(const Game *game, const ItemDefs *held, bool must_suit)
{
    const ItemDef *best = NULL;
    int highest = -1;
    for (int i = 0; i < content_count(game->content, SECTION_ITEMS); i++) {
        const ItemDef *def = content_at(game->content, SECTION_ITEMS, i);
        const bool is_new = def->role == ROLE_RELIC && find_item(game, def, ECS_NONE) == NO_ENTITY;
        const int suited = is_new ? count_suited(def, held) : -1;
        Rng rng = rng_stream(game->seed, def->label.id, must_suit ? -game->depth : game->depth);
        /* A build that is under way draws the most. */
        for (int lots = must_suit ? suited * suited * (suited > 0) : suited >= 0; lots > 0; lots--) {
            const int lot = rng_below(&rng, INT_MAX);
            best = lot > highest ? def : best;
            highest = int_max(highest, lot);
        }
    }
    return best;
}

/* Which relics, the hero cannot know: an imagined game only keeps its serial numbers in step. */
static int pretend_to_offer(Game *game, const ItemDefs *held)
{
    const int most = content_relics_offered(game->content);
    int count = 0;
    for (int i = 0; i < content_count(game->content, SECTION_ITEMS) && count < most; i++) {
        const ItemDef *def = content_at(game->content, SECTION_ITEMS, i);
        count += def->role == ROLE_RELIC && find_item(game, def, ECS_NONE) == NO_ENTITY &&
                 count_suited(def, held) >= 0;
    }
    game->last_serial += count;
    return count;
}

static int make_offer(Game *game, const ItemDefs *held)
{
    const int most = content_relics_offered(game->content);
    for (int count = 0; count < most; count++) {
        const ItemDef *relic = count == 0 ? draw_relic(game, held, true) : NULL;
        relic = relic != NULL ? relic : draw_relic(game, held, false);
        if (relic == NULL) {
            return count;
        }
        spawn_item(game, relic, WITH(Offered));
    }
    return most;
}

void offer_relics(Game *game)
{
    ItemDefs held = list_held(game);
    if ((game->is_imagined ? pretend_to_offer(game, &held) : make_offer(game, &held)) > 0) {
        emit(game, game->hero, NO_ENTITY, (Fact){.kind = FACT_OFFERED});
    }
    array_free(&held);
}
