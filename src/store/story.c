#include "underfoot/store/story.h"

#include <limits.h>

static StoryName name_of(const Label *label)
{
    StoryName name;
    text_print(name.text, sizeof name.text, "%s", label != NULL ? label->name : "");
    return name;
}

static Hunt *hunt_of(const Story *story, int beast)
{
    FOR_EACH (Hunt, hunt, &story->hunts) {
        if (hunt->beast == beast && hunt->finish == FINISH_NONE) {
            return hunt;
        }
    }
    return NULL;
}

static const Label *weapon_of(const View *view)
{
    FOR_EACH (const PackView, item, &view->pack) {
        if (item->is_worn && item->def->role == ROLE_WEAPON) {
            return &item->def->label;
        }
    }
    return NULL;
}

/* One command's events, as they are read in order. */
typedef struct Reading {
    Story *story;
    const View *view;
    const Label *used; /* the hero's item or skill */
    bool has_fallen;   /* the hero */
    bool has_felled;
} Reading;

static void count_feat(Story *story, Feat feat, bool is_done)
{
    story->feats.counts[feat] += is_done && story->feats.counts[feat] < INT_MAX;
}

static void finish(Reading *reading, Hunt *hunt, Finish how, const Label *means)
{
    hunt->finish = how;
    hunt->means = name_of(means);
    reading->has_felled = true;
    count_feat(reading->story, FEAT_RIDE_DOWN, how == FINISH_STAB);
    count_feat(reading->story, FEAT_OUTWIT,
               how == FINISH_OTHER || how == FINISH_ITSELF || how == FINISH_CHASM);
}

static void note_last_blow(Reading *reading, Hunt *hunt, const Fact *wound)
{
    if (wound_agent(wound) == AGENT_HERO && wound->harm == HARM_BLOW) {
        const bool is_stab = reading->story->mount == hunt->beast;
        finish(reading, hunt, is_stab ? FINISH_STAB : FINISH_BLOW, weapon_of(reading->view));
    } else if (wound_agent(wound) == AGENT_HERO) {
        finish(reading, hunt, FINISH_GEAR, wound->harm == HARM_GEAR ? wound->thing : reading->used);
    } else if (wound->other.id == hunt->beast && wound->harm != HARM_STATUS) {
        finish(reading, hunt, FINISH_ITSELF, NULL);
    } else {
        const bool has_dealer = wound->other.def != NULL && wound->harm != HARM_STATUS;
        const Label *means = has_dealer ? &wound->other.def->label : wound->thing;
        finish(reading, hunt, means != NULL ? FINISH_OTHER : FINISH_UNSEEN, means);
    }
}

static void note_beast_fact(Reading *reading, Hunt *hunt, const Fact *fact)
{
    if (fact->kind == FACT_MAIMED && fact->part != NULL && hunt->broken_count < PARTS_MAX) {
        hunt->broken[hunt->broken_count++] = name_of(&fact->part->label);
        count_feat(reading->story, FEAT_BREAK, true);
    } else if (fact->kind == FACT_HURT && fact->is_final) {
        note_last_blow(reading, hunt, fact);
    } else if (fact->kind == FACT_FELL) {
        finish(reading, hunt, FINISH_CHASM, NULL);
    } else if (fact->kind == FACT_SPENT || fact->kind == FACT_DIED) {
        finish(reading, hunt, fact->kind == FACT_SPENT ? FINISH_ITSELF : FINISH_UNSEEN, NULL);
    }
}

/* Relics on offer are all that the hero learns of a death out of sight. */
static void note_offer(Reading *reading)
{
    FOR_EACH (Hunt, hunt, &reading->story->hunts) {
        if (!reading->has_felled && hunt->finish == FINISH_NONE && hunt->depth == reading->view->depth &&
            view_body_with_id(reading->view, hunt->beast) == NULL) {
            finish(reading, hunt, FINISH_UNSEEN, NULL);
        }
    }
}

static void note_hero_fact(Reading *reading, const Fact *fact)
{
    Hunt *hunt = hunt_of(reading->story, fact->other.id);
    if (fact->kind == FACT_USED || fact->kind == FACT_SKILL) {
        reading->used = fact->thing;
    } else if (fact->kind == FACT_FELL) {
        reading->has_fallen = true;
    } else if (fact->kind == FACT_OFFERED) {
        note_offer(reading);
    } else if (fact->kind == FACT_CLIMBED && hunt != NULL) {
        hunt->rides += hunt->rides < INT_MAX;
    } else if (fact->kind == FACT_GOADED && hunt != NULL) {
        hunt->goads += hunt->goads < INT_MAX;
    }
}

static void meet(Story *story, const CreatureView *beast, int depth)
{
    if (hunt_of(story, beast->id) == NULL && story->hunts.count < STORY_MAX_ENTRIES) {
        Hunt hunt = {.beast = beast->id, .name = name_of(&beast->def->label), .depth = depth};
        text_print(hunt.kind, sizeof hunt.kind, "%s", beast->def->label.id);
        array_push(&story->hunts, hunt);
    }
}

void story_note(Story *story, const View *view, const Events *events)
{
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        if (creature->is_great_beast || creature->is_guardian) {
            meet(story, creature, view->depth);
        }
    }
    Reading reading = {.story = story, .view = view};
    FOR_EACH (const Event, event, events) {
        Hunt *hunt = hunt_of(story, event->fact.subject.id);
        if (event->fact.subject.is_hero) {
            note_hero_fact(&reading, &event->fact);
        } else if (hunt != NULL) {
            note_beast_fact(&reading, hunt, &event->fact);
        }
    }
    const int visits = story->route.count;
    if (visits == 0 || (story->route.items[visits - 1].depth != view->depth && visits < STORY_MAX_ENTRIES)) {
        array_push(&story->route,
                   (Visit){name_of(&view->floor->label), view->depth, view->turn, reading.has_fallen});
    }
    text_print(story->hero, sizeof story->hero, "%s", view->hero.def->label.id);
    story->mount = view->mount;
}

void story_assign(Story *story, const Story *source)
{
    array_assign(&story->route, &source->route);
    array_assign(&story->hunts, &source->hunts);
    text_print(story->hero, sizeof story->hero, "%s", source->hero);
    story->feats = source->feats;
    story->mount = source->mount;
}

void story_free(Story *story)
{
    array_free(&story->route);
    array_free(&story->hunts);
}

int story_untold_turns(const Story *story)
{
    return story->route.count > 0 ? story->route.items[0].turn : 0;
}

int story_count_felled(const Story *story)
{
    int felled = 0;
    FOR_EACH (const Hunt, hunt, &story->hunts) {
        felled += hunt->finish != FINISH_NONE;
    }
    return felled;
}
