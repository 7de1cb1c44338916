/* Reads a set's options into choices, and sorts its images into pages. */
#include "pack/pack.h"

#include "tileset/spans.h"
#include "tileset/survey.h"
#include "tileset/tileset_private.h"

enum {
    MANY_PICTURES = 64
};

static const char *keep(PicturePack *pack, const char *text)
{
    return arena_text(&pack->arena, text, strlen(text));
}

static void add_choices(PicturePack *pack, const Options *options)
{
    FOR_EACH (const SpriteSpan, written, &options->sprites) {
        SpriteSpan choice = *written;
        if (choice.file != NULL || !pack->has_glyphs) {
            choice.file = set_files_name(&pack->files, span_path(written, &pack->files, options));
        }
        array_push(&pack->choices, choice);
    }
}

static Page page_of(const PicturePack *pack, const Options *options, const char *path)
{
    Page page = {span_atlas_options(path, &pack->files, options), false};
    page.is_listed = page.options.file != NULL;
    page.options.file = set_files_name(&pack->files, path);
    FOR_EACH (const SpriteSpan, choice, &pack->choices) {
        page.is_listed |= pack_page_has(&page, choice);
    }
    /* The cell of a glyph sheet says nothing of an atlas beside it. */
    if (!page.is_listed && pack->has_glyphs) {
        page.options = (AtlasOptions){.file = page.options.file};
    }
    return page;
}

static void add_pages(PicturePack *pack, const Options *options, const Survey *survey)
{
    FOR_EACH (const SurveyedImage, image, &survey->images) {
        const Page page = page_of(pack, options, image->path);
        const bool is_beside_glyphs = pack->has_glyphs && strchr(page.options.file, '/') == NULL;
        const bool is_alone = survey->images.count == 1;
        if (page.is_listed || (!is_beside_glyphs && (image->use < IMAGE_LOOSE || is_alone))) {
            array_push(&pack->pages, page);
        } else if (image->use == IMAGE_LOOSE && !is_beside_glyphs) {
            name_index_add(&pack->loose, page.options.file);
        }
    }
}

/* Packs that come both ways show their loose pictures first if those are many, since they have names. */
static void add_loose_page(PicturePack *pack)
{
    if (pack->loose.names.count > 0) {
        array_push(&pack->pages, (Page){0});
        pack->open = pack->loose.names.count >= MANY_PICTURES ? pack->pages.count - 1 : 0;
    }
}

static bool is_as_it_would_be_written(const PicturePack *pack, const char *path)
{
    Bytes bytes;
    char *text = pack_write_options(pack);
    const bool is_same =
        file_read(path, YAML_MAX_MIB, &bytes, NULL) && strcmp((const char *)bytes.data, text) == 0;
    free(bytes.data);
    free(text);
    return is_same;
}

static bool read_pack(PicturePack *pack, Problems *problems)
{
    if (!tileset_has_atlases(pack->set)) {
        problems_add(problems, pack->folder, 0, "the set has no atlas or loose pictures to choose from");
        return false;
    }
    const char *path = pack->files.parts[PART_OPTIONS].items[0];
    Options options = {0};
    Survey survey = {0};
    pack->has_glyphs = pack->set->glyphs.own.picture.pixels != NULL;
    pack->stamp = file_stamp(path);
    pack->written = yaml_load(path, &pack->arena, problems);
    const bool is_read = pack->written != NULL && options_read(&options, path, &pack->arena, problems) &&
                         survey_images(&survey, pack->folder, &pack->files.parts[PART_PICTURES], problems);
    if (is_read) {
        add_choices(pack, &options);
        add_pages(pack, &options, &survey);
        add_loose_page(pack);
        pack->is_by_hand = !is_as_it_would_be_written(pack, path);
    }
    if (is_read && pack->pages.count == 0) {
        problems_add(problems, pack->folder, 0, "none of the set's images is an atlas or a loose picture");
    }
    array_free(&survey.images);
    return pack->pages.count > 0;
}

PicturePack *picture_pack_open(const char *folder, const char *shipped, Problems *problems)
{
    PicturePack *pack = NEW(PicturePack, 1);
    pack->folder = keep(pack, folder);
    pack->shipped = keep(pack, shipped);
    pack->files = set_files_list(folder, NULL);
    pack->set = tileset_load(folder, shipped, problems);
    if (pack->set == NULL || !read_pack(pack, problems)) {
        picture_pack_free(pack);
        return NULL;
    }
    picture_pack_turn_to(pack, pack->open, problems);
    return pack;
}

void picture_pack_free(PicturePack *pack)
{
    if (pack != NULL) {
        atlas_free(&pack->atlas);
        array_free(&pack->pages);
        array_free(&pack->choices);
        name_index_free(&pack->loose);
        tileset_free(pack->set);
        set_files_free(&pack->files);
        arena_free(&pack->arena);
        free(pack);
    }
}

const char *picture_pack_folder(const PicturePack *pack)
{
    return pack->folder;
}

Tileset *picture_pack_tileset(const PicturePack *pack)
{
    return pack->set;
}
