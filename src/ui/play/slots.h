/* The number keys of the pack. A kind of item keeps its key even when it is used up, for as long as other
 * keys are unused. A cure always gets a key and never loses it, so a key that has healed never throws a bomb.
 */
#ifndef UNDERFOOT_UI_PLAY_SLOTS_H
#define UNDERFOOT_UI_PLAY_SLOTS_H

#include "underfoot/store/progress.h"

typedef struct Slots {
    const ItemDef *items[PACK_KEYS];
    bool was_held[PACK_KEYS]; /* at the latest update */
    int depths[PACK_KEYS];    /* of the floor on which each was last held */
} Slots;

/* Worn gear and relics, which have no key. */
bool pack_item_is_at_work(const PackView *item);

/* Call after each command. */
void slots_update(Slots *slots, const View *view);

/* To and from what a save keeps. An item that had no key there is given one. */
PackKeys slots_to_keys(const Slots *slots);
Slots slots_from_keys(const PackKeys *keys, const View *view);

/* The pack's index for a key from 1 to 9, or -1. */
int slots_index(const Slots *slots, const View *view, int digit);

/* 0 if the item has no key. */
int slots_digit(const Slots *slots, const ItemDef *item);

#endif
