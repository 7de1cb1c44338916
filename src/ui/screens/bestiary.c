/* Every creature that the player has seen in any run, with its picture and its rules. */
#include "screens/screens.h"

#include "shell/heroes.h"
#include "shell/runs.h"

#include "underfoot/content/describe.h"

enum {
    PAGE_WIDTH = 880,
    PORTRAIT = 150,
    GAP = 14,
};

static void prepare(Ui *ui)
{
    Problems problems = {0};
    records_load_bestiary(&ui->records, runs_flushed_folder(ui), ui->setup.content, &problems);
    runs_report(ui, &problems);
}

static void add_paragraph(const Frame *frame, Rect *area, Type type, Ink ink, const char *text)
{
    if (text[0] != '\0') {
        frame_paragraph(frame, frame_pen(frame, type, ink), area, text);
        cut_top(area, px(frame, GAP));
    }
}

static void draw_page(Ui *ui, const Frame *frame, Rect area, const Acquaintance *known)
{
    const CreatureDef *def = known->def;
    const Tally *tally = &known->tally;
    Rect head = cut_top(&area, int_min(px(frame, PORTRAIT), area.height / 3));
    frame_icon(frame, ui->tiles.set, cut_left(&head, int_min(head.height, head.width / 3)), &def->label);
    cut_left(&head, int_min(px(frame, GAP), head.width / 3));
    add_paragraph(frame, &head, TYPE_HEADING, INK_GOLD,
                  words("%s  %s", words_name(&def->label).text, words_size(def->size).text).text);
    add_paragraph(frame, &head, TYPE_BODY, INK_AIM,
                  words("Seen in %s  ·  %d killed  ·  killed you %s", words_count(tally->seen, "run").text,
                        tally->killed, words_count(tally->killed_by, "time").text)
                      .text);
    frame_page(frame, frame_pen(frame, TYPE_BODY, INK_DIM), &head, def->label.description);
    cut_top(&area, px(frame, GAP));
    char *rules = text_format("Health %d.\n%s", def->health, describe_creature(def, def->size).text);
    frame_page(frame, frame_pen(frame, TYPE_BODY, INK_TEXT), &area, rules);
    free(rules);
}

static void draw_backdrop(Ui *ui, const Frame *frame)
{
    Rect area = menu_clear_dock(frame);
    draw_fill(frame->canvas, area, frame_color(frame, INK_VOID), FULL);
    area = rect_grow(area, -px(frame, 2 * GAP));
    const int width = int_min(px(frame, PAGE_WIDTH), area.width);
    const int row = screen_top(ui)->place.row;
    if (screen_top(ui)->id == SCREEN_BESTIARY && row < ui->records.bestiary.count &&
        int_min(width, area.height / 3) > 0) {
        draw_page(ui, frame, (Rect){area.x + (area.width - width) / 2, area.y, width, area.height},
                  &ui->records.bestiary.items[row]);
    }
}

static void fill(Ui *ui, Menu *menu)
{
    const int all_but_heroes =
        content_count(ui->setup.content, SECTION_CREATURES) - heroes_count(ui->setup.content);
    menu->title = words("Bestiary");
    text_print(menu->text, sizeof menu->text, "You have seen %d of %s.", ui->records.bestiary.count,
               words_count(all_but_heroes, "creature").text);
    FOR_EACH (const Acquaintance, known, &ui->records.bestiary) {
        Row *row = menu_add(menu, words_name(&known->def->label).text, (Choice){0});
        row->icon = &known->def->label;
        row->value = words_size(known->def->size);
    }
    menu_add_back(menu);
}

const Screen BESTIARY_SCREEN = {"Bestiary", .prepare = prepare, .draw_backdrop = draw_backdrop,
                                .fill_menu = fill};
