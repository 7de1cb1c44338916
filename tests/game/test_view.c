/* The View tells what the hero knows, and no more. */
#include "stage.h"

#include "underfoot/game/forecast.h"

static const char CAST[] =
    "creatures:\n"
    "  lump: {glyph: L, size: 2x1, health: 1, ai: still, carcass: 3}\n"
    "  nipper: {glyph: n, health: 5, damage: 1, ai: chase, speed: slow}\n"
    "  bull: {glyph: B, size: 2x2, health: 9, ai: chase, crush: 4,\n"
    "         attacks: [{kind: charge, range: 3, effect: {damage: 5, knockback: 2}}]}\n"
    "  hurler: {glyph: Y, health: 9, ai: chase, attacks: [{kind: throw, range: 8, windup: 3, effect: "
    "{damage: 1}}]}\n"
    "items:\n"
    "  tonic: {glyph: '!', use: {effect: {haste: 3}}}\n"
    "  chart: {glyph: '?', use: {effect: {reveal: true}}}\n"
    "  blast: {glyph: '%', use: {radius: 2, effect: {breaks: true, raise: fire, turns: 2}}}\n";

static void step(Game *game, Direction direction, int times)
{
    for (int i = 0; i < times; i++) {
        assert_true(play_checked(game, (Command){.kind = COMMAND_MOVE, .direction = direction}));
    }
}

TEST(a_carcass_cleared_out_of_sight_is_remembered_until_the_hero_looks)
{
    Cast cast = cast_load(CAST);
    /* A corridor with one bend. */
    Layout layout = layout_room(&cast, 14, 8, (Point){1, 1});
    layout_fill(&layout, (Rect){2, 2, 11, 5}, cast.content->wall);
    layout_spawn(&layout, cast_creature(&cast, "lump"), (Point){2, 1});
    layout_spawn(&layout, cast_creature(&cast, "nipper"), (Point){8, 1});
    Game *game = stage_game(&cast, &layout, NULL);
    step(game, EAST, 1);
    step(game, SOUTH, 5);
    while (game_reveal(game)->carcasses.count > 0) {
        play_checked(game, (Command){.kind = COMMAND_WAIT});
        assert_int_equal(game_view(game)->carcasses.count, 1);
        assert_int_equal(game_view(game)->carcasses.items[0].health, 3);
    }
    while (game_view(game)->hero.body.at.y > 1) {
        step(game, NORTH, 1);
    }
    assert_int_equal(game_view(game)->carcasses.count, 0);
    game_free(game);
    layout_free(&layout);
    cast_free(&cast);
}

TEST(fire_that_burns_out_unseen_tells_nothing_of_what_broke_under_it)
{
    const Point behind = {3, 1};
    Cast cast = cast_load(CAST);
    Layout layout = layout_room(&cast, 6, 3, (Point){1, 1});
    terrain_set(&layout.terrain, (Point){2, 1}, content_terrain_by_symbol(cast.content, 'X'));
    terrain_set(&layout.terrain, behind, cast.content->wall);
    const ItemDef *pack[] = {cast_item(&cast, "chart"), cast_item(&cast, "blast"), NULL};
    Game *game = stage_game(&cast, &layout, pack);
    play_checked(game, (Command){.kind = COMMAND_USE, .item = pack[0]});
    play_checked(game, (Command){.kind = COMMAND_USE, .item = pack[1]});
    play_checked(game, (Command){.kind = COMMAND_WAIT});
    assert_ptr_equal(terrain_at(game_reveal(game)->terrain, behind), cast.content->wall->breaks_into);
    assert_ptr_equal(terrain_at(game_view(game)->terrain, behind), cast.content->wall);
    game_free(game);
    layout_free(&layout);
    cast_free(&cast);
}

TEST(the_forecast_runs_on_to_the_landing_of_the_marks)
{
    Cast cast = cast_load(CAST);
    Layout layout = layout_room(&cast, 6, 4, (Point){4, 1});
    layout_spawn(&layout, cast_creature(&cast, "bull"), (Point){1, 1});
    Game *game = stage_game(&cast, &layout, NULL);
    play_checked(game, (Command){.kind = COMMAND_WAIT});
    Forecast forecast = {0};
    forecast_make(&forecast, game, (Command){.kind = COMMAND_WAIT});
    assert_int_equal(outlook_loss(&forecast.landed, game_view(game)->hero.id), 11);
    forecast_free(&forecast);
    play_checked(game, (Command){.kind = COMMAND_WAIT});
    assert_int_equal(game_view(game)->hero.health, HEALTH_MAX - 11);
    game_free(game);
    layout_free(&layout);
    cast_free(&cast);
}

TEST(a_blow_tells_double_only_while_a_stun_lasts)
{
    Cast cast = cast_load(CAST);
    Layout layout = layout_room(&cast, 7, 7, (Point){1, 1});
    layout_spawn(&layout, cast_creature(&cast, "bull"), (Point){2, 1});
    const ItemDef *pack[] = {cast_item(&cast, "flash_powder"), NULL};
    Game *game = stage_game(&cast, &layout, pack);
    play_checked(game, (Command){.kind = COMMAND_USE, .item = pack[0]});
    play_checked(game, (Command){.kind = COMMAND_WAIT});
    play_checked(game, (Command){.kind = COMMAND_WAIT});
    const CreatureView *bull = &game_view(game)->creatures.items[0];
    const int blow = game_view(game)->hero.damage;
    assert_int_equal(bull->intent_turns, 1);
    assert_int_equal(bull->blow_taken, 2 * blow);
    play_checked(game, (Command){.kind = COMMAND_WAIT});
    assert_int_equal(game_view(game)->creatures.items[0].blow_taken, blow);
    game_free(game);
    layout_free(&layout);
    cast_free(&cast);
}

TEST(a_mark_counts_the_moves_of_a_hasted_hero)
{
    Cast cast = cast_load(CAST);
    Layout layout = layout_room(&cast, 9, 3, (Point){1, 1});
    layout_spawn(&layout, cast_creature(&cast, "hurler"), (Point){6, 1});
    Game *game = stage_game(&cast, &layout, (const ItemDef *[]){cast_item(&cast, "tonic"), NULL});
    play_checked(game, (Command){.kind = COMMAND_USE, .item = cast_item(&cast, "tonic")});
    play_checked(game, (Command){.kind = COMMAND_WAIT});
    for (int moves = 5; moves > 0; moves--) {
        const View *view = game_view(game);
        assert_int_equal(view->hero.health, HEALTH_MAX);
        assert_int_equal(view_moves_in(view, view->marks.items[0].turns), moves);
        play_checked(game, (Command){.kind = COMMAND_WAIT});
    }
    assert_int_equal(game_view(game)->hero.health, HEALTH_MAX - 1);
    game_free(game);
    layout_free(&layout);
    cast_free(&cast);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_carcass_cleared_out_of_sight_is_remembered_until_the_hero_looks),
        cmocka_unit_test(fire_that_burns_out_unseen_tells_nothing_of_what_broke_under_it),
        cmocka_unit_test(the_forecast_runs_on_to_the_landing_of_the_marks),
        cmocka_unit_test(a_blow_tells_double_only_while_a_stun_lasts),
        cmocka_unit_test(a_mark_counts_the_moves_of_a_hasted_hero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
