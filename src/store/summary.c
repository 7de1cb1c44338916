/* A finished run as plain text, to keep or to share. */
#include "score_file.h"

#include <inttypes.h>

enum {
    LAST_MESSAGES = 12
};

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
    text_add(&page, "\nSeed    %" PRIu64 "\nFloor   %d, %s\nTurns   %d\nHealth  %d of %d\n", progress->seed,
             progress->depth, view->floor->label.name, progress->turn, progress->health,
             progress->max_health);
    add_pack(&page, view);
    add_kills(&page, view->terrain->content, &progress->tallies);
    text_add(&page, "\nThe last turns\n");
    for (int i = int_max(0, journal->messages.count - LAST_MESSAGES); i < journal->messages.count; i++) {
        text_add(&page, "  %s\n", journal->messages.items[i].sentence.text);
    }
    return page.text;
}
