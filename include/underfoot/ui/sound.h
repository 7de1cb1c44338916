/* What there is to hear, and the names of its files. Playing them is the app's job. */
#ifndef UNDERFOOT_UI_SOUND_H
#define UNDERFOOT_UI_SOUND_H

#include "underfoot/content/label.h"
#include "underfoot/store/settings.h"

/* Each sound, its name, and the plainer sound whose file stands in where a folder has none of its own. */
/* clang-format off */
#define SOUND_KINDS(X)                              \
    X(HIT,           hit,           HIT)            \
    X(GLANCE,        glance,        GLANCE)         \
    X(HURT,          hurt,          HURT)           \
    X(KILL,          kill,          KILL)           \
    X(HEAL,          heal,          HEAL)           \
    X(PICK_UP,       pick_up,       PICK_UP)        \
    X(SHOT,          shot,          SHOT)           \
    X(WARNING,       warning,       WARNING)        \
    X(IMPACT,        impact,        IMPACT)         \
    X(RUBBLE,        rubble,        RUBBLE)         \
    X(TREAD,         tread,         TREAD)          \
    X(STAIRS,        stairs,        STAIRS)         \
    X(DEFEAT,        defeat,        DEFEAT)         \
    X(VICTORY,       victory,       VICTORY)        \
    X(STEP,          step,          STEP)           \
    X(WADE,          wade,          WADE)           \
    X(SWING,         swing,         SWING)          \
    X(WAKE,          wake,          WARNING)        \
    X(PART_BREAK,    part_break,    RUBBLE)         \
    X(BEAST_WAKE,    beast_wake,    WARNING)        \
    X(BEAST_DEATH,   beast_death,   KILL)           \
    X(CLIMB,         climb,         GLANCE)         \
    X(TUMBLE,        tumble,        TREAD)          \
    X(FALL,          fall,          FALL)           \
    X(SHOVE,         shove,         GLANCE)         \
    X(GOAD,          goad,          GOAD)           \
    X(GROW,          grow,          GROW)           \
    X(SHRINK,        shrink,        SHRINK)         \
    X(STOMP,         stomp,         IMPACT)         \
    X(SWEEP,         sweep,         IMPACT)         \
    X(CHARGE,        charge,        IMPACT)         \
    X(JAB,           jab,           IMPACT)         \
    X(THROW,         throw,         SHOT)           \
    X(BREATH,        breath,        IMPACT)         \
    X(ROAR,          roar,          IMPACT)         \
    X(SPLAT,         splat,         IMPACT)         \
    X(TETHER,        tether,        IMPACT)         \
    X(BEAM,          beam,          IMPACT)         \
    X(BLAST,         blast,         IMPACT)         \
    X(WEB,           web,           IMPACT)         \
    X(SWAT,          swat,          IMPACT)         \
    X(SHAKE,         shake,         IMPACT)         \
    X(SCRAPE,        scrape,        IMPACT)         \
    X(CRASH,         crash,         IMPACT)         \
    X(QUAKE,         quake,         IMPACT)         \
    X(SPELL,         spell,         SPELL)          \
    X(PROP,          prop,          RUBBLE)         \
    X(CREAK,         creak,         WARNING)        \
    X(SKILL,         skill,         SHOT)           \
    X(USE,           use,           USE)            \
    X(DRINK,         drink,         USE)            \
    X(EQUIP,         equip,         PICK_UP)        \
    X(NERVE,         nerve,         PICK_UP)        \
    X(RELIC,         relic,         PICK_UP)        \
    X(REFUSE,        refuse,        REFUSE)         \
    X(MENU_MOVE,     menu_move,     MENU_MOVE)      \
    X(MENU_CHOOSE,   menu_choose,   MENU_CHOOSE)    \
    X(MENU_BACK,     menu_back,     MENU_BACK)      \
    X(BED,           bed,           BED)            \
    X(MUSIC_TITLE,   music_title,   MUSIC_TITLE)    \
    X(MUSIC_EXPLORE, music_explore, MUSIC_EXPLORE)  \
    X(MUSIC_BEAST,   music_beast,   MUSIC_BEAST)    \
    X(MUSIC_RESPITE, music_respite, MUSIC_RESPITE)

#define SOUND_KIND(KIND, ...) SOUND_##KIND,
typedef enum Sound {
    SOUND_KINDS(SOUND_KIND)
    SOUND_COUNT
} Sound;
/* clang-format on */

/* Of the body that makes a sound. */
typedef enum Heft {
    HEFT_SMALL,
    HEFT_LARGE,
    HEFT_HUGE,
    HEFT_COUNT,
} Heft;

enum {
    SOUND_CUES_MAX = 16
};

typedef struct SoundCue {
    Sound sound;
    Heft heft;
    char thing[ID_MAX_BYTES + 1]; /* the id of what may have a file of its own for this sound, or empty */
    int pan;                      /* from -100, wholly on the left, to 100 */
    int faintness;                /* the percent that distance takes off */
} SoundCue;

typedef enum Mood {
    MOOD_SILENT,
    MOOD_TITLE,
    MOOD_EXPLORING,
    MOOD_BEAST,
    MOOD_RESPITE, /* the floor's great beast is dead */
} Mood;

/* It points to nothing, so another thread can have it. */
typedef struct Soundscape {
    /* What has happened since the last one was taken. */
    SoundCue cues[SOUND_CUES_MAX];
    int cue_count;
    bool is_lively; /* the player has acted, or the hero has travelled */

    /* How things stand. */
    Mood mood;
    bool has_bed;
    char region[ID_MAX_BYTES + 1]; /* the name of the floor's scenery */
} Soundscape;

typedef struct SoundName {
    char text[2 * ID_MAX_BYTES];
} SoundName;

/* Of its files, without a variant's number or an ending: "hit", "stomp-huge", "prop_bell". `thing` may be
 * NULL. */
SoundName sound_name(Sound sound, const char *thing, Heft heft);

/* The sound itself, if there is no plainer one. */
Sound sound_stand_in(Sound sound);

SoundChannel sound_channel(Sound sound);

/* Ten like blows at once are no louder than one: of cues that differ only in place, the nearest is kept.
 * Where there are too many, the earliest go, since how a turn ends matters most. */
void soundscape_add(Soundscape *scape, SoundCue cue);

#endif
