#include "play/hints.h"

#include "bindings.h"

enum {
    LEAST_TURNS = 3,
    MOST_TURNS = 8,
};

static bool shows(const CreatureView *creature, Hint hint)
{
    const bool is_large = body_is_large(&creature->body);
    return (hint == HINT_FIGHTING && !is_large) || (hint == HINT_GIANTS && is_large) ||
           (hint == HINT_OPENINGS && creature->intent == INTENT_STUNNED);
}

static bool has_a_tool(const View *view)
{
    FOR_EACH (const PackView, item, &view->pack) {
        if (item->def->role == ROLE_TOOL) {
            return true;
        }
    }
    return false;
}

static bool applies(const View *view, Hint hint)
{
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        if (!creature->is_ally && shows(creature, hint)) {
            return true;
        }
    }
    return hint == HINT_MOVING || (hint == HINT_MARKS && view->marks.count > 0) ||
           (hint == HINT_ITEMS && has_a_tool(view)) || (hint == HINT_SIZE && view->hero.resized_turns > 0) ||
           (hint == HINT_STAIRS && view->knows_goal);
}

bool hint_update(ShownHint *shown, const View *view, const Settings *settings)
{
    const int age = view->turn - shown->since;
    if (age >= MOST_TURNS) {
        shown->hint = HINT_COUNT;
    }
    /* The urgent ones first, and at once. */
    for (int i = 0; i < 2 * HINT_COUNT; i++) {
        const Hint hint = (Hint)(i % HINT_COUNT);
        const bool is_urgent = hint == HINT_MARKS || hint == HINT_OPENINGS;
        const bool has_room = i < HINT_COUNT ? is_urgent : shown->hint == HINT_COUNT || age >= LEAST_TURNS;
        if (has_room && (settings->hints_seen >> hint & 1U) == 0 && applies(view, hint)) {
            *shown = (ShownHint){hint, view->turn};
            return true;
        }
    }
    return false;
}

Words hint_words(const Settings *settings, Hint hint)
{
    switch (hint) {
    case HINT_MOVING:
        return words(
            "Move with the arrows, the numpad or %s (%s for diagonals), or click where you want to go. %s "
            "explores for you.",
            binding_step_names(settings).straight, binding_step_names(settings).diagonal,
            binding_name(settings, ACTION_EXPLORE).text);
    case HINT_FIGHTING:
        return words("Step into a creature to strike it. There are no dice: point at a move to see what "
                     "comes of it, or "
                     "press %s to have the keys show you first.",
                     binding_name(settings, ACTION_LOOK_FIRST).text);
    case HINT_GIANTS:
        return words("A giant goes only where its whole body fits. Point at it to see where that is.");
    case HINT_MARKS:
        return words(
            "A blow is about to land on the striped cells, friend or foe. The number is the moves that you "
            "have left to get out.");
    case HINT_OPENINGS:
        return words("An opening! A stunned creature takes double damage.");
    case HINT_ITEMS:
        return words("Press an item's number, or click it, to use it. Point at it to see what it does.");
    case HINT_SIZE:
        return words("Your new size wears off in time. Press %s to end it sooner.",
                     binding_name(settings, ACTION_OWN_SIZE).text);
    default:
        return words("You have found the way on. Press %s to travel there.",
                     binding_name(settings, ACTION_STAIRS).text);
    }
}
