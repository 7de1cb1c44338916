#include "words.h"

#include "underfoot/content/describe.h"

#include <ctype.h>
#include <string.h>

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

Words words_delay(const View *view, int turns)
{
    return words_count(view_moves_in(view, turns), view->hasted_turns > 0 ? "move" : "turn");
}

Words words_spell(const SpellDef *spell)
{
    const char *whom = spell->on == SPELL_ON_ALLY ? "an ally" : "itself";
    FOR_EACH (const EffectStep, step, &spell->effect) {
        switch (step->kind) {
        case STEP_SUMMON:
            return words("summons %s %s", strchr("aeiou", step->thing->name[0]) != NULL ? "an" : "a",
                         step->thing->name);
        case STEP_HEAL:
            return words("heals %s", whom);
        case STEP_GROW:
            return words("%s %s", step->amount > 0 ? "enlarges" : "shrinks", whom);
        case STEP_STATUS:
            return words("makes %s %s", whom, step->thing->name);
        default:
            break;
        }
    }
    return words("casts its spell");
}

Words words_best_blow(const CreatureView *creature)
{
    int most = creature->blow_taken;
    Words where = words("%s", creature->is_armored ? " the ring" : "");
    for (int i = 0; creature->wounds != NULL && i < creature->def->named_parts; i++) {
        if (creature->blow_taken_on[i] > most) {
            most = creature->blow_taken_on[i];
            where = words(" its %s", creature->def->parts.items[i].label.name);
        }
    }
    return words_in(most > 1 ? INK_TEXT : INK_DIM, words("strike%s for %d", where.text, most));
}

Words words_intent(const View *view, const CreatureView *creature)
{
    static const char *const PLAIN[] = {
        [INTENT_NONE] = "standing still",      [INTENT_ASLEEP] = "asleep",
        [INTENT_WANDERING] = "unaware of you", [INTENT_HUNTING] = "hunting you",
        [INTENT_FOLLOWING] = "on your side",   [INTENT_GUARDING] = "on guard",
        [INTENT_RETREATING] = "retreating",
    };
    if (creature->intent == INTENT_WINDING_UP) {
        return words_in(INK_DANGER, words("%s in %s", creature->attack->verb,
                                          words_delay(view, creature->intent_turns).text));
    }
    if (creature->intent == INTENT_STUNNED) {
        return words_in(INK_GOLD, words("%s for %s", creature->is_toppled ? "toppled" : "stunned",
                                        words_count(creature->intent_turns, "turn").text));
    }
    const CreatureView *quarry = view_body_with_id(view, creature->grudge);
    if (creature->grudge != 0 && quarry != &view->hero) {
        return words_in(INK_GOOD, quarry != NULL ? words("after the %s", quarry->def->label.name)
                                                 : words("after something unseen"));
    }
    return words_in(INK_DIM, words("%s", PLAIN[creature->is_ally ? INTENT_FOLLOWING : creature->intent]));
}

Words words_rider_signs(const CreatureView *creature, const PartDef *part)
{
    const bool holds = (part->traits & PART_HANDHOLD) != 0 && !view_part_is_broken(creature, part);
    return words("%s%s", (part->traits & PART_HEAD) != 0 ? SIGN_HEAD : "", holds ? SIGN_HANDHOLD : "");
}

Words words_part_signs(const CreatureView *creature, const PartDef *part)
{
    const bool is_high =
        (part->traits & PART_HIGH) != 0 && !creature->is_toppled && !view_part_is_broken(creature, part);
    return words("%s%s", is_high ? SIGN_HIGH : "", words_rider_signs(creature, part).text);
}

Words words_part_health(const CreatureView *creature, const PartDef *part)
{
    const Words health = part->health > 0 ? words("%d", view_part_health(creature, part)) : words("♥");
    if (view_part_is_hidden(creature, part)) {
        return words_in(INK_DIM, words("(%s)", health.text));
    }
    const bool is_wounded = part->health > 0 && view_part_health(creature, part) < part->health;
    return words_in(is_wounded ? INK_DANGER : INK_TEXT, health);
}

Words words_status(const View *view, const StatusTimer *timer)
{
    if ((timer->def->flags & (STATUS_RESTING | STATUS_RESIZED)) != 0) {
        return (Words){0};
    }
    const Words name = words_name(&timer->def->label);
    const Words turns = words_count(view_turns_left(view, timer), "turn");
    return words_in(INK_AIM, timer->def->renewed ? name : words("%s %s", name.text, turns.text));
}

Words words_status_rules(const View *view, const CreatureView *creature, const StatusDef *status)
{
    StatusDef felt = *status;
    /* The hero never loses a turn. */
    if (creature == &view->hero && (felt.flags & STATUS_HELPLESS) != 0) {
        felt.flags = (felt.flags & ~(StatusFlags)STATUS_HELPLESS) | STATUS_HELD;
    }
    Words rules = words("%s", describe_status(&felt).text);
    text_make_printable(rules.text);
    return rules;
}

Words words_peril(const View *view, const CreatureView *creature)
{
    const Cells cells = body_cells(&creature->body);
    FOR_EACH (const MarkView, mark, &view->marks) {
        for (int i = 0; i < cells.count && mark->attacker != creature->id; i++) {
            if (area_has(&mark->cells, cells.items[i])) {
                return words_in(INK_DANGER, words("in the marked cells"));
            }
        }
    }
    return (Words){0};
}

Words words_mark(const View *view, const MarkView *mark)
{
    const CreatureView *attacker = view_body_with_id(view, mark->attacker);
    const Words whose = attacker == NULL
                            ? words("An attack lands")
                            : words(attacker->def->is_prop ? "The %s strikes" : "The %s's attack lands",
                                    attacker->def->label.name);
    const Words damage = mark->damage > 0 ? words(", for %d damage", mark->damage) : (Words){0};
    return words_in(INK_DANGER,
                    words("%s here after %s%s.", whose.text,
                          words_count(view_moves_in(view, int_max(1, mark->turns)), "more move").text,
                          damage.text));
}

Words words_wrath_at_stake(const View *view)
{
    return words("Left alive, the great beast will rouse those below: each will rage %s sooner.",
                 words_count(view->wrath_at_stake, "turn").text);
}

Words words_rage(const CreatureView *creature)
{
    const RageDef *rage = &creature->def->rage;
    if (rage->every == 0) {
        return (Words){0};
    }
    const int due = rage_due_in(rage, creature->rage_turns);
    return words_in(due <= 1 ? INK_DANGER : INK_DIM,
                    words("Rage: %s in %s",
                          words_count(rage_drops(rage, creature->rage_turns), "rockfall").text,
                          words_count(due + 1, "turn").text));
}
