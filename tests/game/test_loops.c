/* No short cycle of commands, repeated, kills a great beast and leaves the hero unhurt.
 * UNDERFOOT_REPEATS sets the length of the longest cycle that is tried, and UNDERFOOT_BEAST names just one to
 * search. */
#include "stage.h"

#include "underfoot/game/imagine.h"

#include <stdlib.h>
#include <string.h>

enum {
    USUAL_LENGTH = 4,
    MOST_LENGTH = 6,
    /* Turns in a row with no new wound on the beast, after which a cycle is going nowhere. */
    PATIENCE = 18,
    MOVES = 1 + ALL_DIRECTIONS + 2,
    WIDTH = 26,
    HEIGHT = 17,
    MOUTH = 6,
};

static const char *const BEASTS[] = {
    "ogre",    "ettin",       "troll",    "behemoth",   "worm",        "mammoth",  "kraken",
    "hydra",   "drake",       "colossus", "walrus",     "narwhal",     "giantess", "frozen_king",
    "boar",    "toad",        "owlbear",  "hive_queen", "stag",        "old_oak",  "tortoise",
    "furnace", "rat_emperor", "glutton",  "bell_crab",  "lock_keeper", "evil_eye"};

typedef struct CycleSearch {
    int beast; /* its id */
    int moves[MOST_LENGTH];
    int longest;
    int wins;
    int wounding; /* cycles that hurt it at all */
} CycleSearch;

/* Waiting, the eight steps, a stab, and a climb in whichever direction allows one. */
static void play_move(Game *game, int move)
{
    Command command = {.kind = move == 0 ? COMMAND_WAIT : COMMAND_MOVE,
                       .direction = (Direction)((move + 7) % ALL_DIRECTIONS)};
    command.kind = move == MOVES - 2 ? COMMAND_STAB : command.kind;
    for (Direction way = NORTH; move == MOVES - 1 && way <= NORTH_WEST; way++) {
        if (game_play(game, (Command){.kind = COMMAND_CLIMB, .direction = way})) {
            return;
        }
    }
    if (move == MOVES - 1 || !game_play(game, command)) {
        game_play(game, (Command){.kind = COMMAND_WAIT});
    }
}

typedef struct Tolls {
    bool hero_is_hurt;
    bool beast_is_dead;
    int gain; /* on the beast */
} Tolls;

static Tolls play_tolled(const CycleSearch *search, Game *game, int move)
{
    play_move(game, move);
    Tolls tolls = {.hero_is_hurt = game_state(game) != STATE_AWAITING_INPUT};
    FOR_EACH (const Fact, fact, game_facts(game)) {
        const bool is_beast = fact->subject.id == search->beast;
        tolls.hero_is_hurt |= fact->kind == FACT_HURT && fact->subject.is_hero;
        tolls.beast_is_dead |= fact->kind == FACT_DIED && is_beast;
        tolls.gain += is_beast ? fact->lost - (fact->kind == FACT_HEALED) * fact->amount : 0;
    }
    return tolls;
}

static void repeat_cycle(CycleSearch *search, const Game *after_first, int length)
{
    Game *game = game_copy(after_first);
    int gained = 0;
    int best = 0;
    for (int turn = 0, idle = 0; idle < PATIENCE; turn++) {
        const Tolls tolls = play_tolled(search, game, search->moves[turn % length]);
        gained += tolls.gain;
        idle = gained > best ? 0 : idle + 1;
        best = int_max(best, gained);
        if (tolls.beast_is_dead && !tolls.hero_is_hurt && search->wins++ == 0) {
            for (int i = 0; i < length; i++) {
                print_error("%d%s", search->moves[i], i + 1 < length ? " " : " is a cycle that wins\n");
            }
        }
        if (tolls.hero_is_hurt || tolls.beast_is_dead) {
            break;
        }
    }
    search->wounding += best > 0;
    game_free(game);
}

static void extend(CycleSearch *search, const Game *game, int length)
{
    for (int move = 0; move < MOVES && length < search->longest; move++) {
        Game *next = game_copy(game);
        search->moves[length] = move;
        if (!play_tolled(search, next, move).hero_is_hurt) {
            repeat_cycle(search, next, length + 1);
            extend(search, next, length + 1);
        }
        game_free(next);
    }
}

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

static CycleSearch search_cycles(const Cast *cast, const char *beast, int depth, int longest)
{
    Game *game = stage_duel(cast, cast_creature(cast, beast), depth);
    CycleSearch search = {.beast = game_view(game)->creatures.items[0].id, .longest = longest};
    Game *imagined = game_imagine(game);
    extend(&search, imagined, 0);
    game_free(imagined);
    game_free(game);
    return search;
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
            const CycleSearch search =
                search_cycles(&cast, BEASTS[i], depth, int_min(repeats(USUAL_LENGTH), MOST_LENGTH));
            if (search.wins > 0) {
                print_error("%d cycles beat the %s from depth %d\n", search.wins, BEASTS[i], depth);
            }
            wins += search.wins;
            wounding += search.wounding;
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
