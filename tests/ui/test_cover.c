/* In the frames of a bot's runs, the interface hides no creature, no mark and no stairs. */
#include "rig.h"

#include "map/layers.h"

#include "underfoot/sim/bot.h"

enum {
    TURNS = 300,
    TURNS_A_FRAME = 3,
    /* In any channel, by which a pixel may differ from the bare map's and still show it. */
    TOLERANCE = 56,
    /* Of each thing, that must show. In a small window a leader and its edges cross much of a cell. */
    LEAST_PERCENT = 40,
};

typedef struct Frames {
    const Rig *rig;
    Canvas bare;
} Frames;

/* The same map and forecast, with no labels and no panels. */
static Canvas draw_bare(Rig *rig)
{
    Ui *ui = rig->ui;
    Canvas bare = canvas_new(rig->canvas.width, rig->canvas.height);
    Clutter clutter = {0};
    const Guides guides = {.prospect = run_prospect(&ui->run, (Command){.kind = COMMAND_WAIT}),
                           .clutter = &clutter};
    const Frame frame = {.canvas = &bare, .fonts = rig->fonts, .scale = 100};
    Scene scene = {&frame, run_wary_view(&ui->run), &ui->run.motion,      ui->tiles.set, ui->camera,
                   guides, &ui->run.scars,          .is_unlabelled = true};
    scene_draw(&scene);
    scene_draw_grudges(&scene);
    scene_draw_pips(&scene);
    scene_draw_signs(&scene);
    scene_draw_pointers(&scene, &clutter);
    array_free(&clutter);
    return bare;
}

static bool are_alike(Pixel a, Pixel b)
{
    bool is_alike = true;
    for (int shift = 0; shift < 24; shift += 8) {
        is_alike &= abs((int)(a >> shift & 0xffU) - (int)(b >> shift & 0xffU)) <= TOLERANCE;
    }
    return is_alike;
}

/* In pixels of some cells that are in the window. */
typedef struct Share {
    int all;
    int shown;
} Share;

static void count_cell(Share *share, const Frames *frames, Point cell)
{
    const Rect area = camera_cell_rect(&frames->rig->ui->camera, cell);
    if (rect_area(rect_intersection(area, canvas_bounds(&frames->bare))) == rect_area(area)) {
        FOR_EACH_CELL (at, area) {
            share->all++;
            share->shown += are_alike(*canvas_at(&frames->rig->canvas, at.x, at.y),
                                      *canvas_at(&frames->bare, at.x, at.y));
        }
    }
}

static int is_hidden(const Frames *frames, Share share, const char *what)
{
    const bool hidden = share.shown * 100 < share.all * LEAST_PERCENT;
    if (hidden) {
        print_error("turn %d at %dx%d: %d%% of the %s shows\n", rig_view(frames->rig)->turn,
                    frames->bare.width, frames->bare.height, share.shown * 100 / share.all, what);
    }
    return hidden;
}

static int is_body_hidden(const Frames *frames, const CreatureView *creature)
{
    Share share = {0};
    const Cells cells = body_cells(&creature->body);
    FOR_EACH (const Point, cell, &cells) {
        count_cell(&share, frames, *cell);
    }
    return is_hidden(frames, share, creature->def->label.name);
}

static int count_hidden(Rig *rig)
{
    Frames frames = {rig, draw_bare(rig)};
    const View *view = rig_view(rig);
    int hidden = is_body_hidden(&frames, &view->hero);
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        hidden += is_body_hidden(&frames, creature);
    }
    FOR_EACH (const MarkView, mark, &view->marks) {
        Share share = {0};
        for (AreaWalk walk = area_walk(&mark->cells); area_next(&walk);) {
            count_cell(&share, &frames, walk.cell);
        }
        hidden += is_hidden(&frames, share, "mark");
    }
    FOR_EACH (const Stair, stair, &view->stairs) {
        Share share = {0};
        count_cell(&share, &frames, stair->at);
        hidden += view_sees(view, stair->at) && is_hidden(&frames, share, "stairs");
    }
    canvas_free(&frames.bare);
    return hidden;
}

static void watch_run(uint64_t seed, Extent window)
{
    Rig *rig = rig_open("cover");
    canvas_free(&rig->canvas);
    rig->canvas = canvas_new(window.width, window.height);
    rig->game = game_start_as(rig->content, rig->content->hero, seed, 1);
    ui_join_run(rig->ui, rig->game);
    Bot *bot = bot_create("hasty");
    int marked_frames = 0;
    int hidden = 0;
    while (game_state(rig->game) == STATE_AWAITING_INPUT && rig_view(rig)->turn < TURNS) {
        game_play(rig->game, bot_decide(bot, rig->game));
        ui_catch_up(rig->ui);
        ui_settle(rig->ui);
        const View *view = rig_view(rig);
        if (screen_top(rig->ui)->id == SCREEN_PLAY && run_awaits_move(&rig->ui->run) &&
            view->creatures.count > 0 && view->turn % TURNS_A_FRAME == 0) {
            rig_draw(rig);
            hidden += count_hidden(rig);
            marked_frames += view->marks.count > 0;
        }
    }
    bot_free(bot);
    rig_close(rig);
    assert_int_equal(hidden, 0);
    assert_true(marked_frames >= 10);
}

TEST(nothing_is_hidden_in_a_wide_window)
{
    watch_run(4, (Extent){1280, 720});
}

TEST(nothing_is_hidden_in_the_smallest_window)
{
    watch_run(3, (Extent){640, 480});
}

/* The map alone, with no forecast. Returns how many labels were placed. */
static int draw_map(Rig *rig, Canvas *canvas, bool is_unlabelled)
{
    Ui *ui = rig->ui;
    Clutter clutter = {0};
    clutter_add_view(&clutter, rig_view(rig), &ui->camera);
    const Frame frame = {.canvas = canvas, .fonts = rig->fonts, .scale = 100};
    Scene scene = {&frame,     rig_view(rig),         &ui->run.motion, ui->tiles.set,
                   ui->camera, {.clutter = &clutter}, &ui->run.scars,  .is_unlabelled = is_unlabelled};
    scene_draw(&scene);
    int labels = 0;
    FOR_EACH (const Sight, sight, &clutter) {
        labels += sight->kind == SIGHT_WRITING;
    }
    array_free(&clutter);
    return labels;
}

static void assert_labels_spare(Rig *rig, Rect cells, int labels)
{
    Canvas bare = canvas_new(rig->canvas.width, rig->canvas.height);
    draw_map(rig, &bare, true);
    const int badges = rig_view(rig)->marks.count;
    assert_int_equal(draw_map(rig, &rig->canvas, false) - badges, labels);
    int covered = 0;
    FOR_EACH_CELL (at, camera_rect(&rig->ui->camera, cells)) {
        covered += *canvas_at(&rig->canvas, at.x, at.y) != *canvas_at(&bare, at.x, at.y);
    }
    canvas_free(&bare);
    assert_int_equal(covered, 0);
}

/* Uses the item on an ogre that has a small creature and a keg in the cells above it. */
static void hinder_ogre(Rig *rig, const char *item)
{
    rig_stage(rig, "..........\n.....yk...\n.@...O....\n..........\n..........\n..........\n", 10, item);
    rig_tap(rig, '1');
    rig_click(rig, (Point){5, 2});
}

TEST(a_creature_is_called_down_or_stuck_clear_of_its_neighbours)
{
    Rig *rig = rig_open("cover");
    rig_extend(rig, "creatures: {extra: {glyph: y, health: 9, ai: still}}\n"
                    "items: {trip: {glyph: t, use: {aim: creature, range: 9, effect: {topple: 5}}},"
                    " glue: {glyph: g, use: {aim: creature, range: 9, effect: {hold: 5}}}}");
    const Rect above = {5, 1, 2, 1};
    hinder_ogre(rig, "glue");
    assert_labels_spare(rig, above, 1);
    hinder_ogre(rig, "trip");
    assert_labels_spare(rig, above, 1);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_hidden_in_a_wide_window),
        cmocka_unit_test(nothing_is_hidden_in_the_smallest_window),
        cmocka_unit_test(a_creature_is_called_down_or_stuck_clear_of_its_neighbours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
