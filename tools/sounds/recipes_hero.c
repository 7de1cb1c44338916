/* The hero's skills and finds, and the interface. What has a tune is in D, as the music is. */
#include "foley.h"
#include "instruments.h"
#include "recipe.h"

enum {
    /* At this tempo a beat is a tenth of a second. */
    FLOURISH = 600
};

static void jingle(Take *take, double at, double gain)
{
    scatter(take, (Span){at, 0.14, gain, BLOW}, (Debris){&IRON, 6, 950, 1600, 0.09});
}

static void skill(Take *take)
{
    whoosh(take, (Span){0, 0.25, 1, BLOW}, 1300);
    play_part(take, FLOURISH, (Part){harp, 0.3, .notes = "D4:0.5 A4"});
}

static void dive(Take *take)
{
    whoosh(take, (Span){0, 0.2, 0.8, BLOW}, 1200);
    play_noise(take, (Span){0.1, 0.32, 0.5, .attack = 0.15}, (Noise){1500, 600, .flutter = 140});
    thud(take, 0.1, 0.4);
}

/* Two fingers in the mouth. */
static void taunt(Take *take)
{
    play_tone(take, (Span){0, 0.13, 1, .attack = 0.3}, (Tone){900, .to = 1600});
    play_tone(take, (Span){0.17, 0.26, 1, .attack = 0.4}, (Tone){850, .to = 1750});
    play_noise(take, (Span){0, 0.42, 0.1, .attack = 0.4}, (Noise){1200, 1700, .q = 3});
}

static void hook(Take *take)
{
    play_noise(take, (Span){0, 0.2, 0.5, .attack = 0.5}, (Noise){800, 2200, .q = 4, .flutter = 70});
    knock(take, (Span){0.17, 0.2, 0.6, BLOW}, &IRON, 640);
    creak(take, (Span){0.22, 0.2, 0.4, BLOW}, 50, 110);
}

static void leap(Take *take)
{
    thud(take, 0, 0.4);
    play_throat(take, (Span){0, 0.12, 0.4, .attack = 0.2}, (Throat){190, 240, 230, 640, 0.2});
    play_noise(take, (Span){0.02, 0.36, 0.6, .attack = 0.55}, (Noise){500, 1900, .q = 3});
}

static void set_keg(Take *take)
{
    knock(take, (Span){0, 0.16, 1, BLOW}, &WOOD, 210);
    knock(take, (Span){0.11, 0.12, 0.5, BLOW}, &WOOD, 240);
    thud(take, 0, 0.5);
}

static void trip_rope(Take *take)
{
    creak(take, (Span){0, 0.22, 0.5, BLOW}, 45, 130);
    play_tone(take, (Span){0.2, 0.4, 0.6, BLOW}, (Tone){170, 200, .drive = 7, .wobble = 20});
}

static void shift(Take *take)
{
    play_noise(take, (Span){0, 0.4, 0.4, .attack = 0.6}, (Noise){2000, 400, .q = 5});
    bubbles(take, (Span){0.05, 0.35, 0.5, BLOW}, 12, 380);
}

static void heave(Take *take)
{
    play_throat(take, (Span){0, 0.22, 0.7, .attack = 0.4}, (Throat){105, 130, 150, 520, 0.5});
    whoosh(take, (Span){0.1, 0.3, 1, BLOW}, 750);
}

static void goad(Take *take)
{
    play_noise(take, (Span){0, 0.05, 1, BLOW}, (Noise){.from = 1500});
    play_throat(take, (Span){0.05, 0.45, 0.6, .attack = 0.2}, (Throat){95, 160, 130, 560, 0.6});
}

static void use(Take *take)
{
    play_noise(take, (Span){0, 0.16, 0.5, .attack = 0.3}, (Noise){900, 1600, .flutter = 120});
    knock(take, (Span){0.1, 0.07, 0.5, BLOW}, &WOOD, 440);
}

static void drink(Take *take)
{
    knock(take, (Span){0, 0.05, 0.7, BLOW}, &WOOD, 620);
    for (int gulp = 0; gulp < 3; gulp++) {
        play_tone(take, (Span){0.1 + 0.12 * gulp, 0.08, 0.6, .attack = 0.2},
                  (Tone){240 + 40.0 * gulp, .to = 520});
    }
}

static void gust_horn(Take *take)
{
    play_part(take, FLOURISH, (Part){horn, 0.7, .notes = "D3+D4:1 A3+A4:4"});
    whoosh(take, (Span){0.1, 0.7, 0.5, BLOW}, 900);
}

static void quake_drum(Take *take)
{
    play_part(take, FLOURISH, (Part){drum, 1, .notes = "D2:1.2 D2!"});
}

static void equip(Take *take)
{
    play_noise(take, (Span){0, 0.2, 0.3, .attack = 0.6}, (Noise){1200, 2600, .q = 5});
    knock(take, (Span){0.16, 0.35, 0.4, BLOW}, &IRON, 590);
    thud(take, 0.16, 0.3);
}

static void pick_up(Take *take)
{
    jingle(take, 0, 0.2);
    play_part(take, FLOURISH, (Part){celesta, 0.5, .notes = "A4:0.7 D5"});
}

static void heal(Take *take)
{
    play_part(take, FLOURISH, (Part){harp, 0.5, .notes = "D4:0.7 F#4 A4 D5"});
    play_part(take, FLOURISH, (Part){flute, 0.2, .entry = 2, .notes = "F#5:4"});
}

static void nerve(Take *take)
{
    play_part(take, FLOURISH, (Part){celesta, 0.5, .notes = "D5:0.5 A5"});
}

static void relic(Take *take)
{
    play_part(take, FLOURISH, (Part){harp, 0.5, .notes = "D3:0.6 A3 D4 E4 F#4 A4"});
    play_part(take, FLOURISH, (Part){celesta, 0.4, .entry = 4, .notes = "D5:1.5 A5 D6"});
}

static void stairs(Take *take)
{
    for (int tread = 0; tread < 5; tread++) {
        knock(take, (Span){0.15 * tread, 0.07, 1 - 0.17 * tread, BLOW}, &STONE, 400 - 35.0 * tread);
    }
    play_part(take, FLOURISH, (Part){harp, 0.3, .notes = "A3:3 F3 D3"});
}

static void defeat(Take *take)
{
    play_part(take, 84, (Part){tower_bell, 0.3, .entry = 0.4, .notes = "D3"});
    play_part(take, 84, (Part){horn, 0.4, .entry = 0.4, .notes = "F4:0.75 E4 D4:2"});
    play_part(take, 84, (Part){strings, 0.25, .entry = 0.4, .notes = "G2+Bb3:1.5 D2+D3+A3:2"});
}

static void victory(Take *take)
{
    play_part(take, 132, (Part){horn, 0.5, .notes = "A3:0.5 D4 E4 F4+D4:1.5 G4+E4:1 A4+F#4+D4:3.5"});
    play_part(take, 132, (Part){strings, 0.25, .entry = 1, .notes = "Bb2+F3:2 C3+G3:1 D3+A3+D5:3"});
    play_part(take, 132, (Part){drum, 0.4, .entry = 1.5, .notes = "Bb1:1.5 C2:0.5 C2 D2!"});
    play_part(take, 132, (Part){harp, 0.3, .entry = 4, .notes = "D4:0.2 F#4 A4 D5 F#5 A5 D6"});
}

static void menu_move(Take *take)
{
    play_ring(take, (Span){0, 0.05, 1, BLOW}, &WOOD, 700);
}

static void menu_choose(Take *take)
{
    play_ring(take, (Span){0, 0.1, 0.8, BLOW}, &WOOD, 440);
    play_ring(take, (Span){0.05, 0.2, 1, BLOW}, &WOOD, 587);
}

static void menu_back(Take *take)
{
    play_ring(take, (Span){0, 0.1, 1, BLOW}, &WOOD, 440);
    play_ring(take, (Span){0.05, 0.14, 0.8, BLOW}, &WOOD, 330);
}

static void refuse(Take *take)
{
    play_tone(take, (Span){0, 0.09, 1, BLOW}, (Tone){300, 250, .drive = 3});
    play_tone(take, (Span){0.09, 0.12, 0.8, BLOW}, (Tone){280, 235, .drive = 3});
}

const Recipe HERO_RECIPES[] = {
    {skill, SOUND_SKILL, -25, .echo = 0.12},
    {dive, SOUND_SKILL, -25, 0.08, .variants = 2, .thing = "dive"},
    {taunt, SOUND_SKILL, -27, 0.25, .variants = 2, .thing = "taunt"},
    {hook, SOUND_SKILL, -25, 0.12, .variants = 2, .thing = "hook"},
    {leap, SOUND_SKILL, -25, 0.1, .variants = 2, .thing = "leap"},
    {set_keg, SOUND_SKILL, -25, 0.1, .variants = 2, .thing = "set_keg"},
    {trip_rope, SOUND_SKILL, -25, 0.1, .variants = 2, .thing = "trip_rope"},
    {shift, SOUND_SKILL, -26, 0.2, .variants = 2, .thing = "shift"},
    {heave, SOUND_SKILL, -23, 0.1, .variants = 2, .thing = "hurl"},
    {goad, SOUND_GOAD, -22, 0.15, .variants = 2},
    {use, SOUND_USE, -30, 0.05, .variants = 2},
    {gust_horn, SOUND_USE, -20, 0.25, .thing = "gust_horn"},
    {quake_drum, SOUND_USE, -18, 0.25, .thing = "quake_drum"},
    {drink, SOUND_DRINK, -27, 0.05, .variants = 2},
    {equip, SOUND_EQUIP, -27, 0.1, .variants = 2},
    {pick_up, SOUND_PICK_UP, -27, 0.1, .variants = 2},
    {heal, SOUND_HEAL, -25, .echo = 0.2},
    {nerve, SOUND_NERVE, -31, .echo = 0.15},
    {relic, SOUND_RELIC, -22, .echo = 0.3},
    {stairs, SOUND_STAIRS, -25, .echo = 0.4},
    {defeat, SOUND_DEFEAT, -19, .echo = 0.35},
    {victory, SOUND_VICTORY, -17, .echo = 0.3},
    {menu_move, SOUND_MENU_MOVE, -39, 0.03, .variants = 2},
    {menu_choose, SOUND_MENU_CHOOSE, -32, .echo = 0.06},
    {menu_back, SOUND_MENU_BACK, -34, .echo = 0.06},
    {refuse, SOUND_REFUSE, -32, .echo = 0.03},
    {0},
};
