#include "play/hearing.h"

#include "play/event_sound.h"

#include "underfoot/base/text.h"

void hearing_add(Hearing *hearing, Sound sound)
{
    soundscape_add(&hearing->scape, (SoundCue){.sound = sound});
}

void hearing_note(Hearing *hearing, const Event *event, const View *view)
{
    SoundCue cue;
    if (event_sound(event, view, &cue)) {
        soundscape_add(&hearing->scape, cue);
    }
    const FactKind kind = event->fact.kind;
    hearing->scape.is_lively |= event->fact.subject.is_hero;
    /* Relics are offered even for a beast that died out of sight. */
    if (kind == FACT_OFFERED || (kind == FACT_DIED && creature_is_momentous(&event->likeness.view))) {
        hearing->is_beast_awake = false;
        hearing->is_beast_dead = true;
    } else if (kind == FACT_ARRIVED) {
        hearing->is_beast_awake = hearing->is_beast_dead = false;
    }
}

void hearing_catch_up(Hearing *hearing, const View *view)
{
    if (view->state != STATE_AWAITING_INPUT) {
        if (!hearing->has_heard_end) {
            hearing_add(hearing, view->state == STATE_VICTORY ? SOUND_VICTORY : SOUND_DEFEAT);
        }
        hearing->has_heard_end = true;
        return;
    }
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        if (!hearing->is_beast_awake && creature_is_momentous(creature) &&
            creature->intent != INTENT_ASLEEP) {
            SoundCue roar = sound_from(SOUND_BEAST_WAKE, creature->body.at, view);
            /* It fills the room, however far off it is. */
            roar.pan /= 2;
            roar.faintness = 0;
            text_print(roar.thing, sizeof roar.thing, "%s", creature->def->label.id);
            soundscape_add(&hearing->scape, roar);
            hearing->is_beast_awake = true;
        }
    }
}

static Mood mood_of(const Hearing *hearing)
{
    if (hearing->has_heard_end) {
        return MOOD_SILENT;
    }
    if (hearing->is_beast_awake) {
        return MOOD_BEAST;
    }
    return hearing->is_beast_dead ? MOOD_RESPITE : MOOD_EXPLORING;
}

Soundscape hearing_take(Hearing *hearing, const View *view)
{
    Soundscape scape = hearing->scape;
    hearing->scape = (Soundscape){0};
    scape.mood = view != NULL ? mood_of(hearing) : MOOD_TITLE;
    scape.has_bed = view != NULL && !hearing->has_heard_end;
    text_print(scape.region, sizeof scape.region, "%s", view != NULL ? bed_name(view->floor) : "");
    return scape;
}
