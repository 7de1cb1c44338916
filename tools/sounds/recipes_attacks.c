/* Attacks, and what they do to the room. */
#include "foley.h"
#include "recipe.h"

static void stomp(Take *take)
{
    thud(take, 0, 1.2);
    knock(take, (Span){0, 0.12, 0.6, BLOW}, &STONE, 330);
    ground(take, 0, 1.1);
    rockfall(take, (Span){0.06, 0.3, 0.22, BLOW}, 8);
}

static void sweep(Take *take)
{
    whoosh(take, (Span){0, 0.26, 1, BLOW}, 1050);
    play_tone(take, (Span){0.02, 0.22, 0.3, .attack = 0.35}, (Tone){260, 130, .drive = 2});
    ground(take, 0.1, 0.4);
}

static void charge(Take *take)
{
    static const double HOOVES[] = {0, 0.06, 0.15, 0.2, 0.28, 0.32};
    for (int i = 0; i < COUNT_OF(HOOVES); i++) {
        thud(take, HOOVES[i], 0.5 + 0.08 * i);
    }
    play_noise(take, (Span){0, 0.48, 0.4, .attack = 0.6}, (Noise){450, 1100, .flutter = 60});
    ground(take, 0.32, 0.7);
}

static void hurl(Take *take)
{
    for (int turn = 0; turn < 3; turn++) {
        whoosh(take, (Span){0.09 * turn, 0.15, 1 - 0.25 * turn, BLOW}, 900 - 130.0 * turn);
    }
}

static void shot(Take *take)
{
    play_ring(take, (Span){0, 0.14, 0.6, BLOW}, &WOOD, 270);
    play_noise(take, (Span){0, 0.22, 0.5, .attack = 0.1}, (Noise){2800, 1300, .q = 5});
}

static void impact(Take *take)
{
    thud(take, 0, 1);
    scatter(take, (Span){0, 0.06, 0.7, BLOW}, (Debris){&STONE, 4, 350, 800, 0.07});
    rockfall(take, (Span){0.05, 0.3, 0.3, BLOW}, 9);
    ground(take, 0, 0.8);
}

static void jab(Take *take)
{
    whoosh(take, (Span){0, 0.1, 0.7, BLOW}, 1500);
    knock(take, (Span){0.06, 0.06, 0.7, BLOW}, &WOOD, 560);
    thud(take, 0.07, 0.7);
    ground(take, 0.07, 0.6);
}

static void breath(Take *take)
{
    play_noise(take, (Span){0, 0.75, 1, .attack = 0.12}, (Noise){1300, 520, .q = 1.3, .flutter = 25});
    play_noise(take, (Span){0, 0.5, 0.5, .attack = 0.1}, (Noise){300, 200, .flutter = 25});
}

static void roar(Take *take)
{
    play_throat(take, (Span){0, 0.85, 1, .attack = 0.12}, (Throat){85, 135, 80, 580, 0.8});
    play_throat(take, (Span){0.03, 0.7, 0.4, .attack = 0.2}, (Throat){170, 250, 170, 820, 0.4});
    play_tone(take, (Span){0, 0.6, 0.6, BLOW}, (Tone){110, 55, .drive = 4});
}

static void splat(Take *take)
{
    thud(take, 0, 0.7);
    play_noise(take, (Span){0, 0.3, 0.9, BLOW}, (Noise){1900, 600, .q = 1.5, .flutter = 110});
    bubbles(take, (Span){0.02, 0.35, 0.6, BLOW}, 12, 480);
}

static void tether(Take *take)
{
    play_noise(take, (Span){0, 0.12, 0.6, .attack = 0.7}, (Noise){700, 2400, .q = 3});
    play_noise(take, (Span){0.1, 0.04, 1.5, BLOW}, (Noise){.from = 1600});
    creak(take, (Span){0.12, 0.28, 0.6, BLOW}, 95, 40);
}

static void flame(Take *take)
{
    play_tone(take, (Span){0, 0.4, 0.6, BLOW}, (Tone){150, 60, .drive = 3});
    play_noise(take, (Span){0, 0.95, 1, .attack = 0.12}, (Noise){560, 260, .flutter = 32});
    play_noise(take, (Span){0, 0.7, 0.35, .attack = 0.15}, (Noise){1200, 2200, .flutter = 50});
    crackle(take, (Span){0.1, 1, 1.3, BLOW}, 34);
}

static void venom(Take *take)
{
    play_throat(take, (Span){0, 0.35, 0.6, .attack = 0.15}, (Throat){85, 100, 70, 480, 1});
    play_noise(take, (Span){0.05, 0.8, 0.35, .attack = 0.15}, (Noise){1500, 2600, .q = 1.5, .flutter = 70});
    bubbles(take, (Span){0.1, 0.75, 0.7, BLOW}, 26, 450);
}

static void beam(Take *take)
{
    play_tone(take, (Span){0, 0.16, 0.6, BLOW}, (Tone){1800, .to = 300});
    play_reed(take, (Span){0, 0.55, 0.6, .attack = 0.06}, (Reed){147, 12, 0.01});
    play_reed(take, (Span){0, 0.55, 0.5, .attack = 0.06}, (Reed){223, 8, 0.01});
    play_tone(take, (Span){0, 0.5, 0.25, .attack = 0.1}, (Tone){900, 860, .wobble = 38});
    crackle(take, (Span){0.05, 0.5, 0.7, BLOW}, 16);
}

static void blast(Take *take)
{
    thud(take, 0, 1);
    play_noise(take, (Span){0, 0.3, 1, BLOW}, (Noise){2200, 500, .q = 0.6});
    play_tone(take, (Span){0, 0.9, 0.9, BLOW}, (Tone){120, 42, .drive = 5});
    play_noise(take, (Span){0.01, 1.3, 1.3, BLOW}, (Noise){560, 130, .flutter = 30});
    rockfall(take, (Span){0.18, 0.9, 0.25, BLOW}, 22);
}

static void web(Take *take)
{
    play_noise(take, (Span){0, 0.13, 0.8, BLOW}, (Noise){900, 2600, .q = 4, .flutter = 160});
    bubbles(take, (Span){0, 0.1, 0.6, BLOW}, 5, 520);
    play_tone(take, (Span){0.05, 0.3, 0.25, .attack = 0.1}, (Tone){300, 520, .drive = 2, .wobble = 26});
}

static void swat(Take *take)
{
    whoosh(take, (Span){0, 0.14, 0.6, BLOW}, 900);
    play_noise(take, (Span){0.09, 0.08, 1.5, BLOW}, (Noise){1400, 900, .q = 1.2});
    thud(take, 0.09, 1);
    play_tone(take, (Span){0.09, 0.35, 0.5, BLOW}, (Tone){120, 65, .drive = 4});
}

static void shake(Take *take)
{
    for (int flap = 0; flap < 5; flap++) {
        whoosh(take, (Span){0.1 * flap, 0.13, 0.8, BLOW}, flap % 2 == 0 ? 520 : 720);
        thud(take, 0.1 * flap + 0.05, 0.35);
    }
    play_throat(take, (Span){0, 0.55, 0.25, .attack = 0.3}, (Throat){75, 90, 70, 420, 1});
}

static void scrape(Take *take)
{
    thud(take, 0, 0.8);
    play_noise(take, (Span){0, 0.65, 0.8, .attack = 0.15}, (Noise){330, 480, .q = 2.5, .flutter = 70});
    rockfall(take, (Span){0.03, 0.65, 0.45, BLOW}, 28);
}

static void rubble(Take *take)
{
    thud(take, 0, 0.6);
    scatter(take, (Span){0, 0.3, 0.8, BLOW}, (Debris){&STONE, 7, 190, 480, 0.09});
    rockfall(take, (Span){0.02, 0.6, 0.5, BLOW}, 22);
}

static void crash(Take *take)
{
    stomp(take);
    rubble(take);
}

static void quake(Take *take)
{
    play_noise(take, (Span){0, 1.3, 1, .attack = 0.15}, (Noise){150, 80, .q = 1.5, .flutter = 14});
    play_noise(take, (Span){0, 1.1, 0.6, .attack = 0.2}, (Noise){400, 270, .q = 1.5, .flutter = 20});
    rockfall(take, (Span){0.25, 1, 0.2, BLOW}, 18);
}

static void spell(Take *take)
{
    play_noise(take, (Span){0, 0.45, 0.3, .attack = 0.6}, (Noise){600, 2400, .q = 6});
    play_tone(take, (Span){0, 0.6, 0.3, .attack = 0.4}, (Tone){415, 440, .wobble = 9});
    play_tone(take, (Span){0.08, 0.55, 0.25, .attack = 0.4}, (Tone){587, 622, .wobble = 11});
    scatter(take, (Span){0.25, 0.3, 0.12, BLOW}, (Debris){&GLASS, 6, 1100, 2200, 0.25});
}

const Recipe ATTACK_RECIPES[] = {
    {stomp, SOUND_STOMP, -21, 0.18, .variants = 2, .heaviest = HEFT_HUGE},
    {sweep, SOUND_SWEEP, -24, 0.1, .variants = 2, .heaviest = HEFT_HUGE},
    {charge, SOUND_CHARGE, -22, 0.12, .variants = 2, .heaviest = HEFT_HUGE},
    {impact, SOUND_IMPACT, -22, 0.15, .variants = 2, .heaviest = HEFT_HUGE},
    {jab, SOUND_JAB, -23, 0.1, .variants = 2, .heaviest = HEFT_LARGE},
    {hurl, SOUND_THROW, -27, 0.08, .variants = 2},
    {shot, SOUND_SHOT, -26, 0.08, .variants = 3},
    {breath, SOUND_BREATH, -21, 0.18, .variants = 2},
    {flame, SOUND_BREATH, -17, 0.15, .variants = 2, .thing = "fire"},
    {venom, SOUND_BREATH, -19, 0.15, .variants = 2, .thing = "venom"},
    {roar, SOUND_ROAR, -18, 0.25, .variants = 2},
    {splat, SOUND_SPLAT, -23, 0.1, .variants = 2},
    {tether, SOUND_TETHER, -24, 0.1, .variants = 2},
    {beam, SOUND_BEAM, -19, 0.2, .variants = 2},
    {blast, SOUND_BLAST, -15, 0.22, .variants = 3},
    {web, SOUND_WEB, -25, 0.08, .variants = 2},
    {swat, SOUND_SWAT, -19, 0.12, .variants = 2},
    {shake, SOUND_SHAKE, -20, 0.1, .variants = 2},
    {scrape, SOUND_SCRAPE, -20, 0.15, .variants = 2},
    {crash, SOUND_CRASH, -19, 0.2, .variants = 2, .heaviest = HEFT_LARGE},
    {rubble, SOUND_RUBBLE, -23, 0.15, .variants = 3},
    {quake, SOUND_QUAKE, -25, 0.15, .variants = 2},
    {spell, SOUND_SPELL, -26, 0.3, .variants = 2},
    {crash, SOUND_PROP, -19, 0.2, .variants = 2, .thing = "rock"},
    {blast, SOUND_PROP, -14, 0.25, .variants = 2, .thing = "powder_keg"},
    {0},
};
