#include "play/event_sound.h"

#include "motion/cue.h"

#include "underfoot/base/text.h"

enum {
    HUGE_CELLS = 9,
    /* In percent. */
    PAN_PER_CELL = 10,
    PAN_MOST = 80,
    FAINTNESS_PER_CELL = 5,
    FAINTNESS_MOST = 60,
    FAINTNESS_UNSEEN = 45,
    NEAR_CELLS = 2,
};

static const Sound NO_SOUND = SOUND_COUNT;

/* The facts whose kind is all that matters. No fact makes SOUND_HIT here, so 0 is silence. */
static const Sound PLAIN[FACT_KIND_COUNT] = {
    [FACT_DESCENDED] = SOUND_STAIRS, [FACT_TREAD] = SOUND_TREAD,       [FACT_STRUCK] = SOUND_SWING,
    [FACT_CRASHED] = SOUND_CRASH,    [FACT_CALMED] = SOUND_CRASH,      [FACT_FORTIFIED] = SOUND_HEAL,
    [FACT_GREW] = SOUND_GROW,        [FACT_SHRANK] = SOUND_SHRINK,     [FACT_FELL] = SOUND_FALL,
    [FACT_BROKE] = SOUND_RUBBLE,     [FACT_MAIMED] = SOUND_PART_BREAK, [FACT_ANGERED] = SOUND_WAKE,
    [FACT_CLIMBED] = SOUND_CLIMB,    [FACT_THROWN] = SOUND_TUMBLE,     [FACT_GOADED] = SOUND_GOAD,
    [FACT_PUSHED] = SOUND_SHOVE,     [FACT_HURLED] = SOUND_THROW,      [FACT_QUAKED] = SOUND_QUAKE,
    [FACT_NERVE] = SOUND_NERVE,      [FACT_SKILL] = SOUND_SKILL,       [FACT_GAVE_WAY] = SOUND_CRASH,
    [FACT_SMASHED] = SOUND_CRASH,    [FACT_SHOVED] = SOUND_SHOVE,      [FACT_CAST] = SOUND_SPELL,
    [FACT_MERGED] = SOUND_SPLAT,     [FACT_SEVERED] = SOUND_SPLAT,     [FACT_TOOK] = SOUND_PICK_UP,
    [FACT_WIELDED] = SOUND_EQUIP,    [FACT_WORE] = SOUND_EQUIP,        [FACT_CHOSE] = SOUND_RELIC,
};

static const Sound LANDINGS[LOOK_COUNT] = {
    [LOOK_THRUST] = SOUND_JAB,   [LOOK_SLASH] = SOUND_SWEEP, [LOOK_WHIRL] = SOUND_SWEEP,
    [LOOK_SLAM] = SOUND_IMPACT,  [LOOK_STOMP] = SOUND_STOMP, [LOOK_CHARGE] = SOUND_CHARGE,
    [LOOK_POUNCE] = SOUND_STOMP, [LOOK_BLAST] = SOUND_BLAST, [LOOK_ROAR] = SOUND_ROAR,
    [LOOK_ROCK] = SOUND_IMPACT,  [LOOK_GLOB] = SOUND_SPLAT,  [LOOK_WEB] = SOUND_WEB,
    [LOOK_ARROW] = SOUND_JAB,    [LOOK_BEAM] = SOUND_BEAM,   [LOOK_TETHER] = SOUND_TETHER,
    [LOOK_SPRAY] = SOUND_BREATH, [LOOK_SPELL] = SOUND_SPELL,
};

static Sound step_sound(const Event *event, const View *view)
{
    const CreatureView *walker = &event->likeness.view;
    const bool is_giant = walker->mover.weight >= WEIGHT_WADING;
    if (!event->is_step || walker->mover.gait == GAIT_FLY || !(is_giant || event->fact.subject.is_hero)) {
        return NO_SOUND;
    }
    const TerrainDef *ground = terrain_at(view->terrain, event->fact.to);
    if (walker->mover.gait == GAIT_SWIM || (ground != NULL && ground->ground == GROUND_WATER)) {
        return SOUND_WADE;
    }
    return is_giant ? SOUND_TREAD : SOUND_STEP;
}

static Sound launch_sound(const Event *event)
{
    const AttackLook look = event_look(event);
    if (look == LOOK_ARROW) {
        return SOUND_SHOT;
    }
    if (look == LOOK_ROCK || look == LOOK_GLOB || look == LOOK_WEB) {
        return SOUND_THROW;
    }
    /* An attack is heard as it lands, but an item may have no impact. */
    return event->fact.attack == NULL && look != LOOK_ROAR ? LANDINGS[look] : NO_SOUND;
}

static Sound impact_sound(const Event *event)
{
    const AttackDef *attack = event->fact.attack;
    if (party_is_prop(event->fact.subject)) {
        return SOUND_PROP;
    }
    if (attack != NULL && attack_answers_rider(attack)) {
        static const Sound ANSWERS[] = {[ATTACK_SWAT] = SOUND_SWAT,
                                        [ATTACK_SHAKE] = SOUND_SHAKE,
                                        [ATTACK_ROLL] = SOUND_CRASH,
                                        [ATTACK_SCRAPE] = SOUND_SCRAPE};
        return ANSWERS[attack->kind];
    }
    return LANDINGS[event_look(event)];
}

/* A prop that reaches out only strains at first, and is heard with the impact that follows. */
static Sound trigger_sound(const Fact *fact)
{
    if (!party_is_prop(fact->subject)) {
        return NO_SOUND;
    }
    FOR_EACH (const Trigger, trigger, &fact->subject.def->triggers) {
        FOR_EACH (const EffectStep, step, &trigger->effect) {
            if (trigger->verb == fact->verb && (step->radius > 0 || step->on == ON_AHEAD)) {
                return SOUND_CREAK;
            }
        }
    }
    return SOUND_PROP;
}

static Sound death_sound(const Event *event)
{
    const Party dead = event->fact.subject;
    if (party_is_prop(dead)) {
        return dead.def->triggers.count == 0 ? SOUND_SPLAT : NO_SOUND;
    }
    if (dead.is_carcass) {
        return SOUND_SPLAT;
    }
    return creature_is_momentous(&event->likeness.view) ? SOUND_BEAST_DEATH : SOUND_KILL;
}

static Sound wound_sound(const Fact *wound)
{
    if (wound->amount == 0 && !wound->subject.is_unseen) {
        return fact_is_idle_wound(wound) ? NO_SOUND : SOUND_GLANCE;
    }
    return wound->subject.is_hero ? SOUND_HURT : SOUND_HIT;
}

static bool is_draught(const Fact *use)
{
    return use->thing != NULL && use->thing->glyph == '!';
}

static Sound sound_of(const Event *event, const View *view)
{
    const Fact *fact = &event->fact;
    const bool is_momentous = creature_is_momentous(&event->likeness.view);
    switch (fact->kind) {
    case FACT_REFUSED:
        return fact->refusal == REFUSAL_BUMP ? NO_SOUND : SOUND_REFUSE;
    case FACT_MOVED:
        return step_sound(event, view);
    case FACT_SHOT:
        return launch_sound(event);
    case FACT_MARKED:
        return party_is_prop(fact->subject) ? SOUND_CREAK : SOUND_WARNING;
    case FACT_IMPACT:
        return impact_sound(event);
    case FACT_HURT:
        return wound_sound(fact);
    case FACT_HEALED:
        return fact->subject.is_hero ? SOUND_HEAL : NO_SOUND;
    case FACT_DIED:
        return death_sound(event);
    case FACT_TRIGGERED:
        return trigger_sound(fact);
    case FACT_WOKE:
        return is_momentous ? NO_SOUND : SOUND_WAKE;
    case FACT_CHANGED:
        return is_momentous ? SOUND_BEAST_WAKE : SOUND_WAKE;
    case FACT_USED:
        return is_draught(fact) ? SOUND_DRINK : SOUND_USE;
    default:
        return PLAIN[fact->kind] != 0 ? PLAIN[fact->kind] : NO_SOUND;
    }
}

/* What may have a file of its own: the skill or the item, what a breath leaves, or else the subject. */
static const char *thing_of(const Event *event, Sound sound)
{
    const Fact *fact = &event->fact;
    if (fact->kind == FACT_SKILL || fact->kind == FACT_USED) {
        return fact->thing->id;
    }
    const EffectStep *raising = sound == SOUND_BREATH ? event_step(event, STEP_RAISE) : NULL;
    if (raising != NULL) {
        return raising->terrain->label.id;
    }
    return fact->subject.def != NULL ? fact->subject.def->label.id : "";
}

static Heft heft_of(const Event *event)
{
    const bool tells_stature = event->fact.kind == FACT_TREAD || event->fact.kind == FACT_IMPACT;
    const int stature = tells_stature ? event->fact.amount : 1;
    const bool is_seen = likeness_exists(&event->likeness);
    const CreatureView *subject = &event->likeness.view;
    if ((is_seen ? subject->mover.weight : stature * stature) >= HUGE_CELLS) {
        return HEFT_HUGE;
    }
    return (is_seen ? subject->mover.weight > 1 || subject->mover.is_long : stature > 1) ? HEFT_LARGE
                                                                                         : HEFT_SMALL;
}

SoundCue sound_from(Sound sound, Point cell, const View *view)
{
    const Point hero = view->hero.body.at;
    const int beyond = point_distance(hero, cell) - NEAR_CELLS;
    return (SoundCue){.sound = sound,
                      .pan = int_clamp((cell.x - hero.x) * PAN_PER_CELL, -PAN_MOST, PAN_MOST),
                      .faintness = int_clamp(beyond * FAINTNESS_PER_CELL, 0, FAINTNESS_MOST)};
}

static SoundCue place(Sound sound, const Event *event, const View *view)
{
    const Fact *fact = &event->fact;
    const bool has_flown =
        fact->kind == FACT_IMPACT && (fact->subject.is_hero || fact->subject.is_unseen ||
                                      (fact->attack != NULL && fact->attack->kind == ATTACK_THROW));
    if (has_flown || fact->kind == FACT_BROKE) {
        return sound_from(sound, fact->to, view);
    }
    if (fact->subject.is_hero || fact->kind == FACT_REFUSED) {
        return (SoundCue){.sound = sound};
    }
    if (!likeness_exists(&event->likeness)) {
        /* The hero does not know where it is, so the sound must not tell. */
        return (SoundCue){.sound = sound, .faintness = FAINTNESS_UNSEEN};
    }
    /* Its side is that of its middle, and its loudness that of its nearest cell. */
    const Body core = body_core(event->likeness.view.body);
    SoundCue cue = sound_from(sound, body_nearest_cell(&core, view->hero.body.at), view);
    cue.pan = sound_from(sound, rect_center(event_core(event)), view).pan;
    return cue;
}

bool event_sound(const Event *event, const View *view, SoundCue *cue)
{
    const Sound sound = sound_of(event, view);
    if (sound != NO_SOUND) {
        *cue = place(sound, event, view);
        cue->heft = heft_of(event);
        text_print(cue->thing, sizeof cue->thing, "%s", thing_of(event, sound));
    }
    return sound != NO_SOUND;
}
