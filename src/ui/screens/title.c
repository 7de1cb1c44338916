/* The first screen: the logo, and the chosen hero under a giant's foot. */
#include "screens/screens.h"

#include "shell/contents.h"
#include "shell/heroes.h"
#include "shell/mods.h"
#include "shell/quitting.h"
#include "shell/runs.h"
#include "shell/transfers.h"
#include "widgets/portrait.h"

#include "underfoot/gfx/artwork.h"

enum {
    LOGO_HEIGHT = 236,
    GOAL_WIDTH = 290, /* with less beside the logo's foot, the goal goes below it */
};

/* Where the giant's picture lies: 3 wide by 4 high, in the bottom right corner, and never short of the top.
 */
static Rect place_giant(const Canvas *canvas)
{
    const int width = int_min(canvas->width * 58 / 100, canvas->height * 92 / 100);
    const int unit = int_max(width / 3, canvas->height / 4 + 1);
    const int x = int_max(canvas->width - 3 * unit - canvas->width / 60, (canvas->width - 3 * unit) / 2);
    return (Rect){x, canvas->height - 4 * unit, 3 * unit, 4 * unit};
}

static void draw_scene(Ui *ui, const Frame *frame)
{
    const Rect giant = place_giant(frame->canvas);
    const int side = giant.width / 9;
    const Rect hero = {giant.x + giant.width * 47 / 100 - side / 2, giant.y + giant.height * 90 / 100 - side,
                       side, side};
    screen_draw_hall(ui, frame);
    artwork_draw(frame->canvas, ui->tiles.set, ARTWORK_TITLE_GIANT, giant);
    portrait_stand(frame, ui->tiles.set, hero,
                   &(Portrait){.label = &content_hero(ui->setup.content, ui->hero)->label});
}

/* The scene takes longer than all the rest of launching, so the first frame goes without. */
static void draw_backdrop(Ui *ui, const Frame *frame)
{
    if (ui->is_launching) {
        draw_fill(frame->canvas, canvas_bounds(frame->canvas), frame_color(frame, INK_PANEL), FULL);
    } else {
        draw_scene(ui, frame);
    }
}

static void draw_logo(Ui *ui, const Frame *frame, Rect area)
{
    Rect logo = cut_top(&area, int_min(area.height, area.width * 3 / 8));
    if (!artwork_draw(frame->canvas, ui->tiles.set, ARTWORK_LOGO, logo)) {
        frame_text(frame, frame_outlined_pen(frame, TYPE_BANNER, INK_GOLD), logo, "Underfoot");
    }
    Rect motto = cut_bottom(&logo, logo.height * 2 / 5);
    motto.width = motto.width * 2 / 3;
    cut_left(&motto, px(frame, 10));
    frame_text(frame, frame_outlined_pen(frame, TYPE_HEADING, INK_TEXT), cut_top(&motto, px(frame, 26)),
               "You are small. They are not.");
    const Rect goal = {motto.x, motto.y + (motto.width < px(frame, GOAL_WIDTH) ? motto.height : 0),
                       area.width, px(frame, 20)};
    frame_text(frame, frame_outlined_pen(frame, TYPE_BODY, frame->is_phone ? INK_TEXT : INK_DIM), goal,
               words_goal(ui->setup.content).text);
}

/* There is room for two of the three, and the scene shows the hero anyway. */
static Words name_next_run(const Ui *ui)
{
    const Terms terms = {ui->next_content->rung, ui->is_gentle};
    const Words hero = words_name(&content_hero(ui->setup.content, ui->hero)->label);
    if (terms.rung > 0 && terms.is_gentle) {
        return words("Gentle%s", words_terms((Terms){.rung = terms.rung}).text);
    }
    return words(terms.rung > 0 || terms.is_gentle ? "%s%s" : "as the %s%s", hero.text,
                 words_terms(terms).text);
}

static void fill(Ui *ui, Menu *menu)
{
    *menu = (Menu){.style = MENU_TITLE,
                   .draw_body = draw_logo,
                   .body_height = LOGO_HEIGHT,
                   .draw_aside = heroes_draw_strip};
    const int runs = ui->records.runs.count;
    if (runs > 0) {
        menu_add_numbered(menu, "Continue", (Choice){screen_open, SCREEN_CONTINUE})->value =
            words_count(runs, "run");
    }
    menu_add_numbered(menu, runs > 0 ? "New run" : "Play", (Choice){runs_start_random, 0})->value =
        name_next_run(ui);
    menu_add_numbered(menu, "Heroes, rungs and seeds", (Choice){screen_open, SCREEN_NEW_RUN});
    menu_add_numbered(menu, "Trials", (Choice){screen_open, SCREEN_TRIALS})->value =
        ui->trials.solved > 0 ? words("%d solved", ui->trials.solved)
                              : words_in(INK_AIM, words("New? Learn here"));
    menu_add_numbered(menu, "How to play", (Choice){screen_open, SCREEN_HELP});
    menu_add_numbered(menu, "Options", (Choice){screen_open, SCREEN_OPTIONS});
    menu_add_numbered(menu, "High scores", (Choice){screen_open, SCREEN_SCORES});
    menu_add_numbered(menu, "Bestiary", (Choice){screen_open, SCREEN_BESTIARY});
    if (ui->setup.mods != NULL) {
        menu_add_numbered(menu, "Mods", (Choice){screen_open, SCREEN_MODS})->value = mods_summary(ui);
    }
    /* With runs to continue, it is on their list. */
    if (runs == 0) {
        menu_add_numbered(menu, "Import a run", (Choice){transfers_choose_import, 0});
    }
    if (!ui->setup.cannot_quit) {
        menu_add_numbered(menu, "Quit", (Choice){quitting_ask, 0});
    }
}

static void prepare(Ui *ui)
{
    contents_use_chosen(ui);
    runs_list(ui);
    ui->has_read_standing = false;
}

const Screen TITLE_SCREEN = {.prepare = prepare,
                             .draw_backdrop = draw_backdrop,
                             .fill_menu = fill,
                             .take_input = heroes_take_strip_input};
