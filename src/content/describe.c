#include "underfoot/content/describe.h"

#include "describe_effect.h"

#include "underfoot/base/phrase.h"

static void describe_flags(Prose *rules, StatusFlags flags)
{
    /* In the order of StatusFlag. */
    static const char *const WORDS[] = {
        "cannot fly",
        "rests after each step",
        "aims where you were before your move",
        "cannot step",
        "cannot act",
        "takes double damage",
        "acts twice a turn",
        NULL,
        NULL,
        "its high parts are in reach",
        "cannot be goaded",
        "cannot be hurt or climbed. Only turns that you end beside it count, and then it is stunned"};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        prose_add(rules, (flags >> i & 1U) != 0 && WORDS[i] != NULL, "%s", WORDS[i] != NULL ? WORDS[i] : "");
    }
}

#define PART_TRAIT_WORDS(KIND, key, words) words,

Description describe_whole_part(const PartDef *part)
{
    static const char *const TRAIT_WORDS[] = {PART_TRAITS(PART_TRAIT_WORDS)};
    Prose words = {.separator = " "};
    for (int i = 0; i < COUNT_OF(TRAIT_WORDS); i++) {
        prose_add(&words, (part->traits >> i & 1U) != 0 && TRAIT_WORDS[i][0] != '\0', "%s", TRAIT_WORDS[i]);
    }
    prose_add(&words, part->under != NULL, "Hidden by the %s.",
              part->under != NULL ? part->under->label.name : "");
    prose_add(&words, part->armor > 0, "Armour %d.", part->armor);
    prose_add(&words, part->tender > 0, "Takes +%d.", part->tender);
    return words.description;
}

Description describe_broken_part(const CreatureDef *creature, const PartDef *part)
{
    Prose results = {.separator = ", ",
                     .description = describe_effect(
                         &part->broken.effect, &(Wielder){.creature = creature, .size = creature->size})};
    describe_flags(&results, part->leaves);
    FOR_EACH (const AttackDef, attack, &creature->attacks) {
        prose_add(&results, attack->part == part, "no longer %s", attack->verb);
        prose_add(&results, attack->without == part, "now %s", attack->verb);
    }
    FOR_EACH (const PartDef, other, &creature->parts) {
        prose_add(&results, other->under == part, "bares the %s", other->label.name);
    }
    prose_add(&results, part->trophy.effect.count > 0, "leaves you the %s",
              part->trophy.effect.count > 0 ? part->trophy.effect.items[0].thing->name : "");
    prose_add(&results, creature->spell.part == part, "its spell ends");
    prose_add(&results, part_has(part, PART_LIMBS) && part->health > 0, "they wither");
    Prose words = {.separator = " "};
    prose_add(&words, results.description.text[0] != '\0', "Broken: %s.", results.description.text);
    return words.description;
}

Description describe_part(const CreatureDef *creature, const PartDef *part)
{
    const Description broken = describe_broken_part(creature, part);
    Prose words = {.separator = " ", .description = describe_whole_part(part)};
    prose_add(&words, broken.text[0] != '\0', "%s", broken.text);
    return words.description;
}

static void describe_traits(Prose *rules, const CreatureDef *creature)
{
    prose_add(rules, creature->hide > 0,
              "Hide takes %d off a blow from the ground, unless that meets a bare part.", creature->hide);
    prose_add(rules, creature->steady > 0, "Knocked back %d less.", creature->steady);
    prose_add(rules, creature_has(creature, TRAIT_CLIMBABLE),
              "Can be climbed while stunned, toppled or asleep.");
    prose_add(rules, creature->faces != FACING_FRONT, "Takes a turn to face about.");
    prose_add(rules, creature_has(creature, TRAIT_LEARNS),
              "Learns: an attack's openings get shorter, down to none, and then start again.");
    prose_add(rules, creature_has(creature, TRAIT_LISTENS),
              "Aims at where you were before your latest move.");
    prose_add(rules, creature_has(creature, TRAIT_FIREPROOF), "Fire and venom on the ground do not hurt it.");
    prose_add(rules, creature_has(creature, TRAIT_GRUDGES), "Turns on any creature that hurts it.");
    prose_add(rules, creature_has(creature, TRAIT_HUNGRY), "Goes for bait, such as meat or honey.");
    for (int i = 0; i < creature->skills.count; i++) {
        prose_add(rules, true, "%s: %s", capitalize(creature->skills.items[i]->label.name).text,
                  creature->skills.items[i]->label.description);
    }
}

static void describe_limbs(Prose *rules, const LimbsDef *limbs)
{
    prose_add(rules, limbs->kind == LIMBS_CHAIN, "Its body trails %d cells behind its head.%s", limbs->length,
              limbs->splits ? " Cut through, it becomes two." : "");
    prose_add(rules, limbs->kind == LIMBS_VINES,
              "Rooted. Grows a vine every %d turns, up to %d, which scratch for %d.", limbs->every,
              limbs->length, limbs->damage);
    prose_add(rules, limbs->kind == LIMBS_TENTACLES,
              "%d limbs reach %d cells and each hit for %d. Cutting one hurts it.", limbs->count,
              limbs->length, limbs->damage);
}

static void describe_movement(Prose *rules, const CreatureDef *creature)
{
    prose_add(rules, creature->ai == AI_WANDER, "Wanders, and hits only what it bumps into.");
    prose_add(rules, creature->size.tiny, "Tiny: fits through cracks.");
    prose_add(rules, creature->moves == GAIT_SWIM, "Keeps to the water.");
    prose_add(rules, creature->moves == GAIT_FLY, "Flies over water and chasms.");
    prose_add(rules, creature->speed == SPEED_SLOW, "Slow: rests after each step.");
    prose_add(rules, creature->speed == SPEED_FAST, "Fast: an extra step each turn.");
    prose_add(rules, creature_has(creature, TRAIT_SMASHES), "Smashes through walls.");
    prose_add(rules, creature_has(creature, TRAIT_OPENS_DOORS), "Opens doors.");
    prose_add(rules, creature_has(creature, TRAIT_WARY), "Keeps off plates and bridges.");
    prose_add(rules, creature_has(creature, TRAIT_GUARDS), "Returns to its post.");
}

static void describe_foes(Prose *rules, const CreatureDef *creature)
{
    prose_add(rules, creature->side == SIDE_HERO, "On your side. Step into it to trade places.");
    prose_add(rules, creature->side == SIDE_WILD, "Wild: it attacks all but its own kind.");
    for (int i = 0; i < creature->rivals.count; i++) {
        prose_add(rules, true, "Fights any %s on sight.", creature->rivals.items[i]->label.name);
    }
}

static void describe_changes(Prose *rules, const CreatureDef *creature)
{
    if (creature->phase.becomes != NULL) {
        prose_add(rules, true, "At %d health it becomes the %s.", creature->phase.at_health,
                  creature->phase.becomes->label.name);
    }
    if (creature->bursts.into != NULL) {
        prose_add(rules, true, "Bursts into %d when killed, each a %s.", creature->bursts.count,
                  creature->bursts.into->label.name);
    }
    if (creature->merges_into != NULL) {
        prose_add(rules, true, "Two that touch become one %s, if there is room.",
                  creature->merges_into->label.name);
    }
    prose_add(rules, creature->limbs.kind != LIMBS_NONE, "A body with limbs cannot be resized.");
    prose_add(rules, creature_has(creature, TRAIT_KEEPS_SIZE), "It cannot be resized.");
    prose_add(rules, creature->carcass > 0, "Leaves a carcass of %d health, which stops shots.",
              creature->carcass);
}

static void describe_blows(Prose *rules, const CreatureDef *creature, Size size)
{
    const Wielder wielder = {.creature = creature, .size = size};
    const char *hits = creature->attacks.count > 0 ? "Between marks, hits" : "Hits";
    const int damage = creature_damage_at(creature, size, creature->damage);
    const int force = creature_force_at(creature, size);
    prose_add(rules, damage > 0 && force == 0, "%s for %d.", hits, damage);
    prose_add(rules, damage > 0 && force > 0, "%s for %d, and knocks back %d.", hits, damage, force);
    prose_add(rules, creature->spell.every > 0, "Every %d turns%s: %s.", creature->spell.every,
              creature->spell.on == SPELL_ON_ALLY ? ", on an ally" : "",
              describe_effect(&creature->spell.effect, &wielder).text);
    prose_add(rules, creature->rage.every > 0,
              "Rages after %d turns: every %d the roof falls round you%s. %s while it is open, or you ride.",
              creature->rage.after, creature->rage.every,
              creature->rage.least < creature->rage.most ? ", more of it each time" : "",
              creature->rage.relentless ? "Even" : "Not");
    prose_add(rules, creature->rage.every > 0 && creature->rage.least > 1, "The first fall covers %d cells.",
              rage_drops(&creature->rage, 0));
    describe_triggers(rules, &creature->triggers, &wielder);
    prose_add(rules, creature->armor.blocks > 0 && size_equal(size, creature->size),
              "Armour blocks %d, except on its weak cell.", creature->armor.blocks);
}

static void describe_ways(Prose *rules, const CreatureDef *creature)
{
    describe_traits(rules, creature);
    describe_limbs(rules, &creature->limbs);
    describe_movement(rules, creature);
    describe_foes(rules, creature);
    prose_add(rules, creature->crush > 0, "Shoves smaller bodies aside, or crushes them for %d.",
              creature->crush);
    prose_add(rules, creature->retreats > 0, "If it cannot get at you, it backs off and heals %d a turn.",
              creature->retreats);
    describe_changes(rules, creature);
}

Description describe_creature(const CreatureDef *creature, Size size)
{
    if (creature->is_prop) {
        return describe_prop(creature);
    }
    Prose rules = {.separator = "\n"};
    FOR_EACH (const AttackDef, attack, &creature->attacks) {
        prose_add(&rules, true, "%s", describe_attack(creature, size, attack).text);
    }
    describe_blows(&rules, creature, size);
    for (int i = 0; i < creature->named_parts; i++) {
        const PartDef *part = &creature->parts.items[i];
        prose_add(&rules, true, "%s. %s", capitalize(part->label.name).text,
                  describe_part(creature, part).text);
    }
    describe_ways(&rules, creature);
    return rules.description;
}

Description describe_habits(const CreatureDef *creature, Size size)
{
    if (creature->is_prop) {
        return describe_prop(creature);
    }
    Prose rules = {.separator = "\n"};
    describe_blows(&rules, creature, size);
    describe_ways(&rules, creature);
    return rules.description;
}

Description describe_status(const StatusDef *status)
{
    Prose rules = {.separator = " "};
    Prose flags = {.separator = ", "};
    describe_flags(&flags, status->flags);
    prose_add(&rules, flags.description.text[0] != '\0', "%s.", capitalize(flags.description.text).text);
    prose_add(&rules, status->damage != 0, "%+d damage.", status->damage);
    prose_add(&rules, status->armor > 0, "Each hit does %d less, but at least 1.", status->armor);
    describe_triggers(&rules, &status->triggers, &(Wielder){.is_anyone = true});
    return rules.description;
}

static void describe_perks(Prose *rules, const Perks *perks)
{
    prose_add(rules, perks->damage > 0, "+%d damage.", perks->damage);
    prose_add(rules, perks->opening > 0, "+%d damage to a stunned creature.", perks->opening);
    prose_add(rules, perks->knockback > 0,
              "Knocks the unhurt and the stunned back %d, less if they are large.", perks->knockback);
    prose_add(rules, perks->lunge > 0, "A step straight at a creature also strikes it.");
    prose_add(rules, perks->sweep > 0, "A blow strikes everything that you touch.");
    prose_add(rules, perks->armor > 0, "Each hit on you does %d less, but at least 1.", perks->armor);
    prose_add(rules, perks->health > 0, "+%d health.", perks->health);
    prose_add(rules, perks->sight > 0, "+%d sight.", perks->sight);
    prose_add(rules, perks->range > 0, "+%d range on aimed items.", perks->range);
    prose_add(rules, perks->warning > 0, "Large creatures' marked attacks take %d turn%s longer to land.",
              perks->warning, plural(perks->warning));
    prose_add(rules, perks->thorns > 0, "Whatever hits you with no mark first takes %d.", perks->thorns);
    prose_add(rules, perks->feast > 0, "Killing a large creature heals %d, unless it was summoned.",
              perks->feast);
    prose_add(rules, perks->steady > 0, "You are knocked back %d less.", perks->steady);
    prose_add(rules, perks->flight > 0, "You float over chasms, water, fire and plates.");
    prose_add(rules, perks->fins > 0, "You can strike while swimming.");
    prose_add(rules, perks->fireproof > 0, "Fire and venom on the ground do not hurt you.");
}

static void describe_aim(Prose *rules, const UseDef *use)
{
    /* In the order of Aim. */
    static const char *const TARGETS[] = {"", "at a creature", "at a place", "along a line"};
    prose_add(rules, use->aim != AIM_SELF, "Aimed %s, range %d.", TARGETS[use->aim], use->range);
    prose_add(rules, use->radius > 0, "Reaches %d cell%s round %s.", use->radius, plural(use->radius),
              use->aim == AIM_SELF ? "you" : "it");
}

Description describe_workings(const ItemDef *item)
{
    Prose rules = {.separator = "\n"};
    prose_add(&rules, item->role == ROLE_AMULET, "Step on it to win.");
    describe_perks(&rules, &item->perks);
    describe_triggers(&rules, &item->triggers, &(Wielder){0});
    prose_add(&rules, item->role == ROLE_TOOL, "%s.",
              capitalize(describe_effect(&item->use.effect, &(Wielder){0}).text).text);
    return rules.description;
}

Description describe_item(const ItemDef *item)
{
    /* In the order of Need. */
    static const char *const NEEDS[] = {"", ", on foot", ", while riding", ", while large"};
    Prose rules = {.separator = "\n"};
    prose_add(&rules, true, "%s", item->summary != NULL ? item->summary : describe_workings(item).text);
    prose_add(&rules, item->per_floor == 1, "Works once a floor.");
    prose_add(&rules, item->per_floor > 1, "Works %d times a floor.", item->per_floor);
    if (item->role == ROLE_TOOL) {
        describe_aim(&rules, &item->use);
        prose_add(&rules, item->nerve > 0, "Costs %d nerve%s.", item->nerve, NEEDS[item->needs]);
        prose_add(&rules, item->uses > 1, "Found with %d uses.", item->uses);
    }
    return rules.description;
}

Description describe_terrain(const TerrainDef *terrain)
{
    const Ground ground = terrain->ground;
    const Yield *yields = &terrain->yields;
    Prose rules = {.separator = "\n"};
    prose_add(&rules, ground == GROUND_WALL, "%s",
              terrain->breaks_into != NULL ? "Can be broken." : "Nothing breaks it.");
    prose_add(&rules, ground == GROUND_DOOR, "Step into it to open it. Few creatures can.");
    prose_add(&rules, ground == GROUND_CRACK, "Only the tiny fit through.");
    prose_add(&rules, ground == GROUND_WATER,
              "Bodies of %d cells or more wade. Smaller ones swim, and cannot strike.", WEIGHT_WADING);
    prose_add(&rules, ground == GROUND_CHASM,
              "A body falls only when all of it is over the drop. You would take %d, and land a floor below.",
              FALL_DAMAGE);
    prose_add(&rules, ground == GROUND_STAIRS, "Step on to go down. There is no way back.");
    prose_add(&rules, terrain->burns > 0 && terrain->scorches,
              "Ending a move in it costs %d, to giants too, unless the body flies.", terrain->burns);
    prose_add(&rules, terrain->ignites, "Sets light to grass, oil and kegs beside it.");
    prose_add(&rules, terrain->kindles_into != NULL, "Fire spreads through it.");
    prose_add(&rules, terrain->hides, "Hides the small from all that are over %d cells off.",
              HIDING_DISTANCE);
    prose_add(&rules, terrain->slippery, "What is pushed on to it slides across.");
    prose_add(&rules, terrain->burns > 0 && !terrain->scorches,
              "Ending a move in it costs %d, unless the body flies or has %d cells or more.", terrain->burns,
              WEIGHT_WADING);
    if (yields->into != NULL) {
        prose_add(&rules, yields->weight > 1, "Gives way under a body of %d cells or more, leaving %s.",
                  yields->weight, yields->into->label.name);
        prose_add(&rules, yields->weight == 1, "Gives way under the first body to walk on it, leaving %s.",
                  yields->into->label.name);
        prose_add(&rules, yields->hold > 0, "It is held fast for %d turns.", yields->hold);
        prose_add(&rules, yields->damage > 0, "That body takes %d.", yields->damage);
        prose_add(&rules, yields->topple > 0, "It lies toppled for %d turns.", yields->topple);
    }
    return rules.description;
}
