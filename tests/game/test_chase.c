/* Plain chasers of any shape, against a slow search that knows only the rules of a step and a blow. */
#include "stage.h"

enum {
    WIDTH = 36,
    HEIGHT = 28,
    MAPS = 300,
    CROWDS = 40,
    NEVER = 1 << 20,
};

static const char PLAIN[] =
    "creatures:\n"
    "  one: {glyph: a, health: 5, damage: 1, ai: chase}\n"
    "  two: {glyph: b, size: 2x2, health: 5, damage: 1, ai: chase}\n"
    "  ell: {glyph: d, shape: ['##', '#.'], health: 5, damage: 1, ai: chase}\n"
    "  bar: {glyph: e, size: 2x1, health: 5, damage: 1, ai: chase}\n"
    "  ram: {glyph: f, size: 2x2, health: 5, damage: 1, ai: chase, traits: [smashes]}\n"
    "  post: {glyph: c, health: 5, ai: still}\n";

static bool is_wall(const Layout *layout, Point cell)
{
    return terrain_at(&layout->terrain, cell)->ground == GROUND_WALL;
}

static bool fits(const Layout *layout, Shape shape, Point at)
{
    for (ShapeWalk walk = shape_walk(shape, at); shape_next(&walk);) {
        if (is_wall(layout, walk.cell)) {
            return false;
        }
    }
    return true;
}

static bool can_strike(const Layout *layout, Shape shape, Point at)
{
    const Point hero = layout->start;
    for (ShapeWalk walk = shape_walk(shape, at); shape_next(&walk);) {
        if (point_distance(walk.cell, hero) == 1 && !is_wall(layout, (Point){hero.x, walk.cell.y}) &&
            !is_wall(layout, (Point){walk.cell.x, hero.y})) {
            return true;
        }
    }
    return false;
}

static int gap_to_hero(const Layout *layout, Shape shape, Point at)
{
    int gap = NEVER;
    for (ShapeWalk walk = shape_walk(shape, at); shape_next(&walk);) {
        gap = int_min(gap, point_distance(walk.cell, layout->start));
    }
    return gap;
}

typedef struct Prospect {
    int steps_to_strike;
    int least_gap;
    int farthest;
} Prospect;

static Prospect search(const Layout *layout, Shape shape, Point from)
{
    int steps[HEIGHT][WIDTH] = {0};
    Point queue[WIDTH * HEIGHT] = {from};
    Prospect prospect = {NEVER, NEVER, 0};
    steps[from.y][from.x] = 1;
    for (int head = 0, tail = 1; head < tail; head++) {
        const Point at = queue[head];
        prospect.farthest = steps[at.y][at.x] - 1;
        prospect.least_gap = int_min(prospect.least_gap, gap_to_hero(layout, shape, at));
        if (can_strike(layout, shape, at)) {
            prospect.steps_to_strike = prospect.farthest;
            break;
        }
        for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
            const Point to = point_step(at, direction);
            if (fits(layout, shape, to) && fits(layout, shape, (Point){to.x, at.y}) &&
                fits(layout, shape, (Point){at.x, to.y}) && steps[to.y][to.x] == 0) {
                steps[to.y][to.x] = steps[at.y][at.x] + 1;
                queue[tail++] = to;
            }
        }
    }
    return prospect;
}

/* A rectangle, or half the time one with bites out of it. */
static Shape random_shape(Rng *rng)
{
    const int most = rng_percent(rng, 25) ? SHAPE_MAX_SIDE : 3;
    const Point size = random_cell(rng, (Rect){1, 1, most, most});
    const bool is_ragged = rng_percent(rng, 50);
    for (;;) {
        Shape shape = {0};
        FOR_EACH_CELL (cell, ((Rect){0, 0, size.x, size.y})) {
            if (!is_ragged || rng_percent(rng, 80)) {
                shape_add(&shape, cell);
            }
        }
        if (shape.bits != 0 && shape_is_connected(shape)) {
            return shape;
        }
    }
}

static void wait_turns(Game *game, int turns)
{
    for (int i = 0; i < turns; i++) {
        play_checked(game, (Command){.kind = COMMAND_WAIT});
    }
}

static int wounds(Game *game)
{
    return HEALTH_MAX - game_view(game)->hero.health;
}

TEST(any_shape_takes_a_shortest_path_or_gets_as_near_as_it_can)
{
    Cast cast = cast_load(PLAIN);
    int arrivals = 0;
    int misses = 0;
    for (int map = 0; map < MAPS; map++) {
        Rng rng = rng_stream(1, "chase", map);
        CreatureDef chaser = *cast_creature(&cast, "one");
        const Shape shape = chaser.size.shape = random_shape(&rng);
        Layout layout =
            layout_room(&cast, WIDTH, HEIGHT, random_cell(&rng, (Rect){1, 1, WIDTH - 2, HEIGHT - 2}));
        layout_scatter(&layout, &rng, cast.content->wall, rng_between(&rng, 3, 120 / shape.width), 3);
        const Point at = random_cell(&rng, (Rect){1, 1, WIDTH - 9, HEIGHT - 9});
        layout_fill(&layout, shape_bounds(shape, at), cast.content->floor);
        layout_spawn(&layout, &chaser, at);
        Game *game = stage_game(&cast, &layout, NULL);
        const Prospect prospect =
            layout.spawns.count == 1 ? search(&layout, shape, at) : (Prospect){-1, 0, 0};
        if (prospect.steps_to_strike == NEVER) {
            wait_turns(game, prospect.farthest + 1);
            const Point ends = game_reveal(game)->creatures.items[0].body.at;
            assert_int_equal(gap_to_hero(&layout, shape, ends), prospect.least_gap);
            assert_int_equal(wounds(game), 0);
            misses++;
        } else if (prospect.steps_to_strike >= 0) {
            wait_turns(game, prospect.steps_to_strike);
            assert_int_equal(wounds(game), 0);
            wait_turns(game, 1);
            assert_int_equal(wounds(game), 1);
            arrivals++;
        }
        game_free(game);
        layout_free(&layout);
    }
    assert_true(arrivals > MAPS / 4 && misses > MAPS / 10);
    cast_free(&cast);
}

TEST(a_crowd_goes_round_itself_until_the_hero_is_surrounded)
{
    Cast cast = cast_load(PLAIN);
    for (int crowd = 0; crowd < CROWDS; crowd++) {
        Rng rng = rng_stream(1, "crowd", crowd);
        Layout layout = layout_room(&cast, WIDTH, HEIGHT, (Point){28, 14});
        for (int i = 0; i < 40; i++) {
            static const char *const KINDS[] = {"one", "one", "two", "post"};
            const char *kind = KINDS[i < 16 ? 0 : rng_below(&rng, COUNT_OF(KINDS))];
            layout_spawn(&layout, cast_creature(&cast, kind),
                         random_cell(&rng, (Rect){1, 1, 14, HEIGHT - 3}));
        }
        Game *game = stage_game(&cast, &layout, NULL);
        wait_turns(game, 70);
        const View *all = game_reveal(game);
        int free_sides = 0;
        for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
            free_sides += view_body_at(all, point_step(layout.start, direction)) == NULL;
        }
        /* Large bodies can box a cell in, but never most of them. */
        assert_in_range(free_sides, 0, 2);
        game_free(game);
        layout_free(&layout);
    }
    cast_free(&cast);
}

/* A restored game has no maps from earlier turns, and its rows lie in another order. */
TEST(a_map_that_is_kept_leads_as_a_fresh_one_would)
{
    static const char *const KINDS[] = {"post", "one", "two", "ell", "bar", "ram"};
    Cast cast = cast_load(PLAIN);
    for (int crowd = 0; crowd < CROWDS; crowd++) {
        Rng rng = rng_stream(1, "kept", crowd);
        Layout layout = layout_room(&cast, WIDTH, HEIGHT, (Point){18, 14});
        layout_scatter(&layout, &rng, cast.content->wall, rng_between(&rng, 10, 80), 3);
        for (int i = 0; i < 240; i++) {
            const char *kind = KINDS[i % 3 > 0 ? 0 : rng_between(&rng, 1, 1 + crowd % 5)];
            layout_spawn(&layout, cast_creature(&cast, kind),
                         random_cell(&rng, (Rect){1, 1, WIDTH - 3, HEIGHT - 3}));
        }
        Game *game = stage_game(&cast, &layout, NULL);
        for (int turn = 0; turn < 20; turn++) {
            Game *fresh = stage_restore(cast.content, game);
            const Direction direction = (Direction)rng_below(&rng, ALL_DIRECTIONS);
            const Command command = {.kind = turn % 4 == 3 ? COMMAND_MOVE : COMMAND_WAIT,
                                     .direction = direction};
            play_checked(game, command);
            play_checked(fresh, command);
            assert_int_equal(game_hash(game), game_hash(fresh));
            game_free(fresh);
        }
        game_free(game);
        layout_free(&layout);
    }
    cast_free(&cast);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_shape_takes_a_shortest_path_or_gets_as_near_as_it_can),
        cmocka_unit_test(a_crowd_goes_round_itself_until_the_hero_is_surrounded),
        cmocka_unit_test(a_map_that_is_kept_leads_as_a_fresh_one_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
