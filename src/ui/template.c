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

static void add_terrain(Subjects *subjects, const Content *content, const TerrainDef *terrain,
                        const char *look)
{
    Subject subject = subject_of(&terrain->label);
    subject.look = look;
    const Joinery joinery = terrain_joinery(terrain);
    if (terrain == content->wall || joinery == JOINERY_POOL) {
        add_pieces(subjects, subject);
    } else if (joinery == JOINERY_BRIDGE) {
        subject.sides = SIDES_NORTH_SOUTH;
        array_push(subjects, subject);
        subject.sides = SIDES_EAST_WEST;
        array_push(subjects, subject);
    } else {
        array_push(subjects, subject);
    }
}

/* The floor and the walls of each region. */
static void add_looks(Subjects *subjects, const Content *content)
{
    for (int depth = 1; content_floor(content, depth) != NULL; depth++) {
        const char *look = content_floor(content, depth)->look;
        bool is_new = look[0] != '\0';
        for (int above = 1; above < depth; above++) {
            is_new = is_new && !text_same(content_floor(content, above)->look, look);
        }
        if (is_new) {
            add_terrain(subjects, content, content->floor, look);
            add_terrain(subjects, content, content->wall, look);
        }
    }
}

static void add_creature(Subjects *subjects, const CreatureDef *creature, Arena *arena)
{
    Subject subject = subject_of(&creature->label);
    subject.shape = creature->size.shape;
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
    add_looks(&subjects, content);
    for (int i = 0; i < content_count(content, SECTION_TERRAIN); i++) {
        add_terrain(&subjects, content, content_at(content, SECTION_TERRAIN, i), NULL);
    }
    for (int i = 0; i < content_count(content, SECTION_CREATURES); i++) {
        add_creature(&subjects, content_at(content, SECTION_CREATURES, i), &arena);
    }
    for (Section section = SECTION_ITEMS; section <= SECTION_SKILLS; section++) {
        for (int i = 0; i < content_count(content, section); i++) {
            array_push(&subjects, subject_of(content_at(content, section, i)));
        }
    }
    const bool written = authoring_export(folder, shipped, subjects.items, subjects.count, problems);
    array_free(&subjects);
    arena_free(&arena);
    return written;
}
