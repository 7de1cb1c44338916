#include "rig.h"

#include "underfoot/base/hash.h"
#include "underfoot/game/inspect.h"
#include "underfoot/sim/solver.h"

#include <string.h>

Rig *rig_open(const char *name)
{
    Problems problems = {0};
    Rig *rig = NEW(Rig, 1);
    rig->content = content_load(ASSETS_DIR, &problems);
    rig->fonts = fonts_open(FONTS_DIR, &problems);
    assert_no_problems(&problems);
    rig->settings = settings_default();
    rig->settings.hints_seen = (1U << HINT_COUNT) - 1;
    rig->folder = scratch_folder(name);
    rig->user_tilesets = path_join(rig->folder, "tilesets");
    const UiSetup setup = {rig->content,
                           rig->fonts,
                           {ASSETS_DIR "/tilesets", rig->user_tilesets},
                           .settings = &rig->settings,
                           .luck = 1,
                           .daily_seed = 20270102,
                           .data = rig->folder,
                           .assets = ASSETS_DIR};
    rig->ui = ui_create(&setup, &problems);
    assert_no_problems(&problems);
    rig->canvas = canvas_new(800, 600);
    return rig;
}

void rig_close(Rig *rig)
{
    ui_free(rig->ui);
    game_free(rig->game);
    mod_library_free(&rig->mods);
    canvas_free(&rig->canvas);
    fonts_close(rig->fonts);
    content_free(rig->extended);
    content_free(rig->content);
    arena_free(&rig->arena);
    free(rig->user_tilesets);
    free(rig->folder);
    free(rig);
}

void rig_list_mods(Rig *rig)
{
    Problems problems = {0};
    rig->mods = (ModLibrary){.assets = ASSETS_DIR, .data = rig->folder};
    mod_library_scan(&rig->mods, &problems);
    assert_no_problems(&problems);
    rig->ui->setup.mods = &rig->mods;
}

void rig_replay(Rig *rig, const char *name, const char *scenario)
{
    write_text_file(rig->folder, name, scenario);
    char *path = path_join(rig->folder, name);
    ui_drop(rig->ui, path);
    free(path);
}

void rig_resize(Rig *rig, Extent points, int pixel_ratio)
{
    canvas_free(&rig->canvas);
    rig->canvas = canvas_new(points.width * pixel_ratio / 100, points.height * pixel_ratio / 100);
    ui_set_pixel_ratio(rig->ui, pixel_ratio);
}

void rig_extend(Rig *rig, const char *yaml)
{
    Problems problems = {0};
    const YamlNode *root = yaml_parse("extra", yaml, strlen(yaml), &rig->arena, &problems);
    assert_no_problems(&problems);
    rig->extended = content_extend(rig->content, "extra", root, &problems);
    assert_no_problems(&problems);
    problems_free(&problems);
}

static Kind kind_of(const Content *content, char symbol)
{
    static const char *const CREATURES[128] = {
        ['g'] = "goblin",   ['G'] = "goblin", ['O'] = "ogre", ['e'] = "eel",   ['t'] = "troll",
        ['B'] = "behemoth", ['a'] = "archer", ['o'] = "orc",  ['y'] = "extra", ['Y'] = "extra"};
    static const char *const PROPS[128] = {
        ['m'] = "meat",    ['k'] = "powder_keg", ['I'] = "pillar",   ['S'] = "stalactite",
        ['U'] = "brazier", ['b'] = "boulder",    ['/'] = "dead_tree"};
    if (PROPS[(int)symbol] != NULL) {
        return (Kind){.creature = content_find(content, SECTION_PROPS, PROPS[(int)symbol])};
    }
    if (CREATURES[(int)symbol] != NULL) {
        return (Kind){.creature = content_find(content, SECTION_CREATURES, CREATURES[(int)symbol])};
    }
    return (Kind){.item = symbol == '|' ? content->amulet
                                        : content_find(content, SECTION_ITEMS, "healing_draught")};
}

static Layout read_map(const Content *content, const char *map)
{
    const int pitch = (int)strcspn(map, "\n") + 1;
    Layout layout = {.terrain = terrain_map_create(content, pitch - 1, (int)strlen(map) / pitch)};
    FOR_EACH_CELL (cell, terrain_bounds(&layout.terrain)) {
        const char symbol = map[cell.y * pitch + cell.x];
        const TerrainDef *terrain = symbol == '|' ? NULL : content_terrain_by_symbol(content, symbol);
        terrain_set(&layout.terrain, cell,
                    terrain != NULL ? terrain
                    : symbol == 'e' ? content->water
                                    : content->floor);
        if (symbol == '@') {
            layout.start = cell;
        } else if (terrain == NULL) {
            array_push(&layout.spawns, (Spawn){kind_of(content, symbol), cell,
                                               .is_great_beast = symbol == 'G' || symbol == 'Y'});
        }
    }
    return layout;
}

void rig_stage(Rig *rig, const char *map, int health, const char *pack)
{
    const Content *content = rig->extended != NULL ? rig->extended : rig->content;
    Layout layout = read_map(content, map);
    const ItemDef *item = pack != NULL ? content_find(content, SECTION_ITEMS, pack) : NULL;
    const Stage stage = {.layout = &layout,
                         .seed = 1,
                         .health = health,
                         .sight = 8,
                         .pack = {&item, item != NULL},
                         .hero = rig->hero};
    int misfit = 0;
    Game *game = game_stage(content, &stage, &misfit);
    assert_non_null(game);
    ui_join_run(rig->ui, game);
    game_free(rig->game);
    rig->game = game;
    layout_free(&layout);
    rig_draw(rig);
}

void rig_stage_crowd(Rig *rig, Rng *rng, Extent size, const char *symbols)
{
    const int pitch = size.width + 1;
    char *map = NEW(char, 1 + size.height * pitch);
    for (int i = 0; i < pitch * size.height; i++) {
        map[i] = i % pitch == size.width ? '\n' : '.';
    }
    BitGrid taken = bitgrid_create(size.width, size.height);
    map[size.height / 2 * pitch + size.width / 2] = '@';
    bitgrid_set(&taken, (Point){size.width / 2, size.height / 2}, true);
    while (*symbols != '\0') {
        const CreatureDef *def = kind_of(rig->content, *symbols).creature;
        const Shape shape = def != NULL ? def->size.shape : shape_rectangle(1, 1);
        const Point at = {rng_below(rng, size.width - shape.width + 1),
                          rng_below(rng, size.height - shape.height + 1)};
        const Rect cells = shape_bounds(shape, at);
        if (!bitgrid_any(&taken, cells)) {
            map[at.y * pitch + at.x] = *symbols++;
            FOR_EACH_CELL (cell, cells) {
                bitgrid_set(&taken, cell, true);
            }
        }
    }
    rig_stage(rig, map, 200, NULL);
    bitgrid_free(&taken);
    free(map);
}

static void let_time_pass(Rig *rig)
{
    do {
        rig->now += 100;
        ui_advance(rig->ui, rig->now);
    } while (ui_is_moving(rig->ui));
}

void rig_draw(Rig *rig)
{
    let_time_pass(rig);
    /* A launch's first frame leaves things out. */
    rig->ui->is_launching = false;
    ui_draw(rig->ui, &rig->canvas);
}

void rig_send(Rig *rig, Input input)
{
    ui_input(rig->ui, &input, rig->now);
    rig_draw(rig);
}

static Input key_input(Key key)
{
    return (Input){.kind = INPUT_KEY, .place = key, .typed = key < KEY_UP ? key : KEY_NONE};
}

void rig_tap(Rig *rig, Key key)
{
    rig_send(rig, key_input(key));
}

void rig_hold(Rig *rig, Key key, int repeats)
{
    Input input = key_input(key);
    for (int i = 0; i <= repeats; i++) {
        input.repeat = i > 0;
        ui_input(rig->ui, &input, rig->now);
        let_time_pass(rig);
    }
    rig_draw(rig);
}

static Point pixel_of(const Rig *rig, Point cell)
{
    return rect_center(camera_cell_rect(&rig->ui->camera, cell));
}

void rig_click(Rig *rig, Point cell)
{
    rig_send(rig, (Input){.kind = INPUT_CLICK, .at = pixel_of(rig, cell)});
}

void rig_point(Rig *rig, Point cell)
{
    rig_send(rig, (Input){.kind = INPUT_POINT, .at = pixel_of(rig, cell)});
}

void rig_press(Rig *rig, Choice button)
{
    FOR_EACH (const Hotspot, hotspot, &rig->ui->hotspots) {
        if (hotspot->click.run == button.run && hotspot->click.value == button.value) {
            rig_send(rig, (Input){.kind = INPUT_CLICK, .at = rect_center(hotspot->area)});
            return;
        }
    }
    fail_msg("there is no such button");
}

void rig_drop_atlas(Rig *rig)
{
    Canvas atlas = canvas_new(ATLAS_COLUMNS * ATLAS_SIDE, ATLAS_ROWS * ATLAS_SIDE);
    const Rect cells = {0, 0, ATLAS_COLUMNS, ATLAS_ROWS - 1};
    FOR_EACH_CELL (cell, cells) {
        const Rect area = {cell.x * ATLAS_SIDE, cell.y * ATLAS_SIDE, ATLAS_SIDE, ATLAS_SIDE};
        draw_box(&atlas, rect_grow(area, -(cell.x + cell.y) % 2), 6,
                 cell.x == 2 ? 0x00ff00 : (Color)(0xff0000 + cell.y * 40 + cell.x % 2 * 20), FULL);
    }
    char *path = path_join(rig->folder, "atlas.png");
    assert_true(canvas_save_png(&atlas, path, NULL));
    ui_install_tileset(rig->ui, path);
    rig_draw(rig);
    canvas_free(&atlas);
    free(path);
}

Commands rig_solve_trial(const Rig *rig)
{
    const Trial *trial = rig->ui->run.trial;
    Solutions solutions = solve(trial, (Quest){.turns = trial_challenge(trial)->par});
    assert_int_equal(solutions.found.count, 1);
    const Commands commands = solutions.found.items[--solutions.found.count];
    solutions_free(&solutions);
    return commands;
}

const Prospect *rig_prospect(const Rig *rig)
{
    assert_true(rig->ui->run.of_other.is_fresh);
    return &rig->ui->run.of_other;
}

const View *rig_view(const Rig *rig)
{
    return ui_view(rig->ui);
}

int rig_pack_index(const Rig *rig, const ItemDef *item)
{
    int index = 0;
    while (rig_view(rig)->pack.items[index].def != item) {
        index++;
    }
    return index;
}

int rig_offer_index(const Rig *rig, const ItemDef *relic)
{
    int index = 0;
    while (rig_view(rig)->offer.items[index] != relic) {
        index++;
    }
    return index;
}

bool rig_shows(const Rig *rig, const char *caption_ending)
{
    return text_ends_with(ui_caption(rig->ui).text, caption_ending);
}

uint64_t rig_frame_hash(const Rig *rig)
{
    return hash_bytes(0, rig->canvas.pixels,
                      sizeof(Pixel) * (size_t)(rig->canvas.stride * rig->canvas.height));
}

Light rig_cell_color(const Rig *rig, Point cell)
{
    const Rect rect = camera_cell_rect(&rig->ui->camera, cell);
    const int count = rect.width * rect.height;
    assert_int_equal(rect_intersection(rect, rig->ui->camera.area).width, rect.width);
    Light sum = {0};
    FOR_EACH_CELL (at, rect) {
        const Pixel pixel = *canvas_at(&rig->canvas, at.x, at.y);
        sum = (Light){sum.red + (int)(pixel >> 16 & 0xffU), sum.green + (int)(pixel >> 8 & 0xffU),
                      sum.blue + (int)(pixel & 0xffU)};
    }
    return (Light){sum.red / count, sum.green / count, sum.blue / count};
}
