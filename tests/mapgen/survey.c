#include "survey.h"

#include "support/test.h"
#include "underfoot/base/file.h"
#include "underfoot/base/hash.h"

#include <string.h>

#include <ctype.h>

Walker walker_of(const CreatureDef *creature)
{
    return (Walker){.mover = creature_mover(creature, creature->size), .shape = creature->size.shape};
}

static bool can_stand(const Layout *layout, const Walker *walker, Point at)
{
    const TerrainDef *terrain = terrain_at(&layout->terrain, at);
    const bool is_wet = terrain->ground == GROUND_WATER || terrain == layout->terrain.content->bridge;
    return !(walker->keeps_dry && is_wet) && !(walker->avoids_stairs && terrain->ground == GROUND_STAIRS) &&
           terrain_bears(&layout->terrain, walker->mover, walker->shape, at) == FOOTING_FIRM;
}

static void visit(Survey *survey, Points *queue, Point cell, int steps)
{
    survey->steps[cell.y][cell.x] = steps;
    survey->farthest = steps;
    survey->reached++;
    array_push(queue, cell);
}

Survey *survey_from(const Layout *layout, Walker walker, const Point *origins, int count)
{
    Survey *survey = NEW(Survey, 1);
    memset(survey->steps, NO_WAY, sizeof survey->steps);
    const Rect bounds = terrain_bounds(&layout->terrain);
    BitGrid fits = bitgrid_create(bounds.width, bounds.height);
    FOR_EACH_CELL (cell, bounds) {
        bitgrid_set(&fits, cell, can_stand(layout, &walker, cell));
    }
    FOR_EACH (const Spawn, spawn, &layout->spawns) {
        if (walker.avoids_props && spawn->kind.creature != NULL && !is_foe(spawn) && !hangs_overhead(spawn)) {
            bitgrid_exclude(&fits, walker.shape, spawn->at);
        }
    }
    Points queue = {0};
    for (int i = 0; i < count; i++) {
        if (bitgrid_get(&fits, origins[i])) {
            visit(survey, &queue, origins[i], 0);
        }
    }
    for (int i = 0; i < queue.count; i++) {
        const Point from = queue.items[i];
        for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
            const Point to = point_step(from, direction);
            if (bitgrid_can_step(&fits, from, direction) && steps_to(survey, to) == NO_WAY) {
                visit(survey, &queue, to, steps_to(survey, from) + 1);
            }
        }
    }
    array_free(&queue);
    bitgrid_free(&fits);
    return survey;
}

Survey *survey_for_hero(const Layout *layout)
{
    return survey_from(layout, walker_of(layout->terrain.content->hero), &layout->start, 1);
}

Point find_goal(const Layout *layout)
{
    Point goal = {0, 0};
    int count = 0;
    FOR_EACH_CELL (cell, terrain_bounds(&layout->terrain)) {
        if (terrain_at(&layout->terrain, cell)->ground == GROUND_STAIRS &&
            !point_equal(cell, layout->second_stair)) {
            goal = cell;
            count++;
        }
    }
    FOR_EACH (const Spawn, spawn, &layout->spawns) {
        if (spawn->kind.item == layout->terrain.content->amulet) {
            goal = spawn->at;
            count++;
        }
    }
    assert_int_equal(count, 1);
    return goal;
}

int count_terrain(const Layout *layout, const TerrainDef *terrain)
{
    int count = 0;
    FOR_EACH_CELL (cell, terrain_bounds(&layout->terrain)) {
        count += terrain_at(&layout->terrain, cell) == terrain;
    }
    return count;
}

static const char *id_of(const Spawn *spawn)
{
    return spawn->kind.creature != NULL ? spawn->kind.creature->label.id : spawn->kind.item->label.id;
}

int count_spawns(const Layout *layout, const char *id)
{
    int count = 0;
    FOR_EACH (const Spawn, spawn, &layout->spawns) {
        count += text_same(id_of(spawn), id);
    }
    return count;
}

uint64_t layout_hash(const Layout *layout)
{
    uint64_t hash = hash_int(hash_int(0, layout->start.x), layout->start.y);
    FOR_EACH_CELL (cell, terrain_bounds(&layout->terrain)) {
        hash = hash_int(hash, terrain_at(&layout->terrain, cell)->symbol);
    }
    FOR_EACH (const Spawn, spawn, &layout->spawns) {
        hash = hash_int(hash_int(hash_text(hash, id_of(spawn)), spawn->at.x), spawn->at.y);
    }
    return hash;
}

static char *next_line(char *text)
{
    char *end = strchr(text, '\n');
    return end != NULL ? end + 1 : NULL;
}

static void comment_out_floors(char *yaml)
{
    bool is_in_floors = false;
    for (char *line = yaml; line != NULL; line = next_line(line)) {
        is_in_floors = isalpha((unsigned char)*line) ? strncmp(line, "floors:", 7) == 0 : is_in_floors;
        if (is_in_floors && *line != '\n' && *line != '\0') {
            *line = '#';
        }
    }
}

static Content *load_beside(const char *name, const char *yaml, bool keeps_floors, Problems *problems)
{
    char *assets = scratch_folder(name);
    char *folder = path_join(assets, "content");
    assert_true(folder_make(folder, problems));
    Paths paths = {0};
    assert_true(folder_find_yaml(ASSETS_DIR "/content", &paths, problems));
    for (int i = 0; i < paths.count; i++) {
        const char *file = path_name(paths.items[i]);
        Bytes bytes = {0};
        assert_true(file_read(paths.items[i], YAML_MAX_MIB, &bytes, problems));
        if (!keeps_floors) {
            comment_out_floors((char *)bytes.data);
        }
        write_text_file(folder, file, (const char *)bytes.data);
        free(bytes.data);
    }
    write_text_file(folder, keeps_floors ? "mod.yaml" : "floors.yaml", yaml);
    Content *content = content_load(assets, problems);
    paths_free(&paths);
    free(folder);
    free(assets);
    return content;
}

Content *load_with_floors(const char *name, const char *yaml, Problems *problems)
{
    return load_beside(name, yaml, false, problems);
}

Content *load_with_mod(const char *name, const char *yaml)
{
    Problems problems = {0};
    Content *content = load_beside(name, yaml, true, &problems);
    assert_no_problems(&problems);
    problems_free(&problems);
    return content;
}
