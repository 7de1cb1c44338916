/* Seeded streams of random input, for the sanitizers to watch. */
#include "rig.h"

#include "underfoot/game/inspect.h"

enum {
    INPUTS_A_FLOOR = 250,
    INPUTS_AN_ITEM = 45,
};

static Key random_key(Rng *rng)
{
    static const Key COMMON[] = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_ENTER, KEY_ESCAPE, KEY_TAB, 'x',
                                 'x',    '1',      '2',      'f',       'f',       'g',        'v'};
    return rng_percent(rng, 70) ? COMMON[rng_below(rng, COUNT_OF(COMMON))]
                                : rng_between(rng, KEY_SPACE, KEY_LIMIT - 1);
}

static PadState random_pad(Rng *rng)
{
    PadState pad = {.held = 1U << (rng_percent(rng, 40) ? BUTTON_A : rng_below(rng, BUTTON_COUNT))};
    if (rng_percent(rng, 30)) {
        pad.left_stick.x = rng_between(rng, -100, 100);
        pad.left_stick.y = rng_between(rng, -100, 100);
    }
    return pad;
}

static Input random_input(Rng *rng, const Rig *rig)
{
    Input input = {.kind = rng_percent(rng, 65) ? INPUT_KEY
                                                : (InputKind)rng_between(rng, INPUT_POINT, INPUT_WHEEL)};
    if (input.kind == INPUT_KEY) {
        input.place = random_key(rng);
        input.typed = input.place < KEY_UP ? input.place : KEY_NONE;
        input.shift = rng_percent(rng, 10);
        input.repeat = rng_percent(rng, 15);
    }
    input.notches = input.kind == INPUT_WHEEL ? rng_between(rng, -2, 1) : 0;
    input.at.x = rng_between(rng, -5, rig->canvas.width + 5);
    input.at.y = rng_between(rng, -5, rig->canvas.height + 5);
    const Hotspots *hotspots = &rig->ui->hotspots;
    if (hotspots->count > 0 && rng_percent(rng, 50)) {
        input.at = rect_center(hotspots->items[rng_below(rng, hotspots->count)].area);
    }
    return input;
}

static void start_floor(Rig *rig, Rng *rng, int depth)
{
    Game *game = game_start(rig->content, rng_next(rng), depth);
    ui_join_run(rig->ui, game);
    game_free(rig->game);
    rig->game = game;
    canvas_free(&rig->canvas);
    const int width = rng_between(rng, 1, 500);
    rig->canvas = canvas_new(width, rng_between(rng, 1, 360));
}

/* Mostly two taps, of which the second commits; else a drag, or a second finger that stays. */
static void touch(Rig *rig, Rng *rng, Point at)
{
    const int way = rng_below(rng, 10);
    const Point moved = {at.x + (way == 0 ? 70 : 0), at.y - (way == 1 ? 70 : 0)};
    for (int finger = 0; finger < 2; finger++) {
        const Input inputs[] = {
            {.kind = INPUT_FINGER_DOWN, .at = at, .finger = finger},
            {.kind = INPUT_FINGER_MOVE, .at = moved, .finger = finger},
            {.kind = way == 2 ? INPUT_FINGER_MOVE : INPUT_FINGER_UP, .at = moved, .finger = finger}};
        for (int i = 0; i < COUNT_OF(inputs); i++) {
            ui_input(rig->ui, &inputs[i], rig->now);
        }
    }
}

static void send_random(Rig *rig, Rng *rng)
{
    const Input input = random_input(rng, rig);
    const int device = rng_below(rng, 8);
    if (device == 0) {
        touch(rig, rng, input.at);
    } else {
        ui_input(rig->ui, device == 1 ? &(Input){.kind = INPUT_PAD, .pad = random_pad(rng)} : &input,
                 rig->now);
    }
}

/* Returns the turns that were played. */
static int batter(Rig *rig, Rng *rng, int inputs)
{
    for (int i = 0; i < inputs; i++) {
        send_random(rig, rng);
        for (int frames = rng_below(rng, 6); frames > 0; frames--) {
            rig->now += 40;
            ui_advance(rig->ui, rig->now);
        }
        if (rng_percent(rng, 40)) {
            ui_draw(rig->ui, &rig->canvas);
        }
    }
    assert_null(game_broken_invariant(rig->game));
    return game_view(rig->game)->turn;
}

TEST(random_input_on_every_floor_breaks_nothing)
{
    Rig *rig = rig_open("monkey");
    Rng rng = rng_stream(1, "floors", 0);
    int turns = 0;
    for (int depth = 1; content_floor(rig->content, depth) != NULL; depth++) {
        start_floor(rig, &rng, depth);
        turns += batter(rig, &rng, INPUTS_A_FLOOR);
    }
    assert_true(turns > 50);
    rig_close(rig);
}

TEST(random_input_with_every_item_breaks_nothing)
{
    Rig *rig = rig_open("monkey");
    Rng rng = rng_stream(1, "items", 0);
    canvas_free(&rig->canvas);
    rig->canvas = canvas_new(320, 240);
    int turns = 0;
    for (int i = 0; i < content_count(rig->content, SECTION_ITEMS); i++) {
        const Label *item = content_at(rig->content, SECTION_ITEMS, i);
        rig_stage(rig, "#########\n#g..._~.#\n#.@...O.#\n#.!.....#\n#########\n", 6, item->id);
        rig_tap(rig, '1');
        turns += batter(rig, &rng, INPUTS_AN_ITEM);
    }
    assert_true(turns > 50);
    rig_close(rig);
}

TEST(random_input_from_every_hero_among_giants_and_props_breaks_nothing)
{
    Rig *rig = rig_open("monkey");
    Rng rng = rng_stream(1, "heroes", 0);
    canvas_free(&rig->canvas);
    rig->canvas = canvas_new(400, 300);
    int turns = 0;
    for (int i = 0; (rig->hero = content_hero(rig->content, i / 3)) != NULL; i++) {
        rig_stage(rig, "###########\n#g.k.....S#\n#.I@B...O.#\n#.........#\n#_........#\n###########\n", 60,
                  NULL);
        rig_tap(rig, 'f');
        rig_tap(rig, 'f');
        assert_int_not_equal(rig_view(rig)->mount, 0);
        turns += batter(rig, &rng, 3 * INPUTS_AN_ITEM);
    }
    assert_true(turns > 50);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_input_on_every_floor_breaks_nothing),
        cmocka_unit_test(random_input_with_every_item_breaks_nothing),
        cmocka_unit_test(random_input_from_every_hero_among_giants_and_props_breaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
