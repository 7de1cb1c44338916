#include "play/hints.h"

#include "bindings.h"
#include "parts.h"
#include "phrases.h"
#include "play/maneuvers.h"

enum {
    LEAST_TURNS = 3,
    MOST_TURNS = 6,
};

static bool has_a_high_part(const CreatureView *creature)
{
    for (int i = 0; i < named_part_count(creature); i++) {
        if ((creature->def->parts.items[i].traits & PART_HIGH) != 0) {
            return true;
        }
    }
    return false;
}

static bool shows(const CreatureView *creature, Hint hint)
{
    switch (hint) {
    case HINT_FIGHTING:
        return !body_is_large(&creature->body);
    case HINT_GIANTS:
        return body_is_large(&creature->body);
    case HINT_OPENINGS:
        return creature->intent == INTENT_STUNNED && creature->wrath_turns == 0;
    case HINT_HIGH_PARTS:
        return has_a_high_part(creature);
    case HINT_GRUDGES:
        return creature->grudge != 0;
    case HINT_RAGE:
        return creature->def->rage.every > 0 && creature->rage_turns > creature->def->rage.after;
    default:
        return false;
    }
}

static bool a_foe_shows(const View *view, Hint hint)
{
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        if (!creature->is_ally && shows(creature, hint)) {
            return true;
        }
    }
    return false;
}

static bool sees_a_foe(const View *view)
{
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        if (!creature->is_ally) {
            return true;
        }
    }
    return false;
}

static bool sees_a_prop(const View *view)
{
    FOR_EACH (const CreatureView, prop, &view->props) {
        if (view_sees(view, prop->body.at) && !creature_has(prop->def, TRAIT_OVERHEAD)) {
            return true;
        }
    }
    return false;
}

static bool rides_a_head(const View *view)
{
    const CreatureView *mount = view_body_with_id(view, view->mount);
    return mount != NULL && part_is_head(view_part_at(mount, view->hero.body.at));
}

/* Each of these tells of a chance that may be gone by the next turn. */
static bool is_fleeting(Hint hint)
{
    return hint == HINT_CLIMBING || hint == HINT_RIDING || hint == HINT_GOADING;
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
    switch (hint) {
    case HINT_MOVING:
        return true;
    case HINT_MARKS:
        return view->marks.count > 0;
    case HINT_ITEMS:
        return has_a_tool(view);
    case HINT_SIZE:
        return view->hero.resized_turns > 0;
    case HINT_STAIRS:
        return view->knows_goal && !sees_a_foe(view);
    case HINT_PROPS:
        return sees_a_prop(view);
    case HINT_CLIMBING:
        return view->mount == 0 && giant_to_climb(view) != NULL;
    case HINT_RIDING:
        return view->mount != 0;
    case HINT_GOADING:
        return rides_a_head(view);
    case HINT_NERVE:
        return view->hero.def->skills.count > 0 && view->marks.count > 0;
    default:
        return a_foe_shows(view, hint);
    }
}

bool hint_update(ShownHint *shown, const View *view, const Settings *settings)
{
    static const Hint BY_PRIORITY[HINT_COUNT] = {HINT_RIDING,   HINT_GOADING, HINT_MARKS,   HINT_CLIMBING,
                                                 HINT_OPENINGS, HINT_RAGE,    HINT_MOVING,  HINT_FIGHTING,
                                                 HINT_PROPS,    HINT_GIANTS,  HINT_GRUDGES, HINT_HIGH_PARTS,
                                                 HINT_NERVE,    HINT_ITEMS,   HINT_SIZE,    HINT_STAIRS};
    const int age = view->turn - shown->since;
    /* One who has taken a few steps knows how. */
    if (age >= (shown->hint == HINT_MOVING ? LEAST_TURNS : MOST_TURNS) || !applies(view, shown->hint)) {
        shown->hint = HINT_COUNT;
    }
    for (int i = 0; i < HINT_COUNT; i++) {
        const Hint hint = BY_PRIORITY[i];
        const bool is_urgent = hint == HINT_MARKS || hint == HINT_OPENINGS || is_fleeting(hint);
        const bool has_room = is_urgent || shown->hint == HINT_COUNT || age >= LEAST_TURNS;
        if (has_room && (settings->hints_seen >> hint & 1U) == 0 && applies(view, hint)) {
            *shown = (ShownHint){hint, view->turn};
            return true;
        }
    }
    return false;
}

static const Phrase HINTS[HINT_COUNT] = {
    [HINT_MOVING] = {.pad = "Pick a direction with the stick or the d-pad, and press {confirm} to step. Hold "
                            "it to walk. {explore} explores for you, and {back} lists the rest.",
                     .touch = "Tap a cell to see the way there, and tap it again to go. Drag to look around, "
                              "and pinch to zoom. Explore walks for you."},
    [HINT_FIGHTING] =
        {"Step into a creature to strike it. There are no dice: point at a move to see what comes of it, or "
         "press {look_first} to have the keys show you first.",
         "Step into a creature to strike it. There are no dice: you see what comes of a move before you "
         "confirm it.",
         "Tap a creature beside you to see what a blow would do, and again to strike it. There are no dice."},
    [HINT_GIANTS] =
        {"A giant goes only where its whole body fits. Point at it to see where that is.",
         "A giant goes only where its whole body fits. Look at it with {look} to see where that is.",
         "A giant goes only where its whole body fits. Tap it to see where that is."},
    [HINT_MARKS] =
        {.keys = "A blow will land on the striped cells, friend or foe, and what it sets off on dotted ones. "
                 "\"In 1 turn\" leaves you one move to get clear."},
    [HINT_OPENINGS] = {.keys =
                           "An opening! A stunned creature takes double damage, less its hide and armour."},
    [HINT_ITEMS] = {"Press an item's number, or click it, to use it. Point at it to see what it does.",
                    "Press {pack} to see what an item does, and to use it.",
                    "Tap an item to see what it does, and again to use it."},
    [HINT_SIZE] = {"Your new size wears off in time. Press {own_size} to end it sooner.",
                   .touch = "Your new size wears off in time. Tap {own_size} to end it sooner."},
    [HINT_STAIRS] = {"You have found the way on. Press {stairs} to travel there.",
                     .touch = "You have found the way on. Tap Stairs to travel there."},
    [HINT_PROPS] = {"The room is your best weapon. Point at a pillar, a keg or the like to see what it does, "
                    "and step into it to shove it.",
                    "The room is your best weapon. Look at a pillar, a keg or the like with {look} to see "
                    "what it does, and step into it to shove it.",
                    "The room is your best weapon. Tap a pillar, a keg or the like to see what it does, and "
                    "step into it to shove it."},
    [HINT_CLIMBING] = {"It is open: press {maneuver} twice to climb on. A step into it would only strike it.",
                       .touch =
                           "It is open: tap Climb twice to climb on. A step into it would only strike it."},
    [HINT_RIDING] = {"You are riding. Steps cross its body, and {maneuver} twice stabs for double damage. "
                     "Dodge its marks up here too: a shake spares the " SIGN_HANDHOLD " handholds.",
                     .touch = "You are riding. Steps cross its body, and Ride twice stabs for double damage. "
                              "Dodge its marks up here too: a shake spares the " SIGN_HANDHOLD " handholds."},
    [HINT_GOADING] = {"You are on its head " SIGN_HEAD
                      ". Press {maneuver} and then a direction to goad it into attacking that way.",
                      .touch = "You are on its head " SIGN_HEAD
                               ". Tap Ride and then an arrow to goad it into attacking that way."},
    [HINT_HIGH_PARTS] = {.keys =
                             "The pips on a giant are its parts' health, and breaking one changes the fight. "
                             "Pointed pips " SIGN_HIGH " are high: climb it or topple it to strike them."},
    [HINT_NERVE] =
        {"{first_skill} and {second_skill} are your skills, which cost nerve ◆. Dodging a marked attack wins "
         "it back.",
         .touch =
             "The buttons with a ◆ are your skills, which cost nerve. Dodging a marked attack wins it back."},
    [HINT_GRUDGES] =
        {.keys =
             "A giant turns on whatever hurts it. The jagged arrow shows whom it is after, in place of you."},
    [HINT_RAGE] = {.keys = "It rages: more of the roof falls each time, so be quick. Step away from it, and "
                           "shove the rock that lands between you."},
};

Words hint_words(const Settings *settings, Hint hint)
{
    if (hint == HINT_MOVING && settings->in_hand.device == DEVICE_KEYBOARD) {
        return words(
            "Move with the arrows, the numpad or %s (%s for diagonals), or click where you want to go. %s "
            "explores for you.",
            binding_step_names(settings).straight, binding_step_names(settings).diagonal,
            binding_name(settings, ACTION_EXPLORE).text);
    }
    return phrase_words(settings, HINTS[hint]);
}
