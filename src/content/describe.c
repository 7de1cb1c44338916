#include "underfoot/content/describe.h"

#include "schemas.h"

#include "underfoot/base/text.h"

#include <ctype.h>

/* A description in the making: rules one to a line, or the parts of one phrase. */
typedef struct Draft {
    const char *separator;
    Description description;
} Draft;

/* Adds the words if they apply. */
static void PRINTF_LIKE(3) rule(Draft *draft, bool applies, const char *format, ...)
{
    if (!applies) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    char *words = text_vformat(format, arguments);
    va_end(arguments);
    char *text = draft->description.text;
    text_append(text, sizeof(Description), "%s%s", text[0] == '\0' ? "" : draft->separator, words);
    free(words);
}

static Description capitalize(const char *text)
{
    Description capitalized;
    text_print(capitalized.text, sizeof capitalized.text, "%s", text);
    capitalized.text[0] = (char)toupper((unsigned char)text[0]);
    return capitalized;
}

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

static void describe_size_change(Draft *parts, const Effect *effect)
{
    const Shape shape = effect->resize.shape;
    rule(parts, effect->resize.tiny, "tiny for %d turns: fits cracks, -%d damage", effect->turns,
         DAMAGE_PER_SIZE);
    rule(parts, shape.bits != 0 && !effect->resize.tiny, "size %dx%d for %d turns%s", shape.width,
         shape.height, effect->turns, shape_count(shape) < WEIGHT_WADING ? "" : ": wades, strides gaps");
    rule(parts, shape_count(shape) > 1, "+%d damage",
         DAMAGE_PER_SIZE * (int_max(shape.width, shape.height) - 1));
    rule(parts, int_max(shape.width, shape.height) >= SMASHING_STATURE, "smashes walls");
    rule(parts, effect->grow != 0, "%d size%s %s for %d turns", abs(effect->grow), plural(abs(effect->grow)),
         effect->grow > 0 ? "larger" : "smaller", effect->turns);
}

/* As one phrase: "3 damage, knocks back 1". */
static Description describe_effect(const Effect *effect)
{
    Draft parts = {.separator = ", "};
    rule(&parts, effect->damage > 0, "%d damage", effect->damage);
    rule(&parts, effect->heal > 0, "heals %d", effect->heal);
    rule(&parts, effect->fortify > 0, "adds %d health for good", effect->fortify);
    rule(&parts, effect->stun > 0, "stuns for %d turn%s", effect->stun, plural(effect->stun));
    rule(&parts, effect->hold > 0, "holds fast for %d turn%s", effect->hold, plural(effect->hold));
    rule(&parts, effect->haste > 0, "two actions a turn for %d turns", effect->haste);
    rule(&parts, effect->knockback > 0, "knocks back %d", effect->knockback);
    describe_size_change(&parts, effect);
    rule(&parts, effect->pull, "draws the lighter body to the heavier");
    rule(&parts, effect->swap, "swaps places, if within %d sizes", SWAP_MOST_SIZES);
    rule(&parts, effect->breaks, "breaks walls and bridges");
    rule(&parts, effect->raise != NULL, "leaves %s for %d turns",
         effect->raise != NULL ? effect->raise->label.name : "", effect->turns);
    rule(&parts, effect->blink, "jumps there");
    rule(&parts, effect->reveal, "shows the whole floor and its items");
    rule(&parts, effect->summon != NULL, "summons one %s",
         effect->summon != NULL ? effect->summon->label.name : "");
    return parts.description;
}

static void describe_attack(Draft *rules, const AttackDef *attack)
{
    /* In the order of AttackKind. */
    static const char *const SHAPES[] = {"all round, reach",       "one side, reach", "a lane of",
                                         "where you stand, range", "a cone of",       "a line of"};
    char opening[48] = "";
    if (attack->opening > 0 && !attack->fatal) {
        text_print(opening, sizeof opening, " A miss stuns it for %d.", attack->opening);
    }
    rule(rules, true, "%s (%s %d): %s.%s%s", capitalize(attack->verb).text,
         attack->radius > 0 ? "where you stand and round it, range" : SHAPES[attack->kind], attack->range,
         describe_effect(&attack->effect).text, opening, attack->fatal ? " It dies of it." : "");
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

/* Frees the words. */
static void rule_of(Draft *draft, char *words)
{
    rule(draft, words != NULL, "%s", words != NULL ? words : "");
    free(words);
}

#define DESCRIBE_TALENT(key, Tag, sentence) rule(&rules, creature->key > 0, sentence, creature->key);
#define DESCRIBE_KEYED_TALENT(key, Tag, Type, member) \
    rule_of(&rules, creature->key.member != 0 ? words_for_##key(&creature->key) : NULL);

Description describe_creature(const CreatureDef *creature)
{
    Draft rules = {.separator = "\n"};
    FOR_EACH (const AttackDef, attack, &creature->attacks) {
        describe_attack(&rules, attack);
    }
    const char *hits = creature->attacks.count > 0 ? "Between marks, hits" : "Hits";
    rule(&rules, creature->damage > 0 && creature->knockback == 0, "%s for %d.", hits, creature->damage);
    rule(&rules, creature->damage > 0 && creature->knockback > 0, "%s for %d, and knocks back %d.", hits,
         creature->damage, creature->knockback);
    rule(&rules, creature->spell.every > 0, "Every %d turns%s: %s.", creature->spell.every,
         creature->spell.on == SPELL_ON_ALLY ? ", on an ally" : "",
         describe_effect(&creature->spell.effect).text);
    KEYED_TALENTS(DESCRIBE_KEYED_TALENT)
    describe_limbs(&rules, &creature->limbs);
    describe_movement(&rules, creature);
    TALENTS(DESCRIBE_TALENT)
    if (creature->merges_into != NULL) {
        rule(&rules, true, "Two that touch become one %s, if there is room.",
             creature->merges_into->label.name);
    }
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
    rule(rules, true, "%s.", capitalize(describe_effect(&use->effect).text).text);
    rule(rules, use->aim != AIM_SELF, "Aimed %s, range %d.", TARGETS[use->aim], use->range);
    rule(rules, use->radius > 0, "Reaches %d cell%s round %s.", use->radius, plural(use->radius),
         use->aim == AIM_SELF ? "you" : "it");
}

Description describe_item(const ItemDef *item)
{
    Draft rules = {.separator = "\n"};
    rule(&rules, item->role == ROLE_AMULET, "Step on it to win.");
    describe_perks(&rules, &item->perks);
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
