#include "words.h"

#include <ctype.h>

Words words(const char *format, ...)
{
    Words phrase = {.ink = INK_TEXT};
    va_list arguments;
    va_start(arguments, format);
    text_vprint(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

Words words_in(Ink ink, Words phrase)
{
    phrase.ink = ink;
    return phrase;
}

Words words_reward(const ItemDef *prize)
{
    static const char *const KINDS[] = {[ROLE_TOOL] = "Tool",
                                        [ROLE_WEAPON] = "Weapon",
                                        [ROLE_ARMOR] = "Armour",
                                        [ROLE_RELIC] = "Relic",
                                        [ROLE_AMULET] = "Amulet"};
    bool heals = false;
    FOR_EACH (const EffectStep, step, &prize->use.effect) {
        heals |= step->kind == STEP_HEAL || step->kind == STEP_FORTIFY;
    }
    return words_in(INK_GOOD, words("%s", heals ? "Healing" : KINDS[prize->role]));
}

Words words_goal(const Content *content)
{
    const int floors = content->depths;
    const char *amulet = content->amulet->label.name;
    return floors > 1 ? words("Go down %d floors and take the %s.", floors, amulet)
                      : words("Find the %s.", amulet);
}

Words words_name(const Label *label)
{
    Words name = words("%s", label->name);
    name.text[0] = (char)toupper((unsigned char)name.text[0]);
    return name;
}

Words words_count(int count, const char *noun)
{
    return words("%d %s%s", count, noun, count == 1 ? "" : "s");
}

Words words_terms(Terms terms)
{
    const char *mode = terms.is_gentle ? "  ·  gentle" : "";
    return terms.rung > 0 ? words("  ·  rung %d%s", terms.rung, mode) : words("%s", mode);
}

Words words_size(Size size)
{
    if (shape_count(size.shape) > 1) {
        return words("%d×%d", size.shape.width, size.shape.height);
    }
    return words("%s", size.tiny ? "tiny" : "");
}

Words words_creature(const CreatureView *creature)
{
    const Size size = creature->body.size;
    return words("%s  %s", words_name(&creature->def->label).text,
                 size.tiny ? "(tiny)" : words_size(size).text);
}

Words words_pack_item(const PackView *item)
{
    const Words name = words_name(&item->def->label);
    if (item->def->uses > 1) {
        return words("%s, %s", name.text, words_count(item->uses, "use").text);
    }
    return item->uses > 1 && item->def->role == ROLE_TOOL ? words("%s ×%d", name.text, item->uses) : name;
}
