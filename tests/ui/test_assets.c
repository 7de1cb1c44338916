/* All that ships has a sprite of its own. */
#include "rig.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_creature_item_prop_skill_terrain_and_region_has_its_sprites),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
