/* A name is [look-]id[-sides][.variant], or id-clip[.frame]. Each part of it may hold dashes of its own. */
#include "sprite_names.h"

#include "subjects.h"

#include "underfoot/gfx/artwork.h"

#include <string.h>
#include <strings.h>

static bool is_limb(const Content *content, const char *name)
{
    const char *dash = strrchr(name, '-');
    char *id = text_format("%.*s", dash != NULL ? (int)(dash - name) : 0, name);
    const CreatureDef *creature = content_find(content, SECTION_CREATURES, id);
    free(id);
    return creature != NULL && text_same(limb_name(creature).text, name);
}

static bool is_subject(const Content *content, const char *name)
{
    static const Section PICTURED[] = {SECTION_TERRAIN, SECTION_CREATURES, SECTION_ITEMS, SECTION_PROPS,
                                       SECTION_SKILLS};
    for (int i = 0; i < COUNT_OF(PICTURED); i++) {
        if (content_find(content, PICTURED[i], name) != NULL) {
            return true;
        }
    }
    return is_limb(content, name) || text_same(name, subject_of_break().sprite) ||
           text_same(name, subject_of_carcass().sprite);
}

static bool is_scenery(const Content *content, const char *name)
{
    bool is_known = false;
    for (TextureKind kind = 0; kind < TEXTURE_KINDS; kind++) {
        is_known |= text_same(name, TEXTURE_RULES[kind].name);
    }
    for (int i = 0; i < content_count(content, SECTION_TERRAIN); i++) {
        is_known |= text_same(name, surface_name(content_at(content, SECTION_TERRAIN, i)).text);
    }
    for (ScarKind kind = 0; kind < SCAR_KINDS; kind++) {
        is_known |= text_same(name, scar_sprite(kind));
    }
    return is_known;
}

static bool is_tall_prop(const Content *content, const char *name)
{
    bool is_known = false;
    for (int i = 0; i < content_count(content, SECTION_PROPS); i++) {
        const CreatureDef *prop = content_at(content, SECTION_PROPS, i);
        is_known |= text_same(name, tall_name(prop).text) || text_same(name, tall_hurt_name(prop).text);
    }
    return is_known;
}

static bool is_icon(const Content *content, const char *name)
{
    bool is_known = false;
    for (Section section = SECTION_TERRAIN; section <= SECTION_SKILLS; section++) {
        for (int i = 0; section != SECTION_STATUSES && i < content_count(content, section); i++) {
            is_known |= text_same(name, icon_name(content_at(content, section, i)).text);
        }
    }
    for (int i = 0; i < content_count(content, SECTION_TERRAIN); i++) {
        is_known |= text_same(name, pool_name(content_at(content, SECTION_TERRAIN, i)).text);
    }
    return is_known;
}

static bool is_overlay(const Content *content, const char *name)
{
    bool is_known = false;
    for (int i = 0; i < content_count(content, SECTION_VARIANTS); i++) {
        const VariantDef *variant = content_at(content, SECTION_VARIANTS, i);
        is_known |= text_same(name, overlay_name(variant).text) || text_same(name, stake_name(variant).text);
    }
    return is_known;
}

static bool follows_prefix(const Content *content, const char *name, const char *prefix,
                           bool (*is_known)(const Content *, const char *))
{
    const size_t length = strlen(prefix);
    return strncasecmp(name, prefix, length) == 0 && name[length] == '-' &&
           is_known(content, name + length + 1);
}

static bool is_subject_in_any_look(const Content *content, const char *name)
{
    for (int i = 0; i < content_count(content, SECTION_FLOORS); i++) {
        const FloorDef *floor = content_at(content, SECTION_FLOORS, i);
        if (follows_prefix(content, name, floor->look, is_subject) ||
            follows_prefix(content, name, scenery_name(floor), is_scenery)) {
            return true;
        }
    }
    return is_subject(content, name) || is_scenery(content, name) || is_tall_prop(content, name) ||
           is_overlay(content, name) || is_icon(content, name);
}

static bool are_sides(const char *text)
{
    const char *rest = text;
    for (const char *side = "nesw"; *side != '\0'; side++) {
        rest += strncasecmp(rest, side, 1) == 0;
    }
    return rest != text && *rest == '\0';
}

static bool is_artwork(const char *name)
{
    for (Artwork artwork = 0; artwork < ARTWORK_COUNT; artwork++) {
        if (text_same(name, artwork_name(artwork))) {
            return true;
        }
    }
    return false;
}

static bool is_part(const void *content, const char *sprite, const char *name)
{
    const CreatureDef *creature = content_find(content, SECTION_CREATURES, sprite);
    for (int i = 0; creature != NULL && i < creature->parts.count; i++) {
        if (text_same(creature->parts.items[i].label.id, name)) {
            return true;
        }
    }
    return creature == NULL;
}

static bool is_attack(const void *content, const char *sprite, const char *name)
{
    const CreatureDef *creature = content_find(content, SECTION_CREATURES, sprite);
    for (int i = 0; creature != NULL && i < creature->attacks.count; i++) {
        if (text_same(attack_kind_name(creature->attacks.items[i].kind), name)) {
            return true;
        }
    }
    return creature == NULL || creature_find_attack(creature, name) >= 0;
}

static bool is_frame(const Content *content, const char *name)
{
    bool is_known = false;
    for (const char *dash = strchr(name, '-'); dash != NULL && !is_known; dash = strchr(dash + 1, '-')) {
        char *id = text_format("%.*s", (int)(dash - name), name);
        const char *attack = NULL;
        is_known = clip_from_name(dash + 1, &attack) != CLIPS &&
                   content_find(content, SECTION_CREATURES, id) != NULL &&
                   (attack == NULL || is_attack(content, id, attack));
        free(id);
    }
    return is_known;
}

static bool is_asked_for(const void *content, const char *name)
{
    char *stem = text_format("%s", name);
    char *dot = strrchr(stem, '.');
    int variant = 0;
    if (dot != NULL && text_to_int(dot + 1, &variant) && variant > 0) {
        *dot = '\0';
    }
    bool is_known = is_frame(content, stem) || (variant != 1 && is_subject_in_any_look(content, stem));
    char *dash = strrchr(stem, '-');
    if (!is_known && variant != 1 && dash != NULL && are_sides(dash + 1)) {
        *dash = '\0';
        is_known = is_subject_in_any_look(content, stem);
    }
    free(stem);
    return is_known || is_artwork(name);
}

NameTests sprite_name_tests(const Content *content)
{
    return (NameTests){content, is_asked_for, is_part, is_attack};
}

void warn_of_unknown_sprites(const Tileset *set, const Content *content, Problems *problems)
{
    const NameTests tests = sprite_name_tests(content);
    tileset_check_names(set, &tests, problems);
}

void warn_of_rig(const Tileset *set, const Content *content, const char *id, Problems *problems)
{
    const NameTests tests = sprite_name_tests(content);
    tileset_check_rig(set, id, &tests, problems);
}
