#include "content_pictures.h"

#include "sprite_names.h"

#include "underfoot/base/hash.h"
#include "underfoot/gfx/tileset_mods.h"

typedef ARRAY(const Label *) Borrowers;

static Borrowers list_borrowers(const Content *content)
{
    Borrowers borrowers = {0};
    for (Section section = 0; section <= SECTION_VARIANTS; section++) {
        for (int i = 0; i < content_count(content, section); i++) {
            const Label *label = content_at(content, section, i);
            if (label->sprite != NULL) {
                array_push(&borrowers, label);
            }
        }
    }
    return borrowers;
}

void content_pictures_add(const Content *content, Tileset *set, Problems *problems)
{
    const Mods *mods = content_mods(content);
    const NameTests tests = sprite_name_tests(content);
    for (int i = 0; i < mods->count; i++) {
        if (mods->items[i]->root != NULL) {
            tileset_add_mod(set, mods->items[i]->root, &tests, problems);
        }
    }
    Borrowers borrowers = list_borrowers(content);
    for (int i = 0; i < borrowers.count; i++) {
        tileset_add_stand_in(set, borrowers.items[i]->id, borrowers.items[i]->sprite);
    }
    array_free(&borrowers);
}

uint64_t content_pictures_stamp(const Content *content)
{
    const Mods *mods = content_mods(content);
    uint64_t stamp = 0;
    for (int i = 0; i < mods->count; i++) {
        stamp = hash_text(stamp, mods->items[i]->root != NULL ? mods->items[i]->root : "");
    }
    Borrowers borrowers = list_borrowers(content);
    for (int i = 0; i < borrowers.count; i++) {
        stamp = hash_text(hash_text(stamp, borrowers.items[i]->id), borrowers.items[i]->sprite);
    }
    array_free(&borrowers);
    return stamp;
}
