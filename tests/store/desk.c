#include "desk.h"

#include "gzip_json.h"

#include "underfoot/store/standing.h"

#include <string.h>
#include <zlib.h>

static const char DUMMY[] = "creatures: {dummy: {glyph: d, name: épouvantail 案山子, health: 1, ai: still},\n"
                            "  doom: {glyph: D, health: 1, damage: 1000, ai: chase}}";

static Game *stage(const Content *content)
{
    Layout layout = {.terrain = terrain_map_create(content, 9, 5), .start = {2, 2}};
    FOR_EACH_CELL (cell, terrain_bounds(&layout.terrain)) {
        const bool is_inside = rect_contains((Rect){1, 1, 7, 3}, cell);
        terrain_set(&layout.terrain, cell, is_inside ? content->floor : content->wall);
    }
    terrain_set(&layout.terrain, (Point){5, 1}, content->wall);
    terrain_set(&layout.terrain, (Point){5, 2}, content->door);
    terrain_set(&layout.terrain, (Point){5, 3}, content->wall);
    array_push(&layout.spawns,
               (Spawn){.kind.creature = content_find(content, SECTION_CREATURES, "dummy"), .at = {3, 2}});
    array_push(&layout.spawns,
               (Spawn){.kind.creature = content_find(content, SECTION_CREATURES, "doom"), .at = {6, 2}});
    array_push(&layout.spawns, (Spawn){.kind.item = content->amulet, .at = {1, 2}});
    int misfit = 0;
    Game *game = game_stage(
        content, &(Stage){.layout = &layout, .seed = UINT64_MAX, .health = 10, .sight = 8}, &misfit);
    layout_free(&layout);
    return game;
}

static Desk create(const char *name, bool is_gentle)
{
    Desk desk = {.data = scratch_folder(name)};
    desk.shipped = content_load(ASSETS_DIR, &desk.problems);
    const YamlNode *root = yaml_parse("desk", DUMMY, strlen(DUMMY), &desk.shipped->arena, &desk.problems);
    desk.content = content_extend(desk.shipped, "desk", root, &desk.problems);
    assert_no_problems(&desk.problems);
    desk.game = stage(desk.content);
    desk.autosave = (is_gentle ? autosave_begin_gentle : autosave_begin)(desk.data, desk.game);
    assert_true(autosave_flush(desk.autosave));
    Paths names = run_files_saved(desk.data);
    assert_int_equal(names.count, 1);
    desk.name = names.items[0];
    array_free(&names);
    desk.files = run_files_create(desk.data, desk.name);
    return desk;
}

Desk desk_create(const char *name)
{
    return create(name, false);
}

Desk desk_create_gentle(const char *name)
{
    return create(name, true);
}

void desk_close(Desk *desk)
{
    autosave_close(desk->autosave, &desk->problems);
    game_free(desk->game);
    desk->autosave = NULL;
    desk->game = NULL;
}

void desk_free(Desk *desk)
{
    desk_close(desk);
    run_files_free(&desk->files);
    content_free(desk->content);
    content_free(desk->shipped);
    problems_free(&desk->problems);
    free(desk->name);
    free(desk->data);
}

bool desk_play(Desk *desk, Command command)
{
    game_play(desk->game, command);
    autosave_record(desk->autosave, desk->game);
    return autosave_flush(desk->autosave);
}

bool desk_wait(Desk *desk)
{
    return desk_play(desk, (Command){.kind = COMMAND_WAIT});
}

void desk_die(Desk *desk)
{
    for (int step = 0; step < 9 && game_state(desk->game) == STATE_AWAITING_INPUT; step++) {
        desk_play(desk, (Command){.kind = COMMAND_MOVE, .direction = EAST});
    }
    assert_int_equal(game_state(desk->game), STATE_GAME_OVER);
}

void desk_win(Desk *desk)
{
    desk_play(desk, (Command){.kind = COMMAND_MOVE, .direction = WEST});
    assert_int_equal(game_state(desk->game), STATE_VICTORY);
}

int desk_top_rung(const Desk *desk, bool is_gentle)
{
    Standing standing = {0};
    standing_load(&standing, desk->data);
    return standing_top_rung(&standing, desk->content, is_gentle);
}

int desk_resume(Desk *desk)
{
    desk_close(desk);
    problems_free(&desk->problems);
    desk->autosave = autosave_resume(desk->data, desk->name, desk->content, &desk->game, &desk->problems);
    return desk->autosave != NULL ? game_view(desk->game)->turn : -1;
}

int desk_count_runs(const Desk *desk)
{
    RunList list = run_list_load(desk->data);
    const int count = list.count;
    run_list_free(&list);
    return count;
}

Bytes read_whole(const char *path)
{
    Problems problems = {0};
    Bytes bytes;
    file_read(path, 1, &bytes, &problems);
    assert_no_problems(&problems);
    return bytes;
}

void write_whole(const char *path, Bytes bytes)
{
    Problems problems = {0};
    file_write(path, bytes.data, bytes.size, &problems);
    assert_no_problems(&problems);
    free(bytes.data);
}

void assert_file_holds(const char *path, Bytes bytes)
{
    const Bytes found = read_whole(path);
    assert_int_equal(found.size, bytes.size);
    assert_memory_equal(found.data, bytes.data, bytes.size);
    free(found.data);
    free(bytes.data);
}

void edit_stored(const char *path, const char *from, const char *to)
{
    char text[16384] = "";
    gzFile file = gzopen(path, "rb");
    assert_in_range(gzread(file, text, sizeof text - 1), 1, sizeof text - 2);
    gzclose(file);
    const char *match = strstr(text, from);
    if (match == NULL) {
        fail_msg("no %s in %s", from, text);
        return;
    }
    char *edited = text_format("%.*s%s%s", (int)(match - text), text, to, match + strlen(from));
    write_whole(path, gzip_json_pack(edited, strlen(edited)));
    free(edited);
}
