/* Random mods with parts, triggers and props play, and survive a save and a load at every turn. */
#include "random_mod.h"

#include "underfoot/game/forecast.h"
#include "underfoot/game/inspect.h"
#include "underfoot/store/save.h"

enum {
    COMMANDS = 50,
    WIDTH = 16,
    HEIGHT = 12,
};

static Content *load(const Mods *mods)
{
    Problems problems = {0};
    Content *content = content_load_with(ASSETS_DIR, mods, &problems);
    assert_no_problems(&problems);
    problems_free(&problems);
    return content;
}

static Point random_cell(Rng *rng)
{
    const int x = rng_between(rng, 2, WIDTH - 4);
    return (Point){x, rng_between(rng, 2, HEIGHT - 4)};
}

static const void *find(const Content *content, Section section, const char *stem, int number)
{
    char id[ID_MAX_BYTES];
    text_print(id, sizeof id, "%s%d", stem, number % MOD_KINDS);
    return content_find(content, section, id);
}

/* A room that is crowded with all that the mod defines. */
static Game *stage(const Content *content, Rng *rng)
{
    Layout layout = {.terrain = terrain_map_create(content, WIDTH, HEIGHT), .start = {WIDTH / 2, HEIGHT / 2}};
    FOR_EACH_CELL (cell, terrain_bounds(&layout.terrain)) {
        const bool is_inside = rect_contains((Rect){1, 1, WIDTH - 2, HEIGHT - 2}, cell);
        terrain_set(&layout.terrain, cell, is_inside ? content->floor : content->wall);
    }
    terrain_set(&layout.terrain, (Point){1, 1}, content->stairs);
    const ItemDef *pack[MOD_KINDS];
    for (int i = 0; i < MOD_KINDS; i++) {
        pack[i] = find(content, SECTION_ITEMS, "item", i);
    }
    for (int i = 0; i < 5 * MOD_KINDS; i++) {
        const CreatureDef *def = i < 2 * MOD_KINDS ? find(content, SECTION_CREATURES, "beast", i)
                                                   : find(content, SECTION_PROPS, "prop", i);
        array_push(&layout.spawns,
                   (Spawn){.kind.creature = def, .at = random_cell(rng), .is_great_beast = i == 0});
    }
    const Stage room = {.layout = &layout, .seed = 1, .health = 500, .sight = 9, .pack = {pack, MOD_KINDS}};
    Game *game = NULL;
    for (int misfit = 0; (game = game_stage(content, &room, &misfit)) == NULL;) {
        layout.spawns.items[misfit] = layout.spawns.items[--layout.spawns.count];
    }
    layout_free(&layout);
    return game;
}

static Bytes encode(const char *path, Game *game)
{
    Snapshot snapshot = snapshot_take(game);
    Progress progress = progress_of(game_view(game), &(Tallies){0});
    Bytes bytes;
    assert_true(save_encode(path, &snapshot, &progress, &bytes, NULL));
    progress_free(&progress);
    arena_free(&snapshot.arena);
    return bytes;
}

static Content *content_of_save(const char *path, Game *game)
{
    const Bytes bytes = encode(path, game);
    Mods mods = {0};
    assert_true(file_write(path, bytes.data, bytes.size, NULL));
    assert_int_equal(save_read_mods(path, &mods, NULL), LOAD_OK);
    Content *content = load(&mods);
    mods_free(&mods);
    free(bytes.data);
    return content;
}

static Game *save_and_load(const char *path, Game *game, const Content *content)
{
    const Bytes bytes = encode(path, game);
    Problems problems = {0};
    Progress progress;
    Game *loaded = NULL;
    save_decode(path, bytes, content, &loaded, &progress, &problems);
    assert_no_problems(&problems);
    progress_free(&progress);
    free(bytes.data);
    return loaded;
}

static Command random_command(Game *game, Rng *rng)
{
    Commands commands = {0};
    commands_list(&commands, game_view(game), AIMS_AT_BODIES);
    const Command command = commands.items[rng_below(rng, commands.count)];
    array_free(&commands);
    return command;
}

static Command in_terms_of(const Content *content, Command command)
{
    const Section section = command.kind == COMMAND_SKILL ? SECTION_SKILLS : SECTION_ITEMS;
    command.item = command.item != NULL ? content_find(content, section, command.item->label.id) : NULL;
    return command;
}

/* Counts the facts of each kind. A failure leaves the mod in the scratch folder. */
static void play_mod(int seed, int *facts)
{
    Rng rng = rng_stream((uint64_t)seed, "mod", 0);
    char *folder = scratch_folder("random_mods");
    char *path = text_format("%s/seed-%d.save", folder, seed);
    random_mod_write(folder, &rng);
    Mods mods = {0};
    Problems problems = {0};
    assert_true(mods_open(&mods, ASSETS_DIR, (const char *const[]){folder}, 1, &problems));
    problems_free(&problems);
    Content *content = load(&mods);
    Game *game = stage(content, &rng);
    Content *saved_content = content_of_save(path, game);
    for (int i = 0; i < COMMANDS && game_state(game) == STATE_AWAITING_INPUT; i++) {
        Game *loaded = save_and_load(path, game, saved_content);
        const Command command = random_command(game, &rng);
        game_play(game, command);
        game_play(loaded, in_terms_of(saved_content, command));
        const char *broken = game_broken_invariant(game);
        if (broken != NULL || game_hash(loaded) != game_hash(game)) {
            fail_msg("seed %d, command %d: %s", seed, i, broken != NULL ? broken : "the loaded game drifted");
        }
        FOR_EACH (const Fact, fact, game_facts(game)) {
            facts[fact->kind]++;
        }
        game_free(loaded);
    }
    game_free(game);
    content_free(saved_content);
    content_free(content);
    mods_free(&mods);
    free(path);
    free(folder);
}

TEST(random_mods_play_alike_when_saved_and_loaded_at_every_turn)
{
    int facts[FACT_KIND_COUNT] = {0};
    for (int seed = 0; seed < repeats(12); seed++) {
        play_mod(seed, facts);
    }
    assert_true(facts[FACT_TRIGGERED] > 0 && facts[FACT_MAIMED] > 0 && facts[FACT_DIED] > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_mods_play_alike_when_saved_and_loaded_at_every_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
