/* Every creature that the player has seen in any run, with its anatomy and its rules. */
#include "screens/screens.h"

#include "frame_widgets.h"
#include "shell/heroes.h"
#include "shell/runs.h"
#include "widgets/creature_page.h"

enum {
    NAME_HEIGHT = 34,
    FLAVOR_HEIGHT = 26,
    PADDING = 16,
};

static void prepare(Ui *ui)
{
    Problems problems = {0};
    records_load_bestiary(&ui->records, runs_flushed_folder(ui), ui_content(ui), &problems);
    runs_report(ui, &problems);
}

static void draw_heading(const Frame *frame, Rect *area, const Acquaintance *known)
{
    const CreatureDef *def = known->def;
    const Tally *tally = &known->tally;
    const Words facts[] = {
        words_in(INK_DIM, words("Killed you %s", words_count(tally->killed_by, "time").text)),
        words_in(INK_DIM, words("%d killed", tally->killed)),
        words_in(INK_DIM, words("Seen in %s", words_count(tally->seen, "run").text)),
        words_in(INK_BAD, words("♥ %d", def->health)),
    };
    Rect line = cut_top(area, px(frame, NAME_HEIGHT));
    Rect below = frame->is_phone ? cut_top(area, px(frame, NAME_HEIGHT)) : (Rect){0};
    for (int i = 0; i < COUNT_OF(facts); i++) {
        frame_pill_at_right(frame, frame_pen(frame, TYPE_SMALL_BOLD, facts[i].ink),
                            frame->is_phone ? &below : &line, facts[i].text);
    }
    frame_text(frame, frame_pen(frame, TYPE_TITLE, INK_GOLD), line, words_name(&def->label).text);
    Rect flavor = cut_top(area, px(frame, frame->is_phone ? FLAVOR_HEIGHT * 3 / 2 : FLAVOR_HEIGHT));
    frame_page(frame, frame_pen(frame, TYPE_BODY, INK_DIM), &flavor, def->label.description);
}

/* There must be one. */
static const Acquaintance *selected(const Ui *ui)
{
    return &ui->records.bestiary.items[int_min(screen_top(ui)->place.row, ui->records.bestiary.count - 1)];
}

static int phone_height(const Ui *ui, bool is_upright)
{
    const int heading = 2 * PADDING + 2 * NAME_HEIGHT + FLAVOR_HEIGHT * 3 / 2;
    return ui->records.bestiary.count > 0
               ? heading + creature_page_phone_height(selected(ui)->def, is_upright)
               : 0;
}

static void draw_page(Ui *ui, const Frame *frame, Rect area)
{
    const OpenScreen *top = screen_top(ui);
    if (ui->records.bestiary.count == 0) {
        frame_text_centered(frame, frame_outlined_pen(frame, TYPE_HEADING, INK_TEXT), area,
                            "Whatever you meet below will have a page here.");
        return;
    }
    const Acquaintance *known = selected(ui);
    frame_panel(frame, area, INK_GOLD);
    area = rect_grow(area, -px(frame, PADDING));
    draw_heading(frame, &area, known);
    const CreaturePage page = {ui_content(ui),   ui->tiles.set, known->def,
                               known->def->size, top->page,     screen_turn_to};
    creature_page_draw(&page, frame, area);
}

static void fill(Ui *ui, Menu *menu)
{
    const int all_but_heroes =
        content_count(ui->setup.content, SECTION_CREATURES) - content_count_heroes(ui->setup.content);
    *menu = (Menu){words("Bestiary"), .style = MENU_DOCK, .draw_aside = draw_page,
                   .phone_heights = {phone_height(ui, true), phone_height(ui, false)}};
    text_print(menu->text, sizeof menu->text, "%d of %d seen", ui->records.bestiary.count, all_but_heroes);
    text_append(menu->text, sizeof menu->text, "%s", words_terms((Terms){.rung = ui_content(ui)->rung}).text);
    FOR_EACH (const Acquaintance, known, &ui->records.bestiary) {
        Row *row = menu_add(menu, words_name(&known->def->label).text, (Choice){0});
        row->icon = &known->def->label;
        row->value = words_size(known->def->size);
    }
    menu_add_back(menu);
}

const Screen BESTIARY_SCREEN = {"Bestiary",
                                .prepare = prepare,
                                .draw_backdrop = screen_draw_hall,
                                .fill_menu = fill,
                                .take_input = screen_take_page_turn,
                                .has_pages = true};
