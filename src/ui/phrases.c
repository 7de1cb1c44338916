#include "phrases.h"

#include "bindings.h"

static const char *wording_for(InputDevice device, Phrase phrase)
{
    if (device == DEVICE_TOUCH && phrase.touch != NULL) {
        return phrase.touch;
    }
    return device != DEVICE_KEYBOARD && phrase.pad != NULL ? phrase.pad : phrase.keys;
}

Words phrase_words(const Settings *settings, Phrase phrase)
{
    KeyName names[ACTION_LIMIT];
    for (Action action = 0; action < ACTION_LIMIT; action++) {
        names[action] = binding_name(settings, action);
    }
    char *text = prompt_text(wording_for(settings->in_hand.device, phrase), names);
    const Words said = words("%s", text);
    free(text);
    return said;
}
