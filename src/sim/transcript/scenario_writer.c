#include "transcript/scenario_writer.h"

#include "text/picture.h"
#include "transcript/state_writer.h"
#include "transcript/steps_writer.h"
#include "json/yaml_json.h"

#include "underfoot/game/inspect.h"

#include <inttypes.h>
#include <string.h>

enum {
    PICTURE_REACH_X = 20,
    PICTURE_REACH_Y = 10,
};

static void add_name(TextBuffer *text, const Playback *playback, Clip clip, const View *view)
{
    static const char *const KINDS[] = {
        [EXCERPT_RUN] = "A run", [EXCERPT_FIGHT] = "A fight", [EXCERPT_LAST_TURNS] = "The last turns"};
    text_add(text, "name: %s of seed %" PRIu64 ", turns %d to %d\n", KINDS[clip.excerpt], view->seed,
             view->turn, playback->situations.items[clip.end].turn);
}

/* For the reader, since `state` shows no creature in its place. */
static void add_picture(TextBuffer *text, const View *all)
{
    const Point hero = all->hero.body.at;
    const Rect near = {hero.x - PICTURE_REACH_X, hero.y - PICTURE_REACH_Y, 2 * PICTURE_REACH_X + 1,
                       2 * PICTURE_REACH_Y + 1};
    const Rect window = rect_intersection(near, terrain_bounds(all->terrain));
    char *picture = picture_draw(all, window);
    text_add(text, "\n# Floor %d on turn %d, from [%d, %d]:\n", all->depth, all->turn, window.x, window.y);
    for (const char *row = picture; *row != '\0'; row += window.width + 1) {
        text_add(text, "#   %.*s\n", window.width, row);
    }
    free(picture);
}

static void add_own_section(TextBuffer *text, const Content *content, Section section, const char *key)
{
    int count = 0;
    for (int i = 0; i < content_count(content, section); i++) {
        const Label *label = content_at(content, section, i);
        if (label == content_find(content->base, section, label->id)) {
            continue;
        }
        if (count++ == 0) {
            text_add(text, "%s:\n", key);
        }
        cJSON *definition = yaml_to_json(label->source);
        text_add(text, "  %s: ", label->id);
        yaml_add_value(text, definition);
        text_add(text, "\n");
        cJSON_Delete(definition);
    }
}

/* Those of the scenario that the game was opened from. */
static void add_own_definitions(TextBuffer *text, const Content *content)
{
    static const char *const KEYS[] = {
        [SECTION_TERRAIN] = "terrain",  [SECTION_STATUSES] = "statuses", [SECTION_CREATURES] = "creatures",
        [SECTION_ITEMS] = "items",      [SECTION_PROPS] = "props",       [SECTION_SKILLS] = "skills",
        [SECTION_VARIANTS] = "variants"};
    for (int section = 0; content->base != NULL && section < COUNT_OF(KEYS); section++) {
        add_own_section(text, content, (Section)section, KEYS[section]);
    }
}

static void add_mods(TextBuffer *text, const Mods *mods)
{
    if (mods->count > 0) {
        text_add(text, "mods: # Give the path of each with --mod, in this order.\n");
    }
    for (int i = 0; i < mods->count; i++) {
        const Mod *mod = mods->items[i];
        text_add(text, "  - ");
        yaml_add_text(text, mod->name);
        text_add(text, "%s%s\n", mod->version[0] != '\0' ? " # version " : "", mod->version);
    }
}

static void add_head(TextBuffer *text, const Playback *playback, Clip clip, const View *view)
{
    const Content *content = view->terrain->content;
    text_add(text, "# Recorded by Underfoot " UNDERFOOT_VERSION ".%s%s\n", clip.note[0] != '\0' ? " " : "",
             clip.note);
    text_add(text, "# Test it with 'underfoot-sim run FILE', or watch it with 'underfoot --replay FILE'.\n");
    add_name(text, playback, clip, view);
    add_mods(text, content_mods(content));
    text_add(text, "seed: %" PRIu64 "\n", view->seed);
    if (content->rung > 0) {
        text_add(text, "rung: %d\n", content->rung);
    }
    add_own_definitions(text, content);
}

char *scenario_write(const Playback *playback, Clip clip)
{
    TextBuffer text = {0};
    Game *game = playback_seek(playback, clip.first);
    const bool is_new_run = playback->start == NULL && clip.first == 0;
    Snapshot start = snapshot_take(game);
    add_head(&text, playback, clip, game_view(game));
    if (is_new_run) {
        text_add(&text, "player: {hero: %s}\n", game_view(game)->hero.def->label.id);
    } else {
        add_picture(&text, game_reveal(game));
    }
    steps_write(&text, playback, game, clip.first, clip.end);
    if (!is_new_run) {
        state_write(&text, &start);
    }
    arena_free(&start.arena);
    game_free(game);
    return text.text;
}
