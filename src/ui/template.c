#include "underfoot/ui/template.h"

#include "subjects.h"

#include "underfoot/gfx/authoring.h"

typedef ARRAY(Subject) Subjects;

static void add_pieces(Subjects *subjects, Subject subject)
{
    for (subject.sides = 0; subject.sides <= SIDES_ALL; subject.sides++) {
        array_push(subjects, subject);
    }
}

static void add_terrain(Subjects *subjects, const Content *content, const TerrainDef *terrain)
{
    Subject subject = subject_of(&terrain->label);
    const Joinery joinery = terrain_joinery(terrain);
    if (terrain == content->wall || joinery == JOINERY_POOL) {
        add_pieces(subjects, subject);
    } else if (joinery == JOINERY_BRIDGE || joinery == JOINERY_TRACK) {
        subject.sides = SIDES_NORTH_SOUTH;
        array_push(subjects, subject);
        subject.sides = SIDES_EAST_WEST;
        array_push(subjects, subject);
    } else {
        array_push(subjects, subject);
    }
}

static void add_textures(Subjects *subjects, const char *scenery)
{
    for (TextureKind kind = 0; kind < TEXTURE_KINDS; kind++) {
        const TextureRule *rule = &TEXTURE_RULES[kind];
        Subject subject = {rule->name, rule->is_shared ? "" : scenery,
                           .shape = shape_rectangle(rule->cells.width, rule->cells.height)};
        for (; subject.variant < (uint64_t)rule->variants; subject.variant++) {
            array_push(subjects, subject);
        }
    }
}

static bool export_scenery(const Content *content, const char *shipped, const char *folder,
                           Problems *problems)
{
    Arena arena = {0};
    Subjects subjects = {0};
    for (int i = 0; i < content_count(content, SECTION_FLOORS); i++) {
        add_textures(&subjects, scenery_name(content_at(content, SECTION_FLOORS, i)));
    }
    const Extent cells = TEXTURE_RULES[TEXTURE_GROUND].cells;
    for (int i = 0; i < content_count(content, SECTION_TERRAIN); i++) {
        SurfaceName *name = ARENA_NEW(&arena, SurfaceName, 1);
        *name = surface_name(content_at(content, SECTION_TERRAIN, i));
        array_push(&subjects, (Subject){name->text, .shape = shape_rectangle(cells.width, cells.height)});
        IconName *icon = ARENA_NEW(&arena, IconName, 1);
        *icon = icon_name(content_at(content, SECTION_TERRAIN, i));
        array_push(&subjects, (Subject){icon->text, .shape = shape_rectangle(1, 1)});
        IconName *pool = ARENA_NEW(&arena, IconName, 1);
        *pool = pool_name(content_at(content, SECTION_TERRAIN, i));
        array_push(&subjects, (Subject){pool->text, .shape = shape_rectangle(4, 4)});
    }
    for (int i = 0; i < content_count(content, SECTION_VARIANTS); i++) {
        OverlayName *stake = ARENA_NEW(&arena, OverlayName, 1);
        *stake = stake_name(content_at(content, SECTION_VARIANTS, i));
        array_push(&subjects, (Subject){stake->text, .shape = shape_rectangle(1, 1)});
    }
    for (ScarKind kind = 0; kind < SCAR_KINDS; kind++) {
        array_push(&subjects, (Subject){scar_sprite(kind), .shape = shape_rectangle(2, 2)});
    }
    for (int i = 0; i < content_count(content, SECTION_PROPS); i++) {
        TallName *names = ARENA_NEW(&arena, TallName, 2);
        names[0] = tall_name(content_at(content, SECTION_PROPS, i));
        names[1] = tall_hurt_name(content_at(content, SECTION_PROPS, i));
        array_push(&subjects, subject_of_tall(&names[0]));
        array_push(&subjects, subject_of_tall(&names[1]));
    }
    const bool written = authoring_export_scenery(folder, shipped, subjects.items, subjects.count, problems);
    array_free(&subjects);
    arena_free(&arena);
    return written;
}

static void add_creature(Subjects *subjects, const CreatureDef *creature, Arena *arena)
{
    Subject subject = subject_of_creature(creature);
    array_push(subjects, subject);
    for (Direction side = NORTH; side <= WEST && creature->limbs.kind == LIMBS_CHAIN; side++) {
        subject.sides = 1U << side;
        array_push(subjects, subject);
    }
    if (creature->limbs.kind != LIMBS_NONE) {
        LimbName *name = ARENA_NEW(arena, LimbName, 1);
        *name = limb_name(creature);
        add_pieces(subjects, (Subject){.sprite = name->text, .glyph = subject.glyph, .is_limb = true});
    }
}

bool template_export(const Content *content, const char *shipped, const char *folder, Problems *problems)
{
    Arena arena = {0};
    Subjects subjects = {0};
    array_push(&subjects, subject_of_carcass());
    array_push(&subjects, subject_of_break());
    for (int i = 0; i < content_count(content, SECTION_TERRAIN); i++) {
        add_terrain(&subjects, content, content_at(content, SECTION_TERRAIN, i));
    }
    for (int i = 0; i < content_count(content, SECTION_CREATURES); i++) {
        add_creature(&subjects, content_at(content, SECTION_CREATURES, i), &arena);
    }
    for (Section section = SECTION_ITEMS; section <= SECTION_SKILLS; section++) {
        for (int i = 0; i < content_count(content, section); i++) {
            array_push(&subjects, subject_of(content_at(content, section, i)));
        }
    }
    for (int i = 0; i < content_count(content, SECTION_VARIANTS); i++) {
        const VariantDef *variant = content_at(content, SECTION_VARIANTS, i);
        OverlayName *name = ARENA_NEW(&arena, OverlayName, 1);
        *name = overlay_name(variant);
        array_push(&subjects, subject_of_overlay(variant, name));
    }
    const bool written = authoring_export(folder, shipped, subjects.items, subjects.count, problems) &&
                         export_scenery(content, shipped, folder, problems);
    array_free(&subjects);
    arena_free(&arena);
    return written;
}
