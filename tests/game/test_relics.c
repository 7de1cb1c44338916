/* The shipped items' cards, and the offers that are made of them. */
#include "stage.h"

#include "underfoot/content/describe.h"

#include <ctype.h>
#include <string.h>

enum {
    OFFERS = 150
};

static bool holds_number(const char *text, long number)
{
    for (char *end = NULL; *text != '\0'; text = isdigit((unsigned char)*text) ? end : text + 1) {
        if (strtol(text, &end, 10) == number && isdigit((unsigned char)*text)) {
            return true;
        }
    }
    return false;
}

static bool status_holds_number(const Effect *effect, long number)
{
    bool holds = false;
    FOR_EACH (const EffectStep, step, effect) {
        holds |= step->kind == STEP_STATUS && holds_number(describe_status(step->status).text, number);
    }
    return holds;
}

static bool rules_hold_number(const ItemDef *item, long number)
{
    bool holds = holds_number(describe_workings(item).text, number) || number == item->use.radius ||
                 status_holds_number(&item->use.effect, number);
    FOR_EACH (const Trigger, trigger, &item->triggers) {
        holds |= status_holds_number(&trigger->effect, number);
    }
    return holds;
}

/* So that an item cannot be retuned and leave its card behind. */
TEST(each_number_in_a_summary_is_one_of_the_rules)
{
    Cast cast = cast_load("creatures: {}");
    int checked = 0;
    for (int i = 0; i < content_count(cast.shipped, SECTION_ITEMS); i++) {
        const ItemDef *item = content_at(cast.shipped, SECTION_ITEMS, i);
        for (const char *at = item->summary != NULL ? item->summary : ""; *at != '\0';) {
            char *end = NULL;
            const long number = isdigit((unsigned char)*at) ? strtol(at, &end, 10) : -1;
            if (number >= 0 && !rules_hold_number(item, number)) {
                fail_msg("%s: %ld is not in \"%s\"", item->label.id, number, describe_workings(item).text);
            }
            checked += number >= 0;
            at = number >= 0 ? end : at + 1;
        }
    }
    assert_true(checked > 50);
    cast_free(&cast);
}

static Game *slay_beast(const Cast *cast, const ItemDef *held, uint64_t seed)
{
    Layout layout = layout_room(cast, 8, 5, (Point){2, 2});
    layout_spawn(&layout, cast_creature(cast, "beast"), (Point){3, 2});
    layout.spawns.items[0].is_great_beast = true;
    const Stage stage = {.layout = &layout, .seed = seed, .health = 10, .sight = 8, .pack = {&held, 1}};
    int misfit = -1;
    Game *game = game_stage(cast->content, &stage, &misfit);
    layout_free(&layout);
    assert_true(play_checked(game, (Command){.kind = COMMAND_MOVE, .direction = EAST}));
    return game;
}

TEST(an_offer_has_one_relic_that_suits_and_none_that_is_held_or_useless)
{
    Cast cast = cast_load("creatures: {beast: {glyph: b, health: 1, ai: still}}");
    const ItemDef *held = cast_item(&cast, "ember_anklet");
    const ItemDef *taunt = cast.content->hero->skills.items[1];
    int followers = 0;
    for (uint64_t seed = 1; seed <= OFFERS; seed++) {
        Game *game = slay_beast(&cast, held, seed);
        const View *view = game_view(game);
        assert_int_equal(view->offer.count, 3);
        assert_true(item_shared_theme(view->offer.items[0], held) != NULL ||
                    item_shared_theme(view->offer.items[0], taunt) != NULL);
        for (int i = 0; i < view->offer.count; i++) {
            const ItemDef *relic = view->offer.items[i];
            assert_true(relic != held && relic != view->offer.items[(i + 1) % 3] &&
                        relic->offered != OFFERED_NEVER);
            if (relic->offered == OFFERED_IF_SUITED) {
                assert_string_equal(relic->themes.items[0], "fire");
                followers++;
            }
        }
        game_free(game);
    }
    assert_true(followers > 0);
    cast_free(&cast);
}

static int offers_of_the_belt(const Cast *cast, const char *weapon)
{
    int count = 0;
    for (uint64_t seed = 1; seed <= OFFERS; seed++) {
        Game *game = slay_beast(cast, cast_item(cast, weapon), seed);
        for (int i = 0; i < game_view(game)->offer.count; i++) {
            count += game_view(game)->offer.items[i] == cast_item(cast, "giant_belt");
        }
        game_free(game);
    }
    return count;
}

TEST(no_relic_is_offered_that_only_does_what_the_weapon_does)
{
    Cast cast = cast_load("creatures: {beast: {glyph: b, health: 1, ai: still}}");
    assert_true(offers_of_the_belt(&cast, "dagger") > 0);
    assert_int_equal(offers_of_the_belt(&cast, "axe"), 0);
    cast_free(&cast);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_number_in_a_summary_is_one_of_the_rules),
        cmocka_unit_test(an_offer_has_one_relic_that_suits_and_none_that_is_held_or_useless),
        cmocka_unit_test(no_relic_is_offered_that_only_does_what_the_weapon_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
