/* A finished run as plain text, to keep or to share. */
#include "score_file.h"

#include <inttypes.h>

enum {
    LAST_MESSAGES = 12
};

static void add_story(TextBuffer *page, const Story *story)
{
    text_add(page, "\nThe route\n");
    if (story_untold_turns(story) > 0) {
        text_add(page, "  Not recorded before turn %d.\n", story_untold_turns(story));
    }
    FOR_EACH (const Visit, visit, &story->route) {
        text_add(page, "  %d. %s, from turn %d%s\n", visit->depth, visit->floor.text, visit->turn,
                 visit->is_by_fall ? ", by a fall" : "");
        FOR_EACH (const Hunt, hunt, &story->hunts) {
            if (hunt->depth == visit->depth) {
                text_add(page, "     The %s: %s\n", hunt->name.text, hunt_words(hunt).text);
            }
        }
    }
}

static void add_pack(TextBuffer *page, const View *view)
{
    text_add(page, "\nPack\n%s", view->pack.count == 0 ? "  nothing\n" : "");
    FOR_EACH (const PackView, item, &view->pack) {
        if (item->uses > 1) {
            text_add(page, "  %s (%d)\n", item->def->label.name, item->uses);
        } else {
            text_add(page, "  %s%s\n", item->def->label.name, item->is_worn ? " (in use)" : "");
        }
    }
}

static void add_kills(TextBuffer *page, const Content *content, const Tallies *tallies)
{
    text_add(page, "\nKills: %d\n", tallies_kills(tallies));
    FOR_EACH (const Tally, tally, tallies) {
        const Label *label = content_find(content, SECTION_CREATURES, tally->id);
        if (tally->killed > 0) {
            text_add(page, "  %3d %s\n", tally->killed, label != NULL ? label->name : tally->id);
        }
    }
}

char *summary_of(const Score *score, const View *view, const Journal *journal)
{
    const Progress *progress = &score->progress;
    TextBuffer page = {0};
    text_add(&page, "Underfoot " UNDERFOOT_VERSION ", %s\n\n%s.\n", progress_date(progress).text,
             score_epitaph(score).text);
    text_add(&page, "\nHero    %s\nSeed    %" PRIu64 "\nFloor   %d, %s\nTurns   %d\nHealth  %d of %d\n",
             view->hero.def->label.name, progress->seed, progress->depth, view->floor->label.name,
             progress->turn, progress->health, progress->max_health);
    if (progress->terms.rung > 0) {
        text_add(&page, "Rung    %d\n", progress->terms.rung);
    }
    if (progress->terms.is_gentle) {
        text_add(&page, "Rewinds %d, in a gentle run\n", progress->rewinds);
    }
    if (progress_is_modded(progress)) {
        text_add(&page, "Mods    %s\n", progress->mod_names);
    }
    add_story(&page, &journal->story);
    add_pack(&page, view);
    add_kills(&page, view->terrain->content, &progress->tallies);
    text_add(&page, "\nThe last turns\n");
    for (int i = int_max(0, journal->messages.count - LAST_MESSAGES); i < journal->messages.count; i++) {
        text_add(&page, "  %s\n", journal->messages.items[i].sentence.text);
    }
    return page.text;
}
