#include "underfoot/mapgen/beast_check.h"

#include "spawn_fit.h"

enum {
    /* A floor that lacks its giant is made again many times over, so a giant needs few seeds. */
    SEEDS_FOR_A_GIANT = 2,
    SEEDS_FOR_ANY_OTHER = 64,
    /* These keep the start quick, whatever the content. */
    MOST_BEASTS_TRIED = 200,
    MOST_WARNINGS = 5,
};

static bool finds_place(const Content *content, const FloorDef *floor, const Pick *pick)
{
    /* The beast is placed before its company and the other spawns, so they are left out. */
    FloorDef trial = *floor;
    trial.great_beast =
        (Encounter){.pick = {pick, 1}, .count = {1, 1}, .pack = {1, 1}, .roam = floor->great_beast.roam};
    trial.spawns.count = 0;
    const int seeds = is_giant(pick->kind) ? SEEDS_FOR_A_GIANT : SEEDS_FOR_ANY_OTHER;
    bool is_placed = false;
    for (int seed = 0; seed < seeds && !is_placed; seed++) {
        Layout layout = layout_generate(content, &trial, (uint64_t)seed);
        FOR_EACH (const Spawn, spawn, &layout.spawns) {
            is_placed |= spawn->is_great_beast;
        }
        layout_free(&layout);
    }
    return is_placed;
}

void warn_of_unplaced_beasts(const Content *content, Problems *problems)
{
    int tried = 0;
    int warned = 0;
    for (int i = 0; i < content_count(content, SECTION_FLOORS); i++) {
        const FloorDef *floor = content_at(content, SECTION_FLOORS, i);
        FOR_EACH (const Pick, pick, &floor->great_beast.pick) {
            if (tried++ >= MOST_BEASTS_TRIED || warned == MOST_WARNINGS) {
                return;
            }
            if (!finds_place(content, floor, pick)) {
                const CreatureDef *beast = pick->kind.creature;
                problems_warn(
                    problems, floor->label.path, floor->label.line,
                    "%s: its great beast, %s, never finds a place; it needs %s to 'roam' %d places, "
                    "out of sight of the start",
                    floor->label.id, beast->label.id, beast->moves == GAIT_SWIM ? "water" : "room",
                    floor->great_beast.roam);
                warned++;
            }
        }
    }
}
