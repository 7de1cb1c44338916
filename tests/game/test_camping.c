/* No free kills: every shipped giant has an answer to a hero who shoots at it from every kind of refuge,
 * even when it is stranded with no room to move. */
#include "stage.h"

enum {
    WIDTH = 26,
    HEIGHT = 15,
    EDGE = 14, /* the first column beyond the giant's hall */
    ROW = 7,
    PATIENCE = 40,
};

static const char SLING[] =
    "items: {sling: {glyph: '}', uses: 999, use: {aim: creature, range: 12, effect: {damage: 1}}}}";

typedef enum Refuge {
    REFUGE_CORRIDOR,
    REFUGE_CRACK,
    REFUGE_WATER,
    REFUGE_CHASM,
    REFUGE_STRANDED,
    REFUGE_COUNT,
} Refuge;

static Layout build_refuge(const Cast *cast, const CreatureDef *giant, Refuge refuge, int depth)
{
    const Content *content = cast->content;
    const Shape shape = giant->size.shape;
    const Point at = {EDGE - 1 - shape.width, ROW - shape.height / 2};
    Layout layout = layout_room(cast, WIDTH, HEIGHT, (Point){EDGE + depth, ROW});
    const Rect beyond = {EDGE, 1, WIDTH - EDGE - 1, HEIGHT - 2};
    if (refuge == REFUGE_CORRIDOR || refuge == REFUGE_CRACK) {
        layout_fill(&layout, beyond, content->wall);
        layout_fill(&layout, (Rect){EDGE, ROW, depth + 1, 1}, content->floor);
        layout_fill(&layout, (Rect){EDGE, ROW, refuge == REFUGE_CRACK ? depth : 0, 1}, content->crack);
    } else {
        layout_fill(&layout, (Rect){EDGE, 1, depth, HEIGHT - 2},
                    refuge == REFUGE_WATER ? content->water : content->chasm);
    }
    const Rect hall = {1, 1, EDGE - 1, HEIGHT - 2};
    const Rect island = {at.x, at.y, shape.width + 1, shape.height};
    layout_fill(&layout, hall, content->chasm);
    layout_fill(&layout, refuge == REFUGE_STRANDED ? island : hall,
                giant->moves == GAIT_SWIM ? content->water : content->floor);
    layout_spawn(&layout, giant, at);
    return layout;
}

/* It hurts the hero, or undoes the hero's work. */
static bool is_answered(const Cast *cast, Game *game)
{
    const int id = game_reveal(game)->creatures.items[0].id;
    int least_health = HEALTH_MAX;
    for (int turn = 0; turn < PATIENCE; turn++) {
        const View *view = game_view(game);
        const CreatureView *giant = NULL;
        FOR_EACH (const CreatureView, creature, &view->creatures) {
            giant = creature->id == id ? creature : giant;
        }
        if (view->hero.health < HEALTH_MAX || (giant != NULL && giant->health >= least_health)) {
            return true;
        }
        Command shot = {.kind = COMMAND_USE, .item = cast_item(cast, "sling")};
        if (giant != NULL) {
            least_health = giant->is_armored ? HEALTH_MAX : giant->health;
            shot.target = body_nearest_cell(&giant->body, view->hero.body.at);
        }
        if (!play_checked(game, shot)) {
            play_checked(game, (Command){.kind = COMMAND_WAIT});
        }
        if (game_reveal(game)->creatures.count == 0) {
            return false;
        }
    }
    return false;
}

TEST(every_giant_answers_every_refuge)
{
    Cast cast = cast_load(SLING);
    int unanswered = 0;
    for (int i = 0; i < content_count(cast.shipped, SECTION_CREATURES); i++) {
        const CreatureDef *giant = content_at(cast.shipped, SECTION_CREATURES, i);
        for (int trial = 0; creature_cell_count(giant) > 1 && trial < REFUGE_COUNT * 2; trial++) {
            const int depth = trial < REFUGE_COUNT ? 2 : 5;
            Layout layout = build_refuge(&cast, giant, (Refuge)(trial % REFUGE_COUNT), depth);
            Game *game = stage_game(&cast, &layout, (const ItemDef *[]){cast_item(&cast, "sling"), NULL});
            assert_int_equal(layout.spawns.count, 1);
            if (!is_answered(&cast, game)) {
                print_error("%s has no answer to refuge %d, %d deep\n", giant->label.id, trial % REFUGE_COUNT,
                            depth);
                unanswered++;
            }
            game_free(game);
            layout_free(&layout);
        }
    }
    assert_int_equal(unanswered, 0);
    cast_free(&cast);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_giant_answers_every_refuge)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
