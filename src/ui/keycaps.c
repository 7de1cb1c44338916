#include "keycaps.h"

#include <ctype.h>

enum {
    FIRST_NON_LATIN = 0x370
};

static uint32_t character_at(const KeyLayout *layout, Key place)
{
    return place < KEY_UP ? layout->characters[place] : 0;
}

static bool bears_us_symbol(const KeyLayout *layout, Key place)
{
    const uint32_t character = character_at(layout, place);
    return character == 0 || character >= FIRST_NON_LATIN;
}

Input keycap_press_at(const KeyLayout *layout, Key place)
{
    const uint32_t character = character_at(layout, place);
    const Key typed = character != 0 ? (Key)character : place;
    return (Input){.kind = INPUT_KEY, .place = place, .typed = typed < KEY_UP ? typed : KEY_NONE};
}

Input keycap_press_for(const KeyLayout *layout, Key symbol)
{
    if (symbol >= KEY_UP) {
        return keycap_press_at(layout, symbol);
    }
    for (const char *place = "abcdefghijklmnopqrstuvwxyz0 -=[]\\;'`,./"; *place != '\0'; place++) {
        const Input press = keycap_press_at(layout, *place);
        if (keycap_symbol(layout, &press) == symbol) {
            return press;
        }
    }
    return (Input){.kind = INPUT_KEY, .typed = symbol, .shift = true};
}

Key keycap_symbol(const KeyLayout *layout, const Input *input)
{
    return input->typed != KEY_NONE || bears_us_symbol(layout, input->place) ? keycap_loose_symbol(input)
                                                                             : KEY_NONE;
}

Key keycap_loose_symbol(const Input *input)
{
    if (input->place >= KEY_UP) {
        return input->place;
    }
    if (input->typed != KEY_NONE || input->alt_graph) {
        return input->typed;
    }
    return input->shift && input->place == '.' ? '>' : input->place;
}

Key keycap_place(const Input *input)
{
    const Key symbol = keycap_loose_symbol(input);
    const bool is_unchanged =
        symbol >= KEY_UP || symbol == KEY_SPACE || (!input->alt_graph && (!input->shift || isalpha(symbol)));
    return is_unchanged ? input->place : KEY_NONE;
}

KeyName keycap_name(const KeyLayout *layout, Key place)
{
    uint32_t character = character_at(layout, place);
    if (bears_us_symbol(layout, place) || character < KEY_UP) {
        return key_name(bears_us_symbol(layout, place) ? place : (Key)character);
    }
    /* Latin-1 has its capitals at the same distance as ASCII. */
    if (character >= 0xe0 && character <= 0xfe && character != 0xf7) {
        character -= 'a' - 'A';
    }
    return (KeyName){{(char)(0xc0 | character >> 6), (char)(0x80 | (character & 0x3f))}};
}
