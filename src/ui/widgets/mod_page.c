#include "widgets/mod_page.h"

#include "frame_widgets.h"
#include "widgets/typeset.h"
#include "words.h"

enum {
    NAME_HEIGHT = 36,
    LINE_HEIGHT = 22,
    GAP = 10,
    THING_WIDTH = 128,
    PICTURE_HEIGHT = 96,
    MOST_MESSAGES = 4,
};

typedef ARRAY(const Label *) Things;

static Words state_of(const ListedMod *entry)
{
    if (entry->problems.count > 0) {
        return words_in(INK_BAD, words(entry->is_on ? "Left out" : "Broken"));
    }
    return entry->is_on ? words_in(INK_GOOD, words("On")) : words_in(INK_DIM, words("Off"));
}

static Words byline_of(const ListedMod *entry)
{
    const char *source = text_ends_with(entry->path, ".zip") ? "The file" : "The folder";
    Words line = words("%s %s", entry->is_named ? "From --mod" : source, path_name(entry->path));
    if (entry->mod != NULL && entry->mod->version[0] != '\0') {
        text_append(line.text, sizeof line.text, "  ·  version %s", entry->mod->version);
    }
    if (entry->mod != NULL && entry->mod->author[0] != '\0') {
        text_append(line.text, sizeof line.text, "  ·  by %s", entry->mod->author);
    }
    return line;
}

static void draw_heading(const Frame *frame, Rect *area, const ListedMod *entry)
{
    const Words state = state_of(entry);
    Rect line = cut_top(area, px(frame, NAME_HEIGHT));
    frame_pill_at_right(frame, frame_pen(frame, TYPE_SMALL_BOLD, state.ink), &line, state.text);
    frame_text(frame, frame_pen(frame, TYPE_TITLE, INK_GOLD), line, listed_mod_name(entry));
    frame_text(frame, frame_pen(frame, TYPE_SMALL, INK_DIM), cut_top(area, px(frame, LINE_HEIGHT)),
               byline_of(entry).text);
    cut_top(area, px(frame, GAP));
    if (entry->mod != NULL && entry->mod->description[0] != '\0') {
        frame_paragraph(frame, frame_pen(frame, TYPE_BODY, INK_TEXT), area, entry->mod->description);
        cut_top(area, px(frame, GAP));
    }
}

static void erase_all(char *text, const char *unwanted)
{
    const size_t length = strlen(unwanted);
    for (char *found = text; length > 0 && (found = strstr(found, unwanted)) != NULL;) {
        memmove(found, found + length, strlen(found + length) + 1);
    }
}

/* Without what the page says already. Mods mostly share a folder, and paths read better without that too. */
static void draw_message(const Frame *frame, Rect *area, Ink ink, const char *message, const char *path)
{
    char *text = text_format("%s", message);
    char *unwanted[] = {text_format("%s: ", path), text_format("warning: "), path_folder(path)};
    for (int i = 0; i < COUNT_OF(unwanted); i++) {
        erase_all(text, unwanted[i]);
        free(unwanted[i]);
    }
    frame_paragraph(frame, frame_pen(frame, TYPE_BODY, ink), area, text);
    cut_top(area, px(frame, GAP));
    free(text);
}

static void draw_messages(const Frame *frame, Rect *area, const ListedMod *entry)
{
    const Problems *problems = &entry->problems;
    const bool are_mistakes = problems->count > 0;
    char *const *messages = are_mistakes ? problems->items : problems->warnings.items;
    const int count = are_mistakes ? problems->count : problems->warnings.count;
    if (count > 0) {
        typeset_caption(frame, area, are_mistakes ? "What is wrong" : "Take note");
    }
    for (int i = 0; i < int_min(count, MOST_MESSAGES); i++) {
        draw_message(frame, area, are_mistakes ? INK_BAD : INK_GOLD, messages[i], entry->path);
    }
    if (count > MOST_MESSAGES) {
        frame_paragraph(frame, frame_pen(frame, TYPE_BODY, INK_DIM), area,
                        words("And %d more.", count - MOST_MESSAGES).text);
    }
}

/* Those that it defines, or was the last to change. */
static Things list_things(const Content *content, const Mod *mod)
{
    static const Section SHOWN[] = {SECTION_CREATURES, SECTION_ITEMS, SECTION_SKILLS, SECTION_PROPS,
                                    SECTION_TERRAIN};
    char *folder = path_join(mod->root, "");
    Things things = {0};
    for (int i = 0; i < COUNT_OF(SHOWN); i++) {
        for (int j = 0; j < content_count(content, SHOWN[i]); j++) {
            const Label *label = content_at(content, SHOWN[i], j);
            if (strncmp(label->path, folder, strlen(folder)) == 0) {
                array_push(&things, label);
            }
        }
    }
    free(folder);
    return things;
}

static void draw_thing(const Frame *frame, Tileset *tiles, Rect place, const Label *label)
{
    frame_slot(frame, place, INK_LINE, false);
    place = rect_grow(place, -px(frame, 4));
    frame_text_centered(frame, frame_pen(frame, TYPE_SMALL, INK_TEXT),
                        cut_bottom(&place, px(frame, LINE_HEIGHT)), words_name(label).text);
    frame_icon(frame, tiles, rect_narrowed(place, place.height), label);
}

static void draw_things(const Frame *frame, Tileset *tiles, Rect area, const Things *things)
{
    const int height = px(frame, PICTURE_HEIGHT + LINE_HEIGHT + GAP);
    const int columns = int_max(1, area.width / px(frame, THING_WIDTH));
    const int room = int_max(0, area.height - px(frame, CAPTION_HEIGHT)) / height * columns;
    if (things->count == 0 || room == 0) {
        return;
    }
    typeset_caption(frame, &area,
                    things->count > room ? words("Adds or changes %d things", things->count).text
                                         : "Adds or changes");
    const int width = area.width / columns;
    for (int i = 0; i < int_min(things->count, room); i++) {
        const Rect place = {area.x + i % columns * width, area.y + i / columns * height, width, height};
        draw_thing(frame, tiles, rect_grow(place, -px(frame, 3)), things->items[i]);
    }
}

void mod_page_draw(const Frame *frame, Tileset *tiles, Rect area, const ListedMod *entry,
                   const Content *content)
{
    const Rect outer = canvas_narrow(frame->canvas, area);
    draw_heading(frame, &area, entry);
    draw_messages(frame, &area, entry);
    Things things = entry->mod != NULL ? list_things(content, entry->mod) : (Things){0};
    draw_things(frame, tiles, area, &things);
    array_free(&things);
    frame->canvas->clip = outer;
}
