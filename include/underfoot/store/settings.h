/* The player's choices, kept in a YAML file that can also be edited by hand. docs/playing.md lists the keys.
 */
#ifndef UNDERFOOT_STORE_SETTINGS_H
#define UNDERFOOT_STORE_SETTINGS_H

#include "underfoot/base/problems.h"
#include "underfoot/store/buttons.h"
#include "underfoot/store/keys.h"

enum {
    SCALE_MIN = 60,
    SCALE_MAX = 140,
    ZOOM_MAX = 9,
    TILESET_NAME_BYTES = 256,
    WINDOW_SIDE_MIN = 200,
    WINDOW_SIDE_MAX = 8192,
};

typedef enum LetterScheme {
    LETTERS_WASD,
    LETTERS_VI,
} LetterScheme;

/* Each is shown once. */
typedef enum Hint {
    HINT_MOVING,
    HINT_FIGHTING,
    HINT_GIANTS,
    HINT_MARKS,
    HINT_OPENINGS,
    HINT_ITEMS,
    HINT_SIZE,
    HINT_STAIRS,
    HINT_PROPS,
    HINT_CLIMBING,
    HINT_RIDING,
    HINT_GOADING,
    HINT_HIGH_PARTS,
    HINT_NERVE,
    HINT_GRUDGES,
    HINT_RAGE,
    HINT_COUNT,
} Hint;

typedef struct WindowSize {
    int width; /* 0 for what suits the desktop */
    int height;
    bool is_maximized;
} WindowSize;

typedef enum SoundChannel {
    CHANNEL_EFFECTS,
    CHANNEL_AMBIENCE,
    CHANNEL_MUSIC,
    CHANNEL_COUNT,
} SoundChannel;

/* In percent. A channel's is a share of the whole. */
typedef struct Volumes {
    int whole;
    int channels[CHANNEL_COUNT];
} Volumes;

typedef enum InputDevice {
    DEVICE_KEYBOARD, /* and the mouse */
    DEVICE_PAD,
    DEVICE_TOUCH,
} InputDevice;

/* What the player last used, which prompts then speak of. */
typedef struct InHand {
    InputDevice device;
    bool has_shapes; /* on the pad's buttons, in place of letters */
} InHand;

typedef struct Settings {
    char tileset[TILESET_NAME_BYTES]; /* empty for the default */
    LetterScheme letters;
    int scale; /* of the interface, in percent of what suits the window */
    int zoom;  /* from 1 */
    Volumes volumes;
    bool full_screen;
    bool high_contrast;
    bool reduced_motion;
    bool all_heroes;     /* are open, with no deed done */
    unsigned hints_seen; /* a bit for each Hint */
    /* A step's place, or what any other action's key types. KEY_NONE where the action has its default. */
    Key keys[ACTION_COUNT];
    WindowSize window;
    bool look_first;  /* a key shows its forecast, and acts only when it is pressed again */
    KeyLayout layout; /* under which `keys` are read; it comes from the system, and is never stored */
    InHand in_hand;   /* never stored either */
    ButtonMap buttons;
} Settings;

/* Reads "1600x900". False unless each side is within the limits. */
bool window_size_parse(const char *text, int *width, int *height);

Settings settings_default(void);

/* The defaults, with all that the file gets right. Having no file is no problem. */
Settings settings_load(const char *path, Problems *problems);

/* Leaves a file with a mistake in it as it is, and reports the mistake. */
bool settings_save(const Settings *settings, const char *path, Problems *problems);

#endif
