#include "unused_keys.h"

#include "schemas.h"

#include <string.h>

/* A map of keys within one definition. */
typedef struct KeyScope {
    Reader *reader;
    const Label *label;
    const YamlNode *map; /* NULL if the definition has no such part */
} KeyScope;

static KeyScope scope_under(KeyScope scope, const char *key)
{
    scope.map = scope.map != NULL ? yaml_find(scope.map, key) : NULL;
    return scope;
}

/* Says nothing of a key that was not written. `when` ends the sentence "it does nothing ...". */
static void warn_if(KeyScope scope, const char *key, bool is_unused, const char *when)
{
    const YamlNode *node = is_unused ? scope_under(scope, key).map : NULL;
    if (node != NULL) {
        problems_warn(scope.reader->problems, node->path, node->line, "%s: '%s' does nothing %s",
                      scope.label->id, key, when);
    }
}

static void check_terrain(KeyScope scope, const TerrainDef *terrain)
{
    const bool is_wall = terrain->ground == GROUND_WALL;
    warn_if(scope, "burns", is_wall && terrain->burns > 0, "on a wall, where nothing stands");
    warn_if(scope, "yields", is_wall, "on a wall, where nothing stands");
    warn_if(scope, "stands_alone", terrain->stands_alone && !terrain_is_solid(terrain), "on open ground");
    warn_if(scope, "track", terrain->track && terrain->ground != GROUND_FLOOR, "on what is not floor");
}

static void check_effect(KeyScope owner, const Effect *effect, bool is_on_self)
{
    const KeyScope scope = scope_under(owner, "effect");
    const bool is_redirected =
        effect->count > 0 && (effect->items[0].on == ON_OTHER || effect->items[0].radius > 0);
    warn_if(owner, "effect", scope.map != NULL && scope.map->count == 0, "while it is empty");
    warn_if(scope, "turns", !effect_lasts(effect), "without 'resize', 'grow', 'status' or 'raise'");
    warn_if(scope, "pull", is_on_self && effect_has(effect, STEP_PULL) && !is_redirected,
            "when aimed at oneself");
    warn_if(scope, "swap", is_on_self && effect_has(effect, STEP_SWAP) && !is_redirected,
            "when aimed at oneself");
}

static void check_attacks(KeyScope owner, const CreatureDef *creature)
{
    const YamlNode *list = scope_under(owner, "attacks").map;
    for (int i = 0; list != NULL && i < list->count; i++) {
        const AttackDef *attack = &creature->attacks.items[i];
        const KeyScope scope = {owner.reader, owner.label, &list->items[i]};
        warn_if(scope, "opening", attack->fatal && attack->opening > 0, "in an attack that is 'fatal'");
        check_effect(scope, &attack->effect, false);
    }
}

static void check_spell(KeyScope owner, const CreatureDef *creature)
{
    const KeyScope scope = scope_under(owner, "spell");
    const SpellDef *spell = &creature->spell;
    bool summons = effect_has(&spell->effect, STEP_SUMMON);
    FOR_EACH (const AttackDef, attack, &creature->attacks) {
        summons |= effect_has(&attack->effect, STEP_SUMMON);
    }
    warn_if(scope, "most", !summons, "without 'summon'");
    warn_if(scope_under(scope, "effect"), "haste", effect_has(&spell->effect, STEP_HASTE),
            "to any but the hero");
    check_effect(scope, &spell->effect, spell->on == SPELL_ON_SELF);
}

/* A `damage` is let be, since a plain creature has one whatever its `ai`. */
static void check_ai(KeyScope scope, const CreatureDef *creature)
{
    const bool is_still = creature->ai == AI_STILL;
    const char *when = is_still ? "with 'ai: still'" : "with 'ai: wander'";
    if (is_still || creature->ai == AI_WANDER) {
        warn_if(scope, "attacks", creature->attacks.count > 0, when);
        warn_if(scope, "spell", true, when);
        warn_if(scope, "rage", true, when);
        warn_if(scope, "retreats", creature->retreats > 0, when);
        warn_if(scope, "merges_into", true, when);
        warn_if(scope, "speed", creature->speed == SPEED_FAST, when);
        warn_if(scope_under(scope, "limbs"), "damage", creature->limbs.damage > 0, when);
    }
    if (is_still && !creature_has(creature, TRAIT_GUARDS)) {
        warn_if(scope, "speed", creature->speed == SPEED_SLOW, when);
        warn_if(scope, "crush", creature->crush > 0, when);
    }
    warn_if(scope, "knockback", is_still && creature->knockback > 0, when);
    warn_if(scope, "traits", creature_has(creature, TRAIT_SLEEPS) && creature->ai != AI_HUNT,
            "with 'sleeps' unless 'ai' is 'hunt'");
}

static void check_creature(KeyScope scope, const CreatureDef *creature)
{
    const LimbsDef *limbs = &creature->limbs;
    const bool chases = creature->ai == AI_HUNT || creature->ai == AI_CHASE;
    warn_if(scope, "deed", !creature_has(creature, TRAIT_PLAYABLE), "without the trait 'playable'");
    check_ai(scope, creature);
    check_attacks(scope, creature);
    check_spell(scope, creature);
    warn_if(scope, "limbs", limbs->kind == LIMBS_NONE, "with 'kind: none'");
    warn_if(scope_under(scope, "limbs"), "every", limbs->kind != LIMBS_VINES, "to any limbs but vines");
    if (chases) {
        const bool is_rooted = limbs->kind == LIMBS_VINES;
        warn_if(scope, "knockback", creature->knockback > 0 && creature->damage == 0, "without 'damage'");
        warn_if(scope, "speed", is_rooted && creature->speed != SPEED_NORMAL, "to vines, which never step");
        warn_if(scope, "retreats", is_rooted && creature->retreats > 0, "to vines, which never step");
        warn_if(scope_under(scope, "limbs"), "damage", limbs->kind == LIMBS_CHAIN && limbs->damage > 0,
                "on a chain, which strikes with its head");
    }
}

static void check_item(KeyScope scope, const ItemDef *item)
{
    const UseDef *use = &item->use;
    warn_if(scope, "uses", item->role != ROLE_TOOL && item->uses > 1, "without a 'use'");
    warn_if(scope, "offered", item->role != ROLE_RELIC, "on anything but a relic");
    warn_if(scope, "perks", item->role == ROLE_AMULET, "on the amulet, which ends the run");
    check_effect(scope_under(scope, "use"), &use->effect, use->aim == AIM_SELF && use->radius == 0);
    warn_if(scope_under(scope_under(scope, "use"), "effect"), "blink",
            effect_has(&use->effect, STEP_BLINK) && use->aim == AIM_SELF, "without an 'aim'");
}

static void check_vault(KeyScope scope, const VaultDef *vault)
{
    const YamlNode *legend = scope_under(scope, "legend").map;
    for (int i = 0; legend != NULL && i < legend->count; i++) {
        const YamlNode *entry = &legend->items[i];
        bool is_drawn = false;
        for (int y = 0; y < vault->map.count; y++) {
            is_drawn |= strchr(vault->map.items[y], entry->key[0]) != NULL;
        }
        if (!is_drawn) {
            problems_warn(scope.reader->problems, entry->path, entry->line,
                          "%s: '%s' is in the legend, but not on the map", scope.label->id, entry->key);
        }
    }
}

static void check_floor(KeyScope scope, const FloorDef *floor)
{
    const bool has_rooms = floor->generator == GENERATOR_ROOMS || floor->generator == GENERATOR_HALLS ||
                           floor->generator == GENERATOR_CANALS;
    warn_if(scope, "furnish", floor->furnish.count > 0 && !has_rooms, "where the generator makes no rooms");
    const bool is_chain = floor->generator == GENERATOR_ENCOUNTERS;
    warn_if(scope, "bridges", floor->bridges > 0 && (is_chain || !floor_can_drop(floor)),
            is_chain ? "in a chain of encounters, whose rooms draw their own" : "on a floor with no chasm");
    warn_if(scope, "treasure", !floor_has_vault(floor, vault_holds_treasure), "where no vault has a '$'");
    warn_if(scope, "variants", floor->variant_chance == 0, "without a 'variant_chance'");
    warn_if(scope, "great_beast", floor->great_beast.count.high == 0, "with a 'count' of 0");
}

void warn_of_unused_keys(Reader *reader, Section section, const YamlNode *node, const void *definition)
{
    const Content *content = reader->context;
    const KeyScope scope = {reader, definition, node};
    if (section == SECTION_TERRAIN) {
        check_terrain(scope, definition);
    } else if (section == SECTION_CREATURES && !content_is_hero(content, definition)) {
        check_creature(scope, definition);
    } else if (section == SECTION_ITEMS) {
        check_item(scope, definition);
    } else if (section == SECTION_VAULTS) {
        check_vault(scope, definition);
    } else if (section == SECTION_FLOORS) {
        check_floor(scope, definition);
    }
}
