#include "view_words.h"

#include "parts.h"

#include "underfoot/content/describe.h"

#include <string.h>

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
    for (int i = 0; i < named_part_count(creature); i++) {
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
    return words("%s%s", part_is_head(part) ? SIGN_HEAD : "",
                 part_is_handhold(creature, part) ? SIGN_HANDHOLD : "");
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
    return words_in(timer->def == &WRATHFUL ? INK_DANGER : INK_AIM,
                    timer->def->renewed ? name : words("%s %s", name.text, turns.text));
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
    return words("Left alive, the great beast will rouse those below. Nothing will hurt one until you have "
                 "stood beside it for %s.%s",
                 words_count(view->wrath + view->wrath_at_stake, "turn").text,
                 view->wrath > 0 ? " Few who run twice come back." : "");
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
