/* Game over, and victory: a scene, the story of the run, and a look back at the map. */
#include "screens/screens.h"

#include "frame_widgets.h"
#include "hud/layout.h"
#include "shell/replays.h"
#include "shell/runs.h"
#include "shell/seeds.h"
#include "shell/unlocks.h"
#include "widgets/ending_scene.h"
#include "widgets/story_view.h"
#include "widgets/typeset.h"

#include "underfoot/gfx/artwork.h"
#include "underfoot/store/score.h"

#include <inttypes.h>

enum {
    SCENE_FOCUS = 25, /* per cent of the way across */
    PANEL_WIDTH = 640,
    LAST_TURNS_HEIGHT = 104,
    PHONE_SCENE_HEIGHT = 210,
    PADDING = 14,
};

static void draw_backdrop(Ui *ui, const Frame *frame)
{
    const bool is_victory = ui_view(ui)->state == STATE_VICTORY;
    artwork_cover(frame->canvas, ui->tiles.set,
                  is_victory ? ARTWORK_VICTORY_BACKDROP : ARTWORK_DEATH_BACKDROP, SCENE_FOCUS);
    screen_dim_for_contrast(frame);
}

static int rewind_turn(const Ui *ui)
{
    return ui->run.autosave != NULL ? autosave_rewind_turn(ui->run.autosave) : -1;
}

/* Cuts it off the top of `area`. */
static void draw_verdict(Ui *ui, const Frame *frame, Rect *area)
{
    const View *view = ui_view(ui);
    const Score score = score_of(view, &(Tallies){0});
    const bool is_victory = score.ending == ENDING_VICTORY;
    const Pen banner = frame_outlined_pen(frame, TYPE_BANNER, is_victory ? INK_GOLD : INK_BAD);
    frame_text_centered(frame, banner, cut_top(area, pen_line_height(&banner)),
                        is_victory ? "Victory" : (rewind_turn(ui) >= 0 ? "Fallen" : "Game over"));
    typeset_rule(frame, area, is_victory ? INK_GOLD : INK_BAD);
    typeset_centered(frame, frame_outlined_pen(frame, TYPE_HEADING, INK_TEXT), area,
                     score_epitaph(&score).text);
    const int felled = story_count_felled(&ui->run.story);
    Words sums = words_count(view->turn, "turn");
    if (felled > 0) {
        text_append(sums.text, sizeof sums.text, "  ·  %s felled", words_count(felled, "great beast").text);
    }
    text_append(sums.text, sizeof sums.text, "  ·  seed %" PRIu64 "%s", view->seed,
                words_terms(run_terms(&ui->run)).text);
    typeset_centered(frame, frame_outlined_pen(frame, TYPE_BODY, INK_TEXT), area, sums.text);
}

/* Cuts it off the foot of `area`. */
static void draw_unlocked(const Ui *ui, const Frame *frame, Rect *area)
{
    const char *news = ui->run.unlocked.text;
    if (news[0] != '\0') {
        const Pen pen = frame_pen(frame, TYPE_BOLD, INK_GOLD);
        const int padding = px(frame, PADDING);
        Rect panel =
            cut_bottom(area, pen_wrapped_height(&pen, area->width - 2 * padding, news) + 2 * padding);
        frame_panel(frame, panel, INK_GOLD);
        panel = rect_grow(panel, -padding);
        typeset_centered(frame, pen, &panel, news);
        cut_bottom(area, padding / 2);
    }
}

static void draw_last_turns(Ui *ui, const Frame *frame, Rect area)
{
    typeset_caption(frame, &area, "The last turns");
    log_draw(&ui->run.log, frame, area, 0, ui_view(ui)->turn);
}

/* Returns whether there was room for the last turns too. */
static bool draw_story(Ui *ui, const Frame *frame, Rect area)
{
    const Story *story = &ui->run.story;
    frame_panel(frame, area, INK_GOLD);
    area = rect_grow(area, -px(frame, PADDING));
    const int build_height = px(frame, CAPTION_HEIGHT + STORY_BUILD_HEIGHT);
    const int spare = area.height - build_height - px(frame, CAPTION_HEIGHT) -
                      story_route_height(frame, story, ui->setup.content);
    const bool has_room = spare >= px(frame, LAST_TURNS_HEIGHT);
    if (has_room) {
        draw_last_turns(ui, frame, cut_bottom(&area, spare));
    }
    Rect build = cut_bottom(&area, build_height);
    typeset_caption(frame, &build, "The build");
    story_draw_build(frame, ui->tiles.set, build, ui_view(ui));
    typeset_caption(frame, &area, "The route");
    story_draw_route(frame, ui->tiles.set, area, story, ui->setup.content);
    return has_room;
}

/* One thing under another, on a page that scrolls. */
static void draw_column(Ui *ui, const Frame *frame, Rect area)
{
    draw_verdict(ui, frame, &area);
    Rect scene = cut_top(&area, px(frame, PHONE_SCENE_HEIGHT));
    draw_unlocked(ui, frame, &scene);
    ending_scene_draw(frame, ui->tiles.set, scene, ui_view(ui), &ui->run.story);
    cut_top(&area, px(frame, PADDING / 2));
    draw_story(ui, frame, rect_grow(area, -px(frame, 2)));
}

static void draw_body(Ui *ui, const Frame *frame, Rect area)
{
    if (frame->is_phone) {
        draw_column(ui, frame, rect_narrowed(area, px(frame, PANEL_WIDTH)));
        return;
    }
    const Rect story = rect_narrowed(cut_right(&area, area.width * 51 / 100), px(frame, PANEL_WIDTH));
    cut_right(&area, px(frame, PADDING));
    if (draw_story(ui, frame, story)) {
        cut_top(&area, area.height / 24);
        cut_bottom(&area, area.height / 24);
    } else {
        const Rect panel = cut_bottom(&area, px(frame, LAST_TURNS_HEIGHT + PADDING));
        frame_panel(frame, panel, INK_GOLD);
        draw_last_turns(ui, frame, rect_grow(panel, -px(frame, PADDING / 2)));
        cut_bottom(&area, px(frame, PADDING / 2));
    }
    draw_verdict(ui, frame, &area);
    draw_unlocked(ui, frame, &area);
    ending_scene_draw(frame, ui->tiles.set, area, ui_view(ui), &ui->run.story);
}

static void retry(Ui *ui, int unused)
{
    (void)unused;
    ui_start_run(ui, ui_view(ui)->seed);
}

static void climb(Ui *ui, int rung)
{
    Problems problems = {0};
    if (ui_choose_rung(ui, rung, &problems)) {
        runs_start_random(ui, 0);
    }
    runs_report(ui, &problems);
}

static void accept_death(Ui *ui, int unused)
{
    (void)unused;
    autosave_give_up(ui->run.autosave, ui->run.game);
    screen_reset(ui, SCREEN_ENDING);
}

static void fill_rewind(Ui *ui, Menu *menu)
{
    const Words turns = words_count(ui_view(ui)->turn - rewind_turn(ui), "turn");
    menu_add_numbered(menu, words("Rewind %s", turns.text).text, (Choice){runs_rewind, 0});
    menu_add_numbered(menu, "End the run here", (Choice){accept_death, 0});
    menu_add_numbered(menu, "Log", (Choice){screen_open, SCREEN_MESSAGES});
    menu_add_numbered(menu, "Map", (Choice){screen_open, SCREEN_LAST_MOMENT});
    menu_add_numbered(menu, "Replay", (Choice){replays_show_last_turns, 0});
}

static void fill(Ui *ui, Menu *menu)
{
    *menu = (Menu){.style = MENU_PAGE, .draw_body = draw_body, .phone_heights = {1080, 1020}};
    if (rewind_turn(ui) >= 0) {
        fill_rewind(ui, menu);
        return;
    }
    menu_add_numbered(menu, "New run", (Choice){runs_start_random, 0});
    menu_add_numbered(menu, "Same seed", (Choice){retry, 0});
    menu_add_numbered(menu, "Log", (Choice){screen_open, SCREEN_MESSAGES});
    menu_add_numbered(menu, "Scores", (Choice){screen_open, SCREEN_SCORES});
    menu_add_numbered(menu, "Title", (Choice){runs_leave_to_title, 0});
    menu_add_numbered(menu, "Copy seed", (Choice){seeds_copy, 0});
    menu_add_numbered(menu, "Heroes", (Choice){screen_open, SCREEN_NEW_RUN});
    menu_add_numbered(menu, "Map", (Choice){screen_open, SCREEN_LAST_MOMENT});
    const int next = run_terms(&ui->run).rung + 1;
    if (ui_view(ui)->state == STATE_VICTORY && next <= unlocks_top_rung(ui)) {
        menu_add_numbered(menu, words("Rung %d", next).text, (Choice){climb, next});
    }
    menu_add_numbered(menu, "Replay", (Choice){replays_show_last_turns, 0});
}

const Screen ENDING_SCREEN = {.draw_backdrop = draw_backdrop, .fill_menu = fill};

static void draw_map(Ui *ui, const Frame *frame)
{
    hud_draw_map(ui, frame, canvas_bounds(frame->canvas));
}

static void fill_last_moment(Ui *ui, Menu *menu)
{
    (void)ui;
    menu->style = MENU_PAGE;
    menu_add_back(menu);
}

const Screen LAST_MOMENT_SCREEN = {"The last moment", .draw_backdrop = draw_map,
                                   .fill_menu = fill_last_moment};
