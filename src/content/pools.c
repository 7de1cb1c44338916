#include "pools.h"

#include <strings.h>

static const char ANY[] = "any ";

static void read_tag(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    if (strpbrk(node->text, " \t\n") != NULL) {
        reader_fail(reader, node, "a tag is one word; put commas between them, as in [cave, roamer]");
    } else {
        read_text(reader, node, field, out);
    }
}

void read_tags(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    const YamlNode alone = {.kind = YAML_LIST, .items = node, .count = 1};
    const Field list = {.read_item = read_tag, .item_size = sizeof(const char *), .max = ID_MAX_BYTES};
    if (node->count > TAGS_MAX) {
        reader_fail(reader, node, "more than the limit of %d tags", TAGS_MAX);
    } else {
        read_list(reader, node->kind == YAML_TEXT && !yaml_is_blank(node) ? &alone : node, &list, out);
    }
}

bool names_pool(const YamlNode *node)
{
    return strncasecmp(node->text, ANY, strlen(ANY)) == 0;
}

static bool has_tag(const Label *label, const char *word, size_t length)
{
    for (int i = 0; i < label->pool.tags.count; i++) {
        const char *tag = label->pool.tags.items[i];
        if (tag != NULL && strlen(tag) == length && strncasecmp(tag, word, length) == 0) {
            return true;
        }
    }
    return false;
}

static bool has_tags(const Label *label, const char *words)
{
    bool has_all = label->pool.tags.count > 0;
    for (words += strspn(words, " "); has_all && *words != '\0'; words += strspn(words, " ")) {
        const size_t length = strcspn(words, " ");
        has_all = has_tag(label, words, length);
        words += length;
    }
    return has_all;
}

void pool_list(Reader *reader, const YamlNode *node, Section first, Section last, Catalog *members)
{
    const Content *content = reader->context;
    const int depth = content->reading_depth;
    const char *words = node->text + strlen(ANY);
    const int before = members->count;
    for (Section section = first; section <= last; section++) {
        for (int i = 0; i < content_count(content, section) && members->count <= POOL_MAX_MEMBERS; i++) {
            Label *label = content->sections[section].items[i];
            if (has_tags(label, words) && (depth == 0 || depths_include(label->pool.depths, depth))) {
                array_push(members, label);
            }
        }
    }
    if (members->count > POOL_MAX_MEMBERS) {
        reader_fail(reader, node, "more than the limit of %d to draw from", POOL_MAX_MEMBERS);
    } else if (members->count == before && depth > 0) {
        reader_fail(reader, node, "nothing has the tags '%.80s' and 'depths' that include %d", words, depth);
    } else if (members->count == before) {
        reader_fail(reader, node, "nothing has the tags '%.80s'", words);
    }
}
