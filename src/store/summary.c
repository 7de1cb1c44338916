/* A finished run as plain text, to keep or to share. */
#include "score_file.h"

#include <inttypes.h>

static void append(char **page, const char *format, ...) PRINTF_LIKE(2);

static void append(char **page, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *more = text_vformat(format, arguments);
    va_end(arguments);
    char *longer = text_format("%s%s", *page, more);
    free(more);
    free(*page);
    *page = longer;
}

static void append_pack(char **page, const View *view)
{
    append(page, "\nPack\n%s", view->pack.count == 0 ? "  nothing\n" : "");
    FOR_EACH (const PackView, item, &view->pack) {
        if (item->uses > 1) {
            append(page, "  %s (%d)\n", item->def->label.name, item->uses);
        } else {
            append(page, "  %s%s\n", item->def->label.name, item->is_worn ? " (in use)" : "");
        }
    }
}

static void append_kills(char **page, const Content *content, const Tallies *tallies)
{
    append(page, "\nKills: %d\n", tallies_kills(tallies));
    FOR_EACH (const Tally, tally, tallies) {
        const Label *label = content_find(content, SECTION_CREATURES, tally->id);
        if (tally->killed > 0) {
            append(page, "  %3d %s\n", tally->killed, label != NULL ? label->name : tally->id);
        }
    }
}

char *summary_of(const Score *score, const View *view, const Journal *journal)
{
    const Progress *progress = &score->progress;
    char *page = text_format("Underfoot " UNDERFOOT_VERSION ", %s\n\n%s.\n", progress_date(progress).text,
                             score_epitaph(score).text);
    append(&page, "\nSeed    %" PRIu64 "\nFloor   %d, %s\nTurns   %d\nHealth  %d of %d\n", progress->seed,
           progress->depth, view->floor->label.name, progress->turn, progress->health, progress->max_health);
    append_pack(&page, view);
    append_kills(&page, view->terrain->content, &progress->tallies);
    append(&page, "\nThe last turns\n");
    for (int i = int_max(0, journal->line_count - JOURNAL_LINES); i < journal->line_count; i++) {
        append(&page, "  %s\n", journal->lines[i % JOURNAL_LINES]);
    }
    return page;
}
