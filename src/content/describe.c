#include "underfoot/content/describe.h"

#include "describe_effect.h"

#include "underfoot/base/phrase.h"

static void describe_attack(Draft *rules, const AttackDef *attack, const Wielder *wielder)
{
    /* In the order of AttackKind. */
    static const char *const SHAPES[] = {"all round, reach",       "one side, reach", "a lane of",
                                         "where you stand, range", "a cone of",       "a line of"};
    char opening[48] = "";
    if (attack->opening > 0 && !attack->fatal) {
        text_print(opening, sizeof opening, " A miss stuns it for %d.", attack->opening);
    }
    char cooldown[48] = "";
    if (attack->cooldown > 0) {
        text_print(cooldown, sizeof cooldown, " Then not for %d turn%s.", attack->cooldown,
                   plural(attack->cooldown));
    }
    rule(rules, true, "%s (%s %d): %s.%s%s", capitalize(attack->verb).text,
         attack->radius > 0 ? "where you stand and round it, range" : SHAPES[attack->kind], attack->range,
         describe_effect(&attack->effect, wielder).text, opening,
         attack->fatal ? " It dies of it." : cooldown);
}

static void describe_limbs(Draft *rules, const LimbsDef *limbs)
{
    rule(rules, limbs->kind == LIMBS_CHAIN, "Its body trails %d cells behind its head.%s", limbs->length,
         limbs->splits ? " Cut through, it becomes two." : "");
    rule(rules, limbs->kind == LIMBS_VINES,
         "Rooted. Grows a vine every %d turns, up to %d, which scratch for %d.", limbs->every, limbs->length,
         limbs->damage);
    rule(rules, limbs->kind == LIMBS_TENTACLES,
         "%d limbs reach %d cells and each hit for %d. Cutting one hurts it.", limbs->count, limbs->length,
         limbs->damage);
}

static void describe_movement(Draft *rules, const CreatureDef *creature)
{
    rule(rules, creature->ai == AI_WANDER, "Wanders, and hits only what it bumps into.");
    rule(rules, creature->size.tiny, "Tiny: fits through cracks.");
    rule(rules, creature->moves == GAIT_SWIM, "Keeps to the water.");
    rule(rules, creature->moves == GAIT_FLY, "Flies over water and chasms.");
    rule(rules, creature->speed == SPEED_SLOW, "Slow: rests after each step.");
    rule(rules, creature->speed == SPEED_FAST, "Fast: an extra step each turn.");
    rule(rules, (creature->traits & TRAIT_SMASHES) != 0, "Smashes through walls.");
    rule(rules, (creature->traits & TRAIT_OPENS_DOORS) != 0, "Opens doors.");
    rule(rules, (creature->traits & TRAIT_WARY) != 0, "Keeps off plates and bridges.");
    rule(rules, (creature->traits & TRAIT_GUARDS) != 0, "Returns to its post.");
}

static void describe_foes(Draft *rules, const CreatureDef *creature)
{
    rule(rules, creature->side == SIDE_HERO, "On your side. Step into it to trade places.");
    rule(rules, creature->side == SIDE_WILD, "Wild: it attacks all but its own kind.");
    for (int i = 0; i < creature->rivals.count; i++) {
        rule(rules, true, "Fights any %s on sight.", creature->rivals.items[i]->label.name);
    }
}

static void describe_changes(Draft *rules, const CreatureDef *creature)
{
    if (creature->phase.becomes != NULL) {
        rule(rules, true, "At %d health it becomes the %s.", creature->phase.at_health,
             creature->phase.becomes->label.name);
    }
    if (creature->bursts.into != NULL) {
        rule(rules, true, "Bursts into %d when killed, each a %s.", creature->bursts.count,
             creature->bursts.into->label.name);
    }
    if (creature->merges_into != NULL) {
        rule(rules, true, "Two that touch become one %s, if there is room.",
             creature->merges_into->label.name);
    }
    rule(rules, creature->limbs.kind != LIMBS_NONE, "A body with limbs cannot be resized.");
    rule(rules, creature->carcass > 0, "Leaves a carcass of %d health, which stops shots.",
         creature->carcass);
}

Description describe_creature(const CreatureDef *creature, Size size)
{
    Draft rules = {.separator = "\n"};
    const Wielder wielder = {.creature = creature, .size = size};
    FOR_EACH (const AttackDef, attack, &creature->attacks) {
        describe_attack(&rules, attack, &wielder);
    }
    const char *hits = creature->attacks.count > 0 ? "Between marks, hits" : "Hits";
    const int damage = creature_damage_at(creature, size, creature->damage);
    const int force = creature_force_at(creature, size);
    rule(&rules, damage > 0 && force == 0, "%s for %d.", hits, damage);
    rule(&rules, damage > 0 && force > 0, "%s for %d, and knocks back %d.", hits, damage, force);
    rule(&rules, creature->spell.every > 0, "Every %d turns%s: %s.", creature->spell.every,
         creature->spell.on == SPELL_ON_ALLY ? ", on an ally" : "",
         describe_effect(&creature->spell.effect, &wielder).text);
    describe_triggers(&rules, &creature->triggers, &wielder);
    rule(&rules, creature->armor.blocks > 0 && size_equal(size, creature->size),
         "Armour blocks %d, except on its weak cell.", creature->armor.blocks);
    describe_limbs(&rules, &creature->limbs);
    describe_movement(&rules, creature);
    describe_foes(&rules, creature);
    rule(&rules, creature->crush > 0, "Shoves smaller bodies aside, or crushes them for %d.",
         creature->crush);
    rule(&rules, creature->retreats > 0, "If it cannot get at you, it backs off and heals %d a turn.",
         creature->retreats);
    describe_changes(&rules, creature);
    return rules.description;
}

Description describe_status(const StatusDef *status)
{
    Draft rules = {.separator = " "};
    rule(&rules, (status->flags & STATUS_HELPLESS) != 0, "Cannot act.");
    rule(&rules, (status->flags & STATUS_OPEN) != 0, "Takes double damage.");
    rule(&rules, (status->flags & STATUS_HELD) != 0, "Cannot step.");
    rule(&rules, (status->flags & STATUS_HASTED) != 0, "Two actions a turn.");
    rule(&rules, status->damage != 0, "%+d damage.", status->damage);
    rule(&rules, status->armor > 0, "Each hit does %d less, but at least 1.", status->armor);
    describe_triggers(&rules, &status->triggers, &(Wielder){.is_anyone = true});
    return rules.description;
}

static void describe_perks(Draft *rules, const Perks *perks)
{
    rule(rules, perks->damage > 0, "+%d damage.", perks->damage);
    rule(rules, perks->opening > 0, "+%d damage to a stunned creature.", perks->opening);
    rule(rules, perks->knockback > 0, "Knocks the unhurt and the stunned back %d, less if they are large.",
         perks->knockback);
    rule(rules, perks->lunge > 0, "A step straight at a creature also strikes it.");
    rule(rules, perks->sweep > 0, "A blow strikes everything that you touch.");
    rule(rules, perks->armor > 0, "Each hit on you does %d less, but at least 1.", perks->armor);
    rule(rules, perks->health > 0, "+%d health.", perks->health);
    rule(rules, perks->sight > 0, "+%d sight.", perks->sight);
    rule(rules, perks->range > 0, "+%d range on aimed items.", perks->range);
    rule(rules, perks->warning > 0, "Large creatures' marked attacks take %d turn%s longer to land.",
         perks->warning, plural(perks->warning));
    rule(rules, perks->thorns > 0, "Whatever hits you with no mark first takes %d.", perks->thorns);
    rule(rules, perks->feast > 0, "Killing a large creature heals %d, unless it was summoned.", perks->feast);
    rule(rules, perks->steady > 0, "You are knocked back %d less.", perks->steady);
    rule(rules, perks->flight > 0, "You float over chasms, water, fire and plates.");
    rule(rules, perks->fins > 0, "You can strike while swimming.");
}

static void describe_use(Draft *rules, const UseDef *use)
{
    /* In the order of Aim. */
    static const char *const TARGETS[] = {"", "at a creature", "at a place", "along a line"};
    rule(rules, true, "%s.", capitalize(describe_effect(&use->effect, &(Wielder){0}).text).text);
    rule(rules, use->aim != AIM_SELF, "Aimed %s, range %d.", TARGETS[use->aim], use->range);
    rule(rules, use->radius > 0, "Reaches %d cell%s round %s.", use->radius, plural(use->radius),
         use->aim == AIM_SELF ? "you" : "it");
}

Description describe_item(const ItemDef *item)
{
    Draft rules = {.separator = "\n"};
    rule(&rules, item->role == ROLE_AMULET, "Step on it to win.");
    describe_perks(&rules, &item->perks);
    describe_triggers(&rules, &item->triggers, &(Wielder){0});
    if (item->role == ROLE_TOOL) {
        describe_use(&rules, &item->use);
        rule(&rules, item->uses > 1, "Found with %d uses.", item->uses);
    }
    return rules.description;
}

Description describe_terrain(const TerrainDef *terrain)
{
    const Ground ground = terrain->ground;
    const Yield *yields = &terrain->yields;
    Draft rules = {.separator = "\n"};
    rule(&rules, ground == GROUND_WALL, "%s",
         terrain->breaks_into != NULL ? "Can be broken." : "Nothing breaks it.");
    rule(&rules, ground == GROUND_DOOR, "Step into it to open it. Few creatures can.");
    rule(&rules, ground == GROUND_CRACK, "Only the tiny fit through.");
    rule(&rules, ground == GROUND_WATER,
         "Bodies of %d cells or more wade. Smaller ones swim, and cannot strike.", WEIGHT_WADING);
    rule(&rules, ground == GROUND_CHASM,
         "A body falls only when all of it is over the drop. You would take %d, and land a floor below.",
         FALL_DAMAGE);
    rule(&rules, ground == GROUND_STAIRS, "Step on to go down. There is no way back.");
    rule(&rules, terrain->burns > 0,
         "Ending a move in it costs %d, unless the body flies or has %d cells or more.", terrain->burns,
         WEIGHT_WADING);
    if (yields->into != NULL) {
        rule(&rules, true, "Gives way under a body of %d cells or more, leaving %s.", yields->weight,
             yields->into->label.name);
        rule(&rules, yields->damage > 0, "That body takes %d.", yields->damage);
    }
    return rules.description;
}
