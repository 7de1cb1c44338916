#include "underfoot/ui/sound.h"

const char *sound_name(Sound sound)
{
    static const char *const NAMES[SOUND_COUNT] = {
        [SOUND_HIT] = "hit",       [SOUND_GLANCE] = "glance",   [SOUND_HURT] = "hurt",
        [SOUND_KILL] = "kill",     [SOUND_HEAL] = "heal",       [SOUND_PICK_UP] = "pick_up",
        [SOUND_SHOT] = "shot",     [SOUND_WARNING] = "warning", [SOUND_IMPACT] = "impact",
        [SOUND_RUBBLE] = "rubble", [SOUND_TREAD] = "tread",     [SOUND_STAIRS] = "stairs",
        [SOUND_DEFEAT] = "defeat", [SOUND_VICTORY] = "victory",
    };
    return NAMES[sound];
}

static bool is_giant(const View *view, int id)
{
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        if (creature->id == id) {
            return creature->mover.weight >= WEIGHT_WADING && creature->mover.gait == GAIT_WALK;
        }
    }
    return false;
}

static Sounds sound_of(const Event *event, const View *view)
{
    switch (event->fact.kind) {
    case FACT_HURT:
        if (event->fact.subject.id == view->hero.id) {
            return 1U << SOUND_HURT;
        }
        return 1U << (event->fact.amount > 0 ? SOUND_HIT : SOUND_GLANCE);
    case FACT_HEALED:
        return event->fact.subject.id == view->hero.id ? 1U << SOUND_HEAL : 0;
    case FACT_MOVED:
        return is_giant(view, event->fact.subject.id) ? 1U << SOUND_TREAD : 0;
    case FACT_THROWN:
    case FACT_TREAD:
        return 1U << SOUND_TREAD;
    case FACT_DIED:
        return 1U << (party_is_prop(event->fact.subject) ? SOUND_RUBBLE : SOUND_KILL);
    case FACT_PUSHED:
    case FACT_CLIMBED:
        return 1U << SOUND_GLANCE;
    case FACT_NERVE:
    case FACT_TOOK:
        return 1U << SOUND_PICK_UP;
    case FACT_SKILL:
    case FACT_HURLED:
    case FACT_SHOT:
        return 1U << SOUND_SHOT;
    case FACT_ANGERED:
    case FACT_MARKED:
        return 1U << SOUND_WARNING;
    case FACT_QUAKED:
    case FACT_IMPACT:
        return 1U << SOUND_IMPACT;
    case FACT_MAIMED:
    case FACT_BROKE:
        return 1U << SOUND_RUBBLE;
    case FACT_ARRIVED:
        return view->turn > 0 ? 1U << SOUND_STAIRS : 0;
    default:
        return 0;
    }
}

Sounds sounds_of(const Events *events, const View *view)
{
    if (view->state != STATE_AWAITING_INPUT) {
        return 1U << (view->state == STATE_VICTORY ? SOUND_VICTORY : SOUND_DEFEAT);
    }
    Sounds sounds = 0;
    FOR_EACH (const Event, event, events) {
        sounds |= sound_of(event, view);
    }
    return sounds;
}
