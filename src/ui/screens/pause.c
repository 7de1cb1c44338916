/* The menu that Esc opens in a run, and the question before giving up. */
#include "screens/screens.h"

#include "bindings.h"
#include "shell/quitting.h"
#include "shell/runs.h"
#include "shell/seeds.h"
#include "shell/transfers.h"
#include "widgets/story_view.h"
#include "widgets/typeset.h"

#include <inttypes.h>

static void give_up(Ui *ui, int unused)
{
    autosave_give_up(ui->run.autosave, ui->run.game);
    runs_leave_to_title(ui, unused);
}

static void fill_give_up(Ui *ui, Menu *menu)
{
    (void)ui;
    *menu = (Menu){words("Give up?"), "The run ends for good, and goes into the high scores as it stands.",
                   .width = 420, .has_bar = true};
    menu_add_numbered(menu, "Keep playing", (Choice){screen_close, 0});
    menu_add_numbered(menu, "Give up", (Choice){give_up, 0});
}

const Screen GIVE_UP_SCREEN = {"Give up", .fill_menu = fill_give_up};

static void draw_run(Ui *ui, const Frame *frame, Rect area)
{
    Rect build = cut_bottom(&area, px(frame, CAPTION_HEIGHT + STORY_BUILD_HEIGHT));
    typeset_caption(frame, &build, "The build");
    story_draw_build(frame, ui->tiles.set, build, ui_view(ui));
    typeset_caption(frame, &area, "The route so far");
    story_draw_route(frame, ui->tiles.set, area, &ui->run.story, ui->setup.content);
}

static void fill(Ui *ui, Menu *menu)
{
    *menu = (Menu){words("Paused"), .width = 760, .draw_aside = draw_run, .aside_size = {460, 420},
                   .note_height = 20};
    text_print(menu->text, sizeof menu->text, "%s", words_goal(ui->setup.content).text);
    text_print(menu->note, sizeof menu->note, "Seed %" PRIu64 "  ·  %s", ui_view(ui)->seed,
               run_saving_state(&ui->run).text);
    row_show_action(menu_add(menu, "Resume", (Choice){screen_close, 0}), ACTION_BACK);
    menu_add(menu, "How to play", (Choice){screen_open, SCREEN_HELP});
    menu_add(menu, "Options", (Choice){screen_open, SCREEN_OPTIONS});
    menu_add(menu, "Bestiary", (Choice){screen_open, SCREEN_BESTIARY});
    if (ui_content(ui)->rung > 0) {
        menu_add(menu, words("Rules of rung %d", ui_content(ui)->rung).text,
                 (Choice){screen_open, SCREEN_RUNG_RULES});
    }
    row_show_key(menu_add(menu, "Copy the seed", (Choice){seeds_copy, 0}), "Ctrl+C");
    if (transfers_can_export(ui)) {
        menu_add(menu, "Export the run", (Choice){transfers_export, 0});
    }
    row_show_action(menu_add(menu, action_label(ACTION_RECORD), (Choice){screen_open, SCREEN_RECORD}),
                    ACTION_RECORD);
    menu_add(menu, "New run", (Choice){screen_open, SCREEN_NEW_RUN});
    if (ui->run.autosave != NULL) {
        menu_add(menu, "Give up", (Choice){screen_open, SCREEN_GIVE_UP});
    }
    menu_add(menu, "Title screen", (Choice){runs_leave_to_title, 0});
    if (!ui->setup.cannot_quit) {
        menu_add(menu, "Quit", (Choice){quitting_ask, 0});
    }
}

const Screen PAUSE_SCREEN = {"Paused", .fill_menu = fill};
