/* The list of trials, beside a picture of the one that is selected. */
#include "screens/screens.h"

#include "frame_widgets.h"
#include "hud/zoom.h"
#include "map/layers.h"
#include "shell/contents.h"
#include "shell/runs.h"
#include "shell/trials.h"

enum {
    NAME_HEIGHT = 36,
    GOAL_HEIGHT = 28,
    PADDING = 16,
};

static void prepare(Ui *ui)
{
    Problems problems = {0};
    trial_list_store(&ui->trials, ui->setup.data, &problems);
    contents_use_chosen(ui);
    const Content *unmodded = contents_with(ui, &(Mods){0}, &problems);
    trial_list_load(&ui->trials, &ui->setup, unmodded != NULL ? unmodded : ui->setup.content, &problems);
    runs_report(ui, &problems);
    screen_top(ui)->place.row = int_max(0, trial_list_next(&ui->trials, -1, true));
}

static void draw_room(Ui *ui, const Frame *frame, Rect area, Trial *trial)
{
    if (trial_turns(trial) > 0) {
        trial_rewind(trial, 0);
    }
    const View *view = game_view(trial_game(trial));
    const Rect room = terrain_bounds(view->terrain);
    const Extent cell = zoom_to_fit(ui, room, area);
    const Point focus = fine_center(zoom_shows_room(cell, room, area) ? room : body_bounds(&view->hero.body));
    const Rect outer = canvas_narrow(frame->canvas, area);
    scene_draw(&(Scene){frame, view, &(Motion){.is_reduced = true}, ui->tiles.set,
                        camera_on(area, cell, focus), .is_unlabelled = true});
    frame->canvas->clip = outer;
}

static void draw_heading(const Frame *frame, Rect *area, const ListedTrial *entry)
{
    const Challenge *challenge = trial_challenge(entry->trial);
    const Words facts[] = {
        entry->best == 0 ? words_in(INK_DIM, words("Unsolved"))
                         : words_in(listed_trial_is_at_par(entry) ? INK_GOLD : INK_GOOD,
                                    words("Your best: %d", entry->best)),
        words("Par: %s", words_count(challenge->par, "turn").text),
    };
    Rect line = cut_top(area, px(frame, NAME_HEIGHT));
    for (int i = 0; i < COUNT_OF(facts); i++) {
        frame_pill_at_right(frame, frame_pen(frame, TYPE_SMALL_BOLD, facts[i].ink), &line, facts[i].text);
    }
    frame_text(frame, frame_pen(frame, TYPE_TITLE, INK_GOLD), line, trial_name(entry->trial));
    frame_text(frame, frame_pen(frame, TYPE_BODY, INK_TEXT), cut_top(area, px(frame, GOAL_HEIGHT)),
               challenge->goal);
    cut_top(area, px(frame, PADDING / 2));
}

static void draw_page(Ui *ui, const Frame *frame, Rect area)
{
    const int count = ui->trials.entries.count;
    if (count == 0) {
        frame_text_centered(frame, frame_outlined_pen(frame, TYPE_HEADING, INK_TEXT), area,
                            "There are no files in assets/trials.");
        return;
    }
    const ListedTrial *entry = &ui->trials.entries.items[int_min(screen_top(ui)->place.row, count - 1)];
    frame_panel(frame, area, entry->trial != NULL ? INK_GOLD : INK_BAD);
    area = rect_grow(area, -px(frame, PADDING));
    if (entry->trial == NULL) {
        frame_text(frame, frame_pen(frame, TYPE_TITLE, INK_BAD), cut_top(&area, px(frame, NAME_HEIGHT)),
                   "This file has a mistake");
        frame_page(frame, frame_pen(frame, TYPE_BODY, INK_TEXT), &area, entry->mistake);
        return;
    }
    draw_heading(frame, &area, entry);
    draw_room(ui, frame, area, entry->trial);
}

static void add_row(Menu *menu, const ListedTrial *entry, int index)
{
    if (entry->trial == NULL) {
        menu_add(menu, entry->file, (Choice){0})->label.ink = INK_BAD;
        return;
    }
    Row *row = menu_add(menu, words("%d. %s", index + 1, trial_name(entry->trial)).text,
                        (Choice){trials_start, index});
    if (entry->best > 0) {
        row->value = listed_trial_is_at_par(entry) ? words_in(INK_GOLD, words(SIGN_PAR))
                                                   : words_in(INK_GOOD, words(SIGN_SOLVED));
    }
}

static void fill(Ui *ui, Menu *menu)
{
    *menu = (Menu){words("Trials"), .style = MENU_DOCK, .draw_aside = draw_page};
    int solved = 0;
    int at_par = 0;
    FOR_EACH (const ListedTrial, entry, &ui->trials.entries) {
        add_row(menu, entry, menu->rows.count);
        solved += entry->best > 0;
        at_par += listed_trial_is_at_par(entry);
    }
    if (solved == 0) {
        text_print(menu->text, sizeof menu->text, "The first five teach the game.");
    } else {
        text_print(menu->text, sizeof menu->text, SIGN_SOLVED " %d solved   " SIGN_PAR " %d at par", solved,
                   at_par);
    }
    menu_add_back(menu);
}

const Screen TRIALS_SCREEN = {"Trials", .prepare = prepare, .draw_backdrop = screen_draw_hall,
                              .fill_menu = fill};
