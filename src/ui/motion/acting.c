#include "motion/acting.h"

#include "motion/easing.h"
#include "parts.h"

enum {
    FLASH_MS = 170,
    FLINCH_MS = 260,
    RECOVERY_MS = 190,
    GIANT_RECOVERY_MS = 380,
    RISING_MS = 320,
    FADING_MS = 220,
};

typedef struct Actor {
    const Motion *motion;
    const CreatureView *creature;
    bool is_giant;
    Acting acting;
} Actor;

static void play(Actor *actor, Clip clip, float progress)
{
    actor->acting.pose.clip = clip;
    actor->acting.pose.progress = (int)lroundf(share_clamp(progress) * FULL);
}

static float since(const Actor *actor, Millis start, int length)
{
    return time_share(actor->motion->now, start, start + length);
}

/* Each keeps its own time, and stops only between breaths. */
static float breath_of(const Actor *actor)
{
    const Motion *motion = actor->motion;
    const Millis age = (motion->now + (Millis)actor->creature->id * 370) % BREATH_MS;
    const Millis began = motion->now - age;
    return began >= motion->woke && began < motion->rests ? (float)(age - age % BREATH_FRAME_MS) / BREATH_MS
                                                          : 0;
}

/* NULL for a plain blow. */
static void name_attack(Pose *pose, const AttackDef *attack)
{
    pose->attack = attack != NULL ? attack_kind_name(attack->kind) : NULL;
    pose->attack_id = attack != NULL ? attack->id : NULL;
}

static void name_broken_parts(Pose *pose, const CreatureView *creature)
{
    for (int i = 0; i < named_part_count(creature); i++) {
        const PartDef *part = &creature->def->parts.items[i];
        pose->broken[i] = view_part_is_broken(creature, part) ? part->label.id : NULL;
    }
}

static const char *weapon_of(const View *view)
{
    FOR_EACH (const PackView, entry, &view->pack) {
        if (entry->is_worn && entry->def->role == ROLE_WEAPON) {
            return entry->def->label.id;
        }
    }
    return NULL;
}

/* How far it still is from its feet, if it got up this turn. */
static float lying_left(const Actor *actor)
{
    const Motion *motion = actor->motion;
    const float left = motion->is_reduced ? 0 : 1 - since(actor, motion->turn_began, GLIDE_MS);
    const Likeness *before =
        left > 0 && actor->is_giant ? past_body(&motion->before, actor->creature->id) : NULL;
    return before != NULL && before->view.is_toppled ? left : 0;
}

static void take_stance(Actor *actor, const View *view)
{
    const CreatureView *creature = actor->creature;
    if (creature->health <= 0 && creature->id == view->hero.id && creature->max_health > 0) {
        play(actor, CLIP_CARCASS, 1);
    } else if (creature->is_toppled || lying_left(actor) > 0) {
        play(actor, CLIP_TOPPLED, creature->is_toppled ? 1 : lying_left(actor));
    } else if (creature->intent == INTENT_WINDING_UP) {
        name_attack(&actor->acting.pose, creature->attack);
        play(actor, CLIP_WINDUP, 1);
    } else if (creature->intent == INTENT_STUNNED) {
        play(actor, CLIP_STAGGER, breath_of(actor));
    } else if (view->mount != 0 && creature->id == view->mount) {
        play(actor, CLIP_RIDDEN, breath_of(actor));
    } else if (!creature->def->is_prop) {
        play(actor, creature->intent == INTENT_ASLEEP ? CLIP_SLEEP : CLIP_REST, breath_of(actor));
    }
}

/* A clip that starts and ends at rest would jerk it out of any pose that is held. */
static bool is_free(const Actor *actor)
{
    const Clip clip = actor->acting.pose.clip;
    return clip != CLIP_WINDUP && clip != CLIP_TOPPLED && clip != CLIP_STRIKE && clip < CLIP_DEATH;
}

static Spot way_back(const Cue *move, Millis now)
{
    const float progress = cue_progress(move, now);
    const float taken[] = {[PASSAGE_STEP] = ease_out(progress), [PASSAGE_SLIDE] = progress,
                           [PASSAGE_CHARGE] = progress,         [PASSAGE_LEAP] = progress,
                           [PASSAGE_DIVE] = ease_out(progress), [PASSAGE_BLINK] = roundf(progress)};
    return spot_scale(spot_of(point_sub(move->event.fact.from, move->event.fact.to)),
                      1 - taken[move->passage]);
}

Spot acting_slide(const Motion *motion, int id)
{
    Spot slide = {0};
    FOR_EACH (const Cue, cue, &motion->cues) {
        if (cue_is(cue, FACT_MOVED, id) && cue->has_begun) {
            slide = spot_add(slide, way_back(cue, motion->now));
        }
    }
    return slide;
}

static void act_move(Actor *actor, const Cue *cue)
{
    Acting *acting = &actor->acting;
    const Fact *fact = &cue->event.fact;
    const float progress = cue_progress(cue, actor->motion->now);
    const Point way = point_sub(fact->to, fact->from);
    const float cells = (float)point_distance(fact->from, fact->to);
    /* It is to come to rest upright, so its spin counts back from the end of its way. */
    const bool rolls = actor->creature->def->is_prop && cue->passage == PASSAGE_SLIDE;
    acting->spin -= rolls && (cue->has_begun || acting->stir > 0)
                        ? (float)(way.x != 0 ? way.x : way.y) * (1 - progress) * 1.1F
                        : 0;
    if (!cue->has_begun || cells == 0) {
        return;
    }
    acting->stir = fmaxf(acting->stir, rolls ? 1 : ease_arch(progress));
    if (cue->passage == PASSAGE_LEAP) {
        acting->lift += ease_arch(progress) * fminf(1.4F, 0.3F * cells);
    } else if (cue->passage == PASSAGE_DIVE) {
        acting->swell -= 0.35F * ease_arch(progress);
        acting->fade = 0.6F * ease_arch(progress);
    } else if (cue->passage == PASSAGE_BLINK) {
        acting->fade = acting->flash = ease_arch(progress);
    }
    if (cue->passage == PASSAGE_STEP && !cue->is_carried && progress < 1 && is_free(actor)) {
        play(actor, CLIP_WALK, progress);
    }
}

/* The blow's clip: up to its impact by the cue's moment, frozen for the stop, and then back to rest. */
static void play_strike(Actor *actor, const Cue *cue, float swing, float recovery)
{
    const float impact = (float)STRIKE_IMPACT / FULL;
    const AttackDef *attack = cue->event.fact.attack;
    /* What was not marked has yet to wind up. */
    const float wound = attack == NULL ? 0.5F : 0;
    name_attack(&actor->acting.pose, attack);
    if (swing < wound) {
        play(actor, CLIP_WINDUP, swing / wound);
    } else {
        play(actor, CLIP_STRIKE, impact * (swing - wound) / (1 - wound) + (1 - impact) * recovery);
    }
}

/* In cells, toward what it strikes at. A shot kicks back. */
static float reach_of(const Cue *cue)
{
    static const float REACHES[LOOK_COUNT] = {
        [LOOK_THRUST] = 0.38F, [LOOK_SLASH] = 0.3F,  [LOOK_SLAM] = 0.3F,   [LOOK_ROCK] = 0.18F,
        [LOOK_GLOB] = 0.15F,   [LOOK_WEB] = 0.15F,   [LOOK_SPRAY] = 0.15F, [LOOK_ROAR] = 0.12F,
        [LOOK_ARROW] = -0.12F, [LOOK_BEAM] = -0.12F, [LOOK_TETHER] = 0.2F, [LOOK_POUNCE] = 0.3F,
    };
    return cue->event.fact.kind == FACT_CAST ? 0 : REACHES[cue->look];
}

static void act_as_prop(Actor *actor, const Cue *cue, float swing)
{
    const Event *event = &cue->event;
    if (creature_has(actor->creature->def, TRAIT_OVERHEAD)) {
        actor->acting.drop = ease_in(swing);
    } else if (event_topples_prop(event)) {
        actor->acting.fall =
            spot_scale(spot_toward(spot_center(cue->source), spot_in(event->fact.to)), ease_in(swing));
        actor->acting.stretch = event_step(event, STEP_TOPPLE) != NULL ? 0.9F : 0;
    } else if (!cue->has_begun) {
        actor->acting.swell += 0.3F * swing;
        actor->acting.flash = swing;
    }
}

static void act_swing(Actor *actor, const Cue *cue)
{
    const Fact *fact = &cue->event.fact;
    const float swing = time_share(actor->motion->now, cue->start, cue->moment);
    const int length = actor->is_giant ? GIANT_RECOVERY_MS : RECOVERY_MS;
    const float recovery = since(actor, cue->moment + cue->stop, length);
    if (actor->creature->def->is_prop) {
        act_as_prop(actor, cue, swing);
        return;
    }
    if (recovery >= 1) {
        return;
    }
    const bool has_cell = fact->kind == FACT_STRUCK || fact->kind == FACT_PUSHED;
    const Spot from = spot_center(has_cell ? rect_around(fact->from, 0) : event_core(&cue->event));
    const float thrust = ease_in(swing) * (1 - ease_out(recovery));
    const bool is_stab = fact->kind == FACT_STRUCK && point_equal(fact->from, fact->to);
    const Spot way = is_stab ? (Spot){0, 0.6F} : spot_toward(from, spot_in(fact->to));
    actor->acting.lunge = spot_along(actor->acting.lunge, way, thrust * reach_of(cue));
    actor->acting.lunge_cell = has_cell ? fact->from : actor->acting.lunge_cell;
    actor->acting.lift +=
        cue->look == LOOK_STOMP || cue->look == LOOK_POUNCE || is_stab ? 0.22F * ease_arch(swing) : 0;
    actor->acting.stir = fmaxf(actor->acting.stir, thrust);
    const bool is_by_limb = has_cell && !rect_contains(event_core(&cue->event), fact->from);
    if (!is_by_limb && actor->acting.pose.clip != CLIP_TOPPLED) {
        play_strike(actor, cue, swing, recovery);
    }
}

static void act_hurt(Actor *actor, const Cue *cue)
{
    const Fact *fact = &cue->event.fact;
    const float reeling = since(actor, cue->moment + cue->stop, FLINCH_MS);
    if (fact->amount > 0) {
        const Spot away = spot_toward(spot_center(cue->source), spot_center(event_core(&cue->event)));
        const float weight = actor->is_giant ? 0.09F : 0.2F;
        actor->acting.lunge = spot_along(actor->acting.lunge, away, weight * (1 - ease_out_hard(reeling)));
        actor->acting.flash =
            fmaxf(actor->acting.flash,
                  (actor->is_giant ? 0.6F : 1) * (1 - since(actor, cue->moment + cue->stop, FLASH_MS)));
        actor->acting.stir = fmaxf(actor->acting.stir, 1 - reeling);
    }
    if (fact->is_final && fact->subject.is_hero) {
        play(actor, CLIP_DEATH, since(actor, cue->moment + cue->stop, FALLING_MS));
    } else if (fact->amount > 0 && reeling < 1 && is_free(actor)) {
        play(actor, CLIP_FLINCH, fmaxf(reeling, 0.15F));
    }
}

static void act_death(Actor *actor, const Cue *cue)
{
    Acting *acting = &actor->acting;
    const CreatureView *creature = actor->creature;
    const Millis now = actor->motion->now;
    const Millis falls = cue->moment + (creature->is_great_beast ? THROES_MS : 0);
    const float throes = time_share(now, cue->moment, falls);
    const float falling = time_share(now, falls, falls + (actor->is_giant ? FALLING_MS : FALLING_MS / 2));
    acting->stir = 1 - falling;
    if (!body_is_large(&creature->body)) {
        /* The small are flung. */
        const Spot away = spot_toward(spot_center(cue->source), spot_in(creature->body.at));
        const float force = look_pace(cue->look) > 0 ? 0.8F : 0.25F;
        acting->slide = spot_along(acting->slide, away, force * ease_out(falling));
        acting->lift += force * 0.7F * ease_arch(falling);
    }
    if (throes < 1) {
        const float age = (float)(now - cue->moment);
        acting->lunge.x += 0.07F * throes * sinf(age / 14);
        acting->flash = fmaxf(acting->flash, 0.75F * ease_in(throes));
        play(actor, creature->is_toppled ? CLIP_TOPPLED : CLIP_STAGGER, creature->is_toppled ? 1 : throes);
    } else {
        acting->flash =
            fmaxf(acting->flash, creature->is_great_beast ? 0.75F * (1 - since(actor, falls, FLASH_MS)) : 0);
        /* What is down already has only to go limp. */
        play(actor, CLIP_DEATH, creature->is_toppled ? 0.8F + 0.2F * falling : falling);
    }
    const bool leaves_carcass = creature->def->carcass > 0 && !cue->event.fact.subject.is_carcass;
    const int fading = creature->is_great_beast ? 2 * FADING_MS : FADING_MS;
    acting->decay = leaves_carcass ? 0 : since(actor, cue->end - fading, fading);
    acting->fade = event_leaves_remains(&cue->event) ? 0 : acting->decay;
}

/* Of a cue that has begun, and is neither a move nor an action. */
static void act_consequence(Actor *actor, const Cue *cue)
{
    Acting *acting = &actor->acting;
    const float progress = cue_progress(cue, actor->motion->now);
    switch (cue->event.fact.kind) {
    case FACT_HURT:
        act_hurt(actor, cue);
        break;
    case FACT_DIED:
        act_death(actor, cue);
        break;
    case FACT_MARKED:
        if (acting->pose.clip == CLIP_WINDUP) {
            play(actor, CLIP_WINDUP, progress);
        }
        break;
    case FACT_STATUS:
        if (acting->pose.clip == CLIP_TOPPLED && cue->event.fact.thing == &TOPPLED.label) {
            play(actor, CLIP_TOPPLED, progress);
        }
        break;
    case FACT_FELL:
    case FACT_FLED:
        acting->swell -= 0.9F * ease_in(progress);
        acting->fade = ease_in(progress);
        break;
    case FACT_SUMMONED:
    case FACT_GREW:
        acting->swell -= 0.6F * (1 - ease_out_hard(progress));
        break;
    case FACT_SHRANK:
        acting->swell += 0.7F * (1 - ease_out_hard(progress));
        break;
    case FACT_CHANGED:
        acting->flash = fmaxf(acting->flash, 1 - progress);
        break;
    case FACT_TURNED:
    case FACT_WOKE:
    case FACT_ANGERED:
        acting->lift += 0.14F * ease_arch(since(actor, cue->moment, FLASH_MS));
        break;
    default:
        break;
    }
}

/* It rears, holds, and comes down with a roar. */
static void act_entrance(Actor *actor)
{
    const Entrance *entrance = &actor->motion->entrance;
    const Millis roars = entrance->start + ENTRANCE_ROAR_MS;
    const float recovery = since(actor, roars, 2 * GIANT_RECOVERY_MS);
    const float impact = (float)STRIKE_IMPACT / FULL;
    if (actor->acting.pose.clip != CLIP_REST || recovery >= 1) {
        return;
    }
    const float swing = since(actor, roars - FLASH_MS, FLASH_MS);
    actor->acting.pose.attack = attack_kind_name(ATTACK_STOMP);
    actor->acting.stir = since(actor, entrance->start, RISING_MS) * (1 - recovery);
    play(actor, swing > 0 ? CLIP_STRIKE : CLIP_WINDUP,
         swing > 0 ? impact * swing + (1 - impact) * recovery : since(actor, entrance->start, 2 * RISING_MS));
}

Acting acting_of(const Motion *motion, const View *view, const CreatureView *creature)
{
    Actor actor = {motion,
                   creature,
                   size_stature(creature->body.size) > 1,
                   {.slide = acting_slide(motion, creature->id), .lunge_cell = creature->body.at}};
    name_broken_parts(&actor.acting.pose, creature);
    actor.acting.pose.held = creature->id == view->hero.id ? weapon_of(view) : NULL;
    take_stance(&actor, view);
    actor.acting.stir = creature->def->is_prop ? 0 : 0.45F * ease_arch(breath_of(&actor));
    if (motion_is_in_entrance(motion) && creature->id == motion->entrance.beast) {
        act_entrance(&actor);
    }
    for (int i = 0; i < motion->cues.count && !motion->is_reduced; i++) {
        const Cue *cue = &motion->cues.items[i];
        if (cue->event.fact.subject.id != creature->id) {
            continue;
        }
        if (cue->event.fact.kind == FACT_MOVED) {
            act_move(&actor, cue);
        } else if (cue->is_swung && motion->now >= cue->start) {
            act_swing(&actor, cue);
        } else if (cue->has_begun) {
            act_consequence(&actor, cue);
        }
    }
    const CreatureView *mount =
        creature->id == view->hero.id && view->mount != 0 ? view_body_with_id(view, view->mount) : NULL;
    if (mount != NULL) {
        const Acting under = acting_of(motion, view, mount);
        actor.acting.lunge = spot_add(actor.acting.lunge, under.lunge);
        actor.acting.lift = fmaxf(actor.acting.lift, under.lift);
    }
    return actor.acting;
}

static bool is_death_of(const CreatureView *dead, const CreatureView *carcass)
{
    return dead->def == carcass->def && point_equal(dead->body.at, carcass->body.at);
}

bool acting_of_carcass(const Motion *motion, CreatureView *carcass, Pose *pose)
{
    *pose = (Pose){.clip = CLIP_CARCASS, .progress = FULL};
    FOR_EACH (const Likeness, fallen, &motion->fallen) {
        const CreatureView dead = likeness_view(fallen);
        if (is_death_of(&dead, carcass)) {
            name_broken_parts(pose, &dead);
            carcass->is_mirrored = dead.is_mirrored;
        }
    }
    FOR_EACH (const Cue, cue, &motion->cues) {
        if (cue->event.fact.kind == FACT_DIED && !cue->event.fact.subject.is_carcass &&
            motion->now < cue->end && is_death_of(&cue->event.likeness.view, carcass)) {
            return false;
        }
    }
    return true;
}

bool cue_is_exit(const Cue *cue)
{
    const Fact *fact = &cue->event.fact;
    const bool dies = fact->kind == FACT_DIED && !party_is_prop(fact->subject) && !fact->subject.is_carcass;
    return (dies || fact->kind == FACT_FELL || fact->kind == FACT_FLED) && !fact->subject.is_hero &&
           likeness_exists(&cue->event.likeness);
}
