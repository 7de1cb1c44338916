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

/* A free key or, for a tool, one that spare gear has. 0 if there is none. */
static int find_key_for(const Slots *slots, const ItemDef *item)
{
    int digit = slots_digit(slots, NULL);
    for (int i = PACK_KEYS; i >= 1 && digit == 0 && item->role == ROLE_TOOL; i--) {
        digit = slots->items[i - 1]->role != ROLE_TOOL ? i : 0;
    }
    return digit;
}

void slots_update(Slots *slots, const View *view)
{
    /* Keys are given out before any is freed, so one that has just been emptied does nothing for a turn. */
    FOR_EACH (const PackView, item, &view->pack) {
        const int vacant = find_key_for(slots, item->def);
        if (vacant > 0 && !pack_item_is_at_work(item) && slots_digit(slots, item->def) == 0) {
            slots->items[vacant - 1] = item->def;
        }
    }
    for (int digit = 1; digit <= PACK_KEYS; digit++) {
        if (slots_index(slots, view, digit) < 0) {
            slots->items[digit - 1] = NULL;
        }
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
