#include "play/slots.h"

bool pack_item_is_at_work(const PackView *item)
{
    return item->is_worn || item->def->role == ROLE_RELIC || item->def->role == ROLE_AMULET;
}

int slots_index(const Slots *slots, const View *view, int digit)
{
    for (int i = 0; digit >= 1 && digit <= PACK_KEYS && i < view->pack.count; i++) {
        if (view->pack.items[i].def == slots->items[digit - 1] &&
            !pack_item_is_at_work(&view->pack.items[i])) {
            return i;
        }
    }
    return -1;
}

int slots_digit(const Slots *slots, const ItemDef *item)
{
    for (int i = 0; i < PACK_KEYS; i++) {
        if (slots->items[i] == item) {
            return i + 1;
        }
    }
    return 0;
}

/* How readily a key is taken for another item, from not at all. */
typedef enum Vacancy {
    VACANCY_NONE,
    VACANCY_TOOL,       /* only for a cure */
    VACANCY_SPARE_GEAR, /* only for a tool */
    VACANCY_USED_UP,
    VACANCY_UNUSED,
} Vacancy;

static bool is_cure(const ItemDef *item)
{
    return effect_healing(&item->use.effect) > 0;
}

static Vacancy vacancy_of(const Slots *slots, const View *view, int digit)
{
    const ItemDef *item = slots->items[digit - 1];
    if (item == NULL) {
        return VACANCY_UNUSED;
    }
    if (is_cure(item)) {
        return VACANCY_NONE;
    }
    /* One that has only just been emptied does nothing for a turn. */
    if (!slots->was_held[digit - 1] && slots_index(slots, view, digit) < 0) {
        return VACANCY_USED_UP;
    }
    return item->role != ROLE_TOOL ? VACANCY_SPARE_GEAR : VACANCY_TOOL;
}

/* The first that is unused, or else the last of the readiest. 0 if there is none. */
static int find_key_for(const Slots *slots, const View *view, const ItemDef *item)
{
    int best = 0;
    Vacancy readiest = item->role != ROLE_TOOL ? VACANCY_USED_UP
                       : is_cure(item)         ? VACANCY_TOOL
                                               : VACANCY_SPARE_GEAR;
    for (int digit = 1; digit <= PACK_KEYS && readiest != VACANCY_UNUSED; digit++) {
        const Vacancy vacancy = vacancy_of(slots, view, digit);
        if (vacancy >= readiest) {
            readiest = vacancy;
            best = digit;
        }
    }
    return best;
}

void slots_update(Slots *slots, const View *view)
{
    FOR_EACH (const PackView, item, &view->pack) {
        const bool needs_key = !pack_item_is_at_work(item) && slots_digit(slots, item->def) == 0;
        const int vacant = needs_key ? find_key_for(slots, view, item->def) : 0;
        if (vacant > 0) {
            slots->items[vacant - 1] = item->def;
        }
    }
    for (int digit = 1; digit <= PACK_KEYS; digit++) {
        slots->was_held[digit - 1] = slots_index(slots, view, digit) >= 0;
        slots->depths[digit - 1] = slots->was_held[digit - 1] ? view->depth : slots->depths[digit - 1];
    }
}

PackKeys slots_to_keys(const Slots *slots)
{
    PackKeys keys = {0};
    for (int i = 0; i < PACK_KEYS; i++) {
        if (slots->items[i] != NULL) {
            text_print(keys.ids[i], sizeof keys.ids[i], "%s", slots->items[i]->label.id);
        }
    }
    return keys;
}

Slots slots_from_keys(const PackKeys *keys, const View *view)
{
    Slots slots = {0};
    for (int i = 0; i < PACK_KEYS; i++) {
        slots.items[i] = content_find(view->terrain->content, SECTION_ITEMS, keys->ids[i]);
    }
    slots_update(&slots, view);
    return slots;
}
