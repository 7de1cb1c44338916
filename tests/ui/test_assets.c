/* All that ships has a sprite of its own, which fits its cells. */
#include "rig.h"

#include "map/silhouette.h"
#include "subjects.h"

#include "underfoot/base/file.h"

static int count_missing(const char *folder, const char *name, const char *ending)
{
    char *path = text_format("%s/%s/%s%s", ASSETS_DIR, folder, name, ending);
    const bool is_missing = !file_exists(path);
    if (is_missing) {
        print_error("%s is missing\n", path);
    }
    free(path);
    return is_missing;
}

TEST(every_creature_item_prop_skill_terrain_and_region_has_its_sprites)
{
    static const char SPRITES[] = "tilesets/illustrated/sprites";
    Rig *rig = rig_open("sprites");
    const Content *content = rig->content;
    int missing = count_missing(SPRITES, subject_of_break().sprite, ".svg");
    for (Section section = SECTION_TERRAIN; section <= SECTION_SKILLS; section++) {
        /* A status is never drawn. */
        for (int i = 0; section != SECTION_STATUSES && i < content_count(content, section); i++) {
            missing += count_missing(SPRITES, ((const Label *)content_at(content, section, i))->id, ".svg");
        }
    }
    for (int i = 0; i < content_count(content, SECTION_VARIANTS); i++) {
        missing +=
            count_missing(SPRITES, overlay_name(content_at(content, SECTION_VARIANTS, i)).text, ".svg");
    }
    for (int i = 0; i < content_count(content, SECTION_CREATURES); i++) {
        static const char *const PIECES[] = {"-limb-n.svg", "-limb-ns.svg", "-limb-ne.svg"};
        const CreatureDef *creature = content_at(content, SECTION_CREATURES, i);
        for (int piece = 0; piece < COUNT_OF(PIECES) && creature->limbs.kind != LIMBS_NONE; piece++) {
            missing += count_missing(SPRITES, creature->label.id, PIECES[piece]);
        }
    }
    for (int depth = 1; content_floor(content, depth) != NULL; depth++) {
        const char *scenery = scenery_name(content_floor(content, depth));
        for (TextureKind kind = 0; kind < TEXTURE_KINDS; kind++) {
            const char *prefix = TEXTURE_RULES[kind].is_shared ? "" : scenery;
            const Words name =
                words("%s%s%s", prefix, prefix[0] != '\0' ? "-" : "", TEXTURE_RULES[kind].name);
            missing += count_missing(SPRITES, name.text, ".svg");
        }
    }
    for (ScarKind kind = 0; kind < SCAR_KINDS; kind++) {
        missing += count_missing(SPRITES, scar_sprite(kind), ".svg");
    }
    assert_int_equal(missing, 0);
    rig_close(rig);
}

enum {
    CELL = 24,
    LEAST_PERCENT = 10,
};

static int percent_solid(const Figure *figure, Shape shape, Rect line)
{
    int solid = 0;
    int all = 0;
    FOR_EACH_CELL (cell, line) {
        const Rect pixels = {0, 0, shape_has(shape, cell) ? CELL : 0, CELL};
        for (int i = 0; i < rect_area(pixels); i++) {
            solid += tile_is_solid(figure_tile(figure, cell), (Point){i % CELL, i / CELL});
        }
        all += rect_area(pixels);
    }
    return all > 0 ? 100 * solid / all : 100;
}

static int count_empty_lines(Tileset *tiles, const CreatureDef *creature, Clip clip)
{
    Subject subject = subject_of_creature(creature);
    subject.pose = &(Pose){.clip = clip, .progress = FULL};
    const Shape shape = subject.shape;
    const Figure *figure = tileset_figure(tiles, &subject);
    int empty = 0;
    for (int y = 0; y < shape.height; y++) {
        empty += percent_solid(figure, shape, (Rect){0, y, shape.width, 1}) < LEAST_PERCENT;
    }
    for (int x = 0; x < shape.width; x++) {
        empty += percent_solid(figure, shape, (Rect){x, 0, 1, shape.height}) < LEAST_PERCENT;
    }
    if (empty > 0) {
        print_error("%s: %s leaves a row or column empty\n", creature->label.id, clip_name(clip));
    }
    return empty;
}

static Tileset *load_illustrated(void)
{
    Problems problems = {0};
    Tileset *tiles = tileset_load(ASSETS_DIR "/tilesets/illustrated", ASSETS_DIR "/tilesets", &problems);
    problems_free(&problems);
    assert_non_null(tiles);
    assert_int_equal(tileset_zoom(tiles, CELL).width, CELL);
    return tiles;
}

TEST(a_fallen_giant_is_drawn_on_every_row_and_column_that_it_blocks)
{
    Rig *rig = rig_open("fallen");
    Tileset *tiles = load_illustrated();
    int empty = 0;
    for (int i = 0; i < content_count(rig->content, SECTION_CREATURES); i++) {
        const CreatureDef *creature = content_at(rig->content, SECTION_CREATURES, i);
        if (shape_count(subject_of_creature(creature).shape) > 1) {
            empty += count_empty_lines(tiles, creature, CLIP_TOPPLED);
            empty += creature->carcass > 0 ? count_empty_lines(tiles, creature, CLIP_CARCASS) : 0;
        }
    }
    tileset_free(tiles);
    rig_close(rig);
    assert_int_equal(empty, 0);
}

TEST(an_overlay_finds_a_place_on_the_body_in_every_pose)
{
    Rig *rig = rig_open("overlays");
    Tileset *tiles = load_illustrated();
    Subject stag = subject_of_creature(content_find(rig->content, SECTION_CREATURES, "stag"));
    for (Clip clip = 0; clip < CLIPS; clip++) {
        const Pose pose = {.clip = clip, .progress = FULL};
        stag.pose = &pose;
        const Silhouette silhouette = {tileset_figure(tiles, &stag),
                                       {CELL, CELL},
                                       {0, 0, stag.shape.width * CELL, stag.shape.height * CELL}};
        for (int share = 0; share <= 100; share += 20) {
            Point place;
            assert_true(silhouette_find(&silhouette, (Point){share, 100 - share}, CELL / 6, &place));
            assert_true(tile_is_solid(figure_tile(silhouette.figure, (Point){place.x / CELL, place.y / CELL}),
                                      (Point){place.x % CELL, place.y % CELL}));
        }
    }
    tileset_free(tiles);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_creature_item_prop_skill_terrain_and_region_has_its_sprites),
        cmocka_unit_test(a_fallen_giant_is_drawn_on_every_row_and_column_that_it_blocks),
        cmocka_unit_test(an_overlay_finds_a_place_on_the_body_in_every_pose),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
