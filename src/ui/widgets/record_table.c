#include "widgets/record_table.h"

#include "frame_widgets.h"
#include "words.h"

enum {
    MOST_HEROES = 5,
    HEAD_HEIGHT = 20,
    ROW_HEIGHT = 32,
    NAME_WIDTH = 128,
    MOST_CELL_WIDTH = 96,
};

int record_table_height(const Content *content)
{
    return HEAD_HEIGHT + ROW_HEIGHT * int_min(content_count_heroes(content), MOST_HEROES);
}

static int cell_width(const RecordTable *table, const Frame *frame, Rect row)
{
    return int_min(px(frame, MOST_CELL_WIDTH), row.width / (content_count_rungs(table->content) + 1));
}

/* On a phone, a hero's picture must do. */
static int name_width(const Frame *frame)
{
    return px(frame, frame->is_phone ? ROW_HEIGHT : NAME_WIDTH);
}

static bool is_selected(const RecordTable *table, const Label *hero)
{
    return table->selected != NULL && text_same(table->selected->progress.story.hero, hero->id);
}

static void draw_cell(const RecordTable *table, const Frame *frame, Rect area, const Label *hero, int rung)
{
    const Score *best = scores_best(table->scores, hero->id, rung, table->which);
    const bool is_won = best != NULL && best->ending == ENDING_VICTORY;
    const Color ground = frame_color(frame, best != NULL ? INK_RAISED : INK_VOID);
    draw_box(frame->canvas, area, px(frame, 4), is_won ? frame_color(frame, INK_GOLD) : ground,
             best != NULL ? FULL : FULL / 2);
    if (is_selected(table, hero) && table->selected->progress.terms.rung == rung) {
        draw_frame(frame->canvas, rect_grow(area, px(frame, 2)), px(frame, 6), px(frame, 2),
                   frame_color(frame, INK_AIM), FULL);
    }
    if (is_won) {
        frame_text_centered(frame, frame_pen(frame, TYPE_BOLD, INK_VOID), area,
                            words("%d", best->progress.turn).text);
    } else if (best != NULL) {
        frame_text_centered(frame, frame_pen(frame, TYPE_SMALL, INK_TEXT), area,
                            words(frame->is_phone ? "↓%d" : "floor %d", best->progress.depth).text);
    }
}

static void draw_row(const RecordTable *table, const Frame *frame, Rect area, const Label *hero)
{
    Rect name = cut_left(&area, name_width(frame));
    frame_icon(frame, table->tiles, rect_grow(cut_left(&name, name.height), -px(frame, 2)), hero);
    cut_left(&name, px(frame, 6));
    if (!frame->is_phone) {
        frame_text(frame, frame_pen(frame, TYPE_BODY, INK_TEXT), name, words_name(hero).text);
    }
    const int width = cell_width(table, frame, area);
    for (int rung = 0; rung <= content_count_rungs(table->content); rung++) {
        draw_cell(table, frame, rect_grow(cut_left(&area, width), -px(frame, 2)), hero, rung);
    }
}

void record_table_draw(const RecordTable *table, const Frame *frame, Rect area)
{
    const Pen pen = frame_pen(frame, TYPE_SMALL_BOLD, INK_DIM);
    Rect head = cut_top(&area, px(frame, HEAD_HEIGHT));
    frame_text_centered(frame, pen, cut_left(&head, name_width(frame)), "Rung");
    const int width = cell_width(table, frame, head);
    for (int rung = 0; rung <= content_count_rungs(table->content); rung++) {
        frame_text_centered(frame, pen, cut_left(&head, width), words("%d", rung).text);
    }
    const int count = content_count_heroes(table->content);
    const int shown = int_min(count, MOST_HEROES);
    int first = 0;
    for (int i = shown; i < count; i++) {
        first = is_selected(table, &content_hero(table->content, i)->label) ? i + 1 - shown : first;
    }
    const int height = int_min(area.height / shown, px(frame, ROW_HEIGHT));
    for (int i = first; i < first + shown; i++) {
        draw_row(table, frame, cut_top(&area, height), &content_hero(table->content, i)->label);
    }
}
