/* No short cycle of commands, repeated, kills a great beast and leaves the hero unhurt.
 * UNDERFOOT_REPEATS sets the length of the longest cycle that is tried, and UNDERFOOT_BEAST names just one to
 * search. */
#include "cycles.h"
#include "stage.h"

#include <stdlib.h>
#include <string.h>

enum {
    USUAL_LENGTH = 4,
    WIDTH = 26,
    HEIGHT = 17,
    MOUTH = 6,
};

static const char *const BEASTS[] = {
    "ogre",    "ettin",       "troll",    "behemoth",   "worm",        "mammoth",  "kraken",
    "hydra",   "drake",       "colossus", "walrus",     "narwhal",     "giantess", "frozen_king",
    "boar",    "toad",        "owlbear",  "hive_queen", "stag",        "old_oak",  "tortoise",
    "furnace", "rat_emperor", "glutton",  "bell_crab",  "lock_keeper", "evil_eye"};

/* The hero is `depth` cells down a corridor in the west wall, or at 0 is out in the open, two cells from it.
 */
static Game *stage_duel(const Cast *cast, const CreatureDef *beast, int depth)
{
    const int row = HEIGHT / 2;
    const Point start = {depth > 0 ? MOUTH - depth : MOUTH + 5, row};
    const Point at = {int_max(start.x, MOUTH - 1) + 2, row - beast->size.shape.height / 2};
    Layout layout = layout_room(cast, WIDTH, HEIGHT, start);
    layout_fill(&layout, (Rect){1, 1, MOUTH - 1, HEIGHT - 2}, cast->content->wall);
    layout_fill(&layout, (Rect){1, row, MOUTH - 1, 1}, cast->content->floor);
    if (beast->moves == GAIT_SWIM) {
        layout_fill(&layout, (Rect){at.x, at.y - 2, 6, 6}, cast->content->water);
    }
    layout_spawn(&layout, beast, at);
    /* The best blade, so that a loop has every chance. */
    const ItemDef *pack[] = {cast_item(cast, "map_scroll"), cast_item(cast, "sword"), NULL};
    Game *game = stage_game(cast, &layout, pack);
    game_play(game, (Command){.kind = COMMAND_USE, .item = pack[0]});
    layout_free(&layout);
    return game;
}

static CycleCounts search_cycles(const Cast *cast, const char *beast, int depth, int longest)
{
    Game *game = stage_duel(cast, cast_creature(cast, beast), depth);
    const CycleCounts counts = cycles_search(game, longest);
    game_free(game);
    return counts;
}

TEST(the_search_finds_the_cycle_that_beats_a_giant_with_one_trick)
{
    Cast cast = cast_load(
        "creatures: {oaf: {glyph: O, size: 2x2, health: 30, attacks: [{kind: sweep, effect: {damage: 3}}]}}");
    assert_true(search_cycles(&cast, "oaf", 0, USUAL_LENGTH).wins > 0);
    cast_free(&cast);
}

TEST(no_cycle_kills_a_great_beast_unhurt)
{
    Cast cast = cast_load("");
    const char *only = getenv("UNDERFOOT_BEAST");
    int wins = 0;
    for (int i = 0; i < COUNT_OF(BEASTS); i++) {
        if (only != NULL && strcmp(only, BEASTS[i]) != 0) {
            continue;
        }
        int wounding = 0;
        for (int depth = 0; depth <= 2; depth++) {
            const CycleCounts counts =
                search_cycles(&cast, BEASTS[i], depth, int_min(repeats(USUAL_LENGTH), CYCLE_MAX_LENGTH));
            if (counts.wins > 0) {
                print_error("%d cycles beat the %s from depth %d\n", counts.wins, BEASTS[i], depth);
            }
            wins += counts.wins;
            wounding += counts.wounding;
        }
        if (wounding == 0) {
            fail_msg("no cycle so much as wounds the %s, so the search shows nothing", BEASTS[i]);
        }
    }
    assert_int_equal(wins, 0);
    cast_free(&cast);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_finds_the_cycle_that_beats_a_giant_with_one_trick),
        cmocka_unit_test(no_cycle_kills_a_great_beast_unhurt)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
