/* Bodies: their steps, voices, wounds and deaths. */
#include "foley.h"
#include "recipe.h"

static void step(Take *take)
{
    play_noise(take, (Span){0, 0.06, 1, BLOW}, (Noise){520, 300, .q = 1.5});
    play_noise(take, (Span){0.03, 0.07, 0.14, .attack = 0.2}, (Noise){1700, 1200, .flutter = 200});
}

static void wade(Take *take)
{
    play_noise(take, (Span){0, 0.3, 0.5, .attack = 0.2}, (Noise){700, 1600, .flutter = 50});
    bubbles(take, (Span){0.03, 0.25, 0.6, BLOW}, 7, 650);
}

static void tread(Take *take)
{
    thud(take, 0, 0.8);
    play_noise(take, (Span){0.04, 0.16, 0.2, .attack = 0.2}, (Noise){1100, 700, .flutter = 150});
    ground(take, 0.01, 0.6);
}

static void swing(Take *take)
{
    whoosh(take, (Span){0, 0.15, 1, BLOW}, 1500);
}

static void hit(Take *take)
{
    thud(take, 0, 1);
    play_noise(take, (Span){0, 0.09, 0.8, BLOW}, (Noise){2300, 900, .q = 1.5, .flutter = 180});
    if (take->heft >= HEFT_LARGE) {
        play_throat(take, (Span){0.05, 0.17, 0.28, .attack = 0.2}, (Throat){130, 150, 100, 560, 0.6});
    }
    if (take->heft == HEFT_HUGE) {
        play_tone(take, (Span){0, 0.35, 0.5, BLOW}, (Tone){140, 75, .drive = 4});
    }
}

static void glance(Take *take)
{
    knock(take, (Span){0, 0.3, 0.6, BLOW}, &IRON, 780);
    play_noise(take, (Span){0, 0.12, 0.3, BLOW}, (Noise){2000, 3200, .q = 3});
    thud(take, 0, 0.35);
}

static void hurt(Take *take)
{
    thud(take, 0, 1);
    crackle(take, (Span){0, 0.05, 1, BLOW}, 5);
    play_throat(take, (Span){0.03, 0.2, 0.55, .attack = 0.15}, (Throat){230, 260, 160, 680, 0.25});
    play_tone(take, (Span){0, 0.35, 0.4, BLOW}, (Tone){120, 60, .drive = 3});
}

static void kill(Take *take)
{
    play_throat(take, (Span){0, 0.3, 0.45, .attack = 0.1}, (Throat){240, 210, 95, 700, 0.6});
    thud(take, 0.17, 0.9);
    thud(take, 0.28, 0.4);
    ground(take, 0.17, 1);
}

static void wake(Take *take)
{
    play_noise(take, (Span){0, 0.16, 0.3, .attack = 0.6}, (Noise){700, 1300, .q = 2});
    play_throat(take, (Span){0.1, 0.42, 1, .attack = 0.25}, (Throat){115, 170, 125, 620, 0.75});
}

/* It rises, so that it is never taken for a blow. */
static void warning(Take *take)
{
    play_throat(take, (Span){0, 0.32, 0.6, .attack = 0.7}, (Throat){120, 135, 205, 560, 0.5});
    play_noise(take, (Span){0, 0.34, 0.5, .attack = 0.8}, (Noise){500, 1700, .q = 4});
}

static void part_break(Take *take)
{
    knock(take, (Span){0, 0.09, 0.7, BLOW}, &WOOD, 620);
    scatter(take, (Span){0.03, 0.14, 1, BLOW}, (Debris){&WOOD, 14, 350, 1300, 0.04});
    thud(take, 0.05, 1);
    play_throat(take, (Span){0.14, 0.7, 0.5, .attack = 0.15}, (Throat){150, 215, 105, 640, 0.6});
    ground(take, 0.05, 0.6);
}

static void beast_wake(Take *take)
{
    thud(take, 0, 1);
    play_tone(take, (Span){0, 1.2, 0.7, BLOW}, (Tone){95, 44, .drive = 5});
    play_noise(take, (Span){0, 0.5, 0.3, .attack = 0.8}, (Noise){300, 900, .q = 2});
    play_throat(take, (Span){0.35, 1.7, 0.8, .attack = 0.18}, (Throat){62, 104, 58, 520, 0.9});
    play_throat(take, (Span){0.42, 1.4, 0.4, .attack = 0.25}, (Throat){120, 185, 110, 760, 0.55});
    rockfall(take, (Span){0.9, 1.3, 0.15, BLOW}, 20);
}

static void beast_death(Take *take)
{
    thud(take, 0, 1);
    play_throat(take, (Span){0.03, 1.3, 0.7, .attack = 0.1}, (Throat){130, 150, 48, 600, 0.7});
    play_throat(take, (Span){0.03, 1.1, 0.4, .attack = 0.1}, (Throat){70, 78, 40, 400, 0.9});
    for (int fall = 0; fall < 2; fall++) {
        const double at = 0.75 + 0.3 * fall;
        thud(take, at, 1 + 0.5 * fall);
        play_tone(take, (Span){at, 1.1, 0.8, BLOW}, (Tone){100, 40, .drive = 5});
        play_noise(take, (Span){at, 1.4, 1, BLOW}, (Noise){520, 130, .flutter = 22});
    }
    rockfall(take, (Span){1.05, 1.4, 0.4, BLOW}, 36);
    play_noise(take, (Span){1.6, 1.2, 0.1, .attack = 0.3}, (Noise){700, 350, .q = 3});
}

static void climb(Take *take)
{
    for (int grip = 0; grip < 3; grip++) {
        const double at = 0.1 * grip;
        play_noise(take, (Span){at, 0.09, 0.6, .attack = 0.2}, (Noise){900 + 300.0 * grip, .flutter = 220});
        knock(take, (Span){at + 0.02, 0.06, 0.45, BLOW}, &WOOD, 230 + 50.0 * grip);
    }
}

static void tumble(Take *take)
{
    whoosh(take, (Span){0, 0.2, 0.5, BLOW}, 900);
    thud(take, 0.16, 1);
    thud(take, 0.29, 0.45);
    scatter(take, (Span){0.17, 0.2, 0.1, BLOW}, (Debris){&IRON, 4, 900, 1500, 0.1});
}

static void fall(Take *take)
{
    rockfall(take, (Span){0, 0.3, 0.5, BLOW}, 8);
    play_noise(take, (Span){0, 0.9, 0.6, .attack = 0.12}, (Noise){1400, 260, .q = 7});
    thud(take, 0.95, 0.25);
}

static void shove(Take *take)
{
    thud(take, 0, 0.7);
    play_noise(take, (Span){0.02, 0.26, 0.5, .attack = 0.2}, (Noise){520, 760, .q = 2, .flutter = 90});
}

static void grow(Take *take)
{
    play_tone(take, (Span){0, 0.55, 0.5, .attack = 0.6}, (Tone){420, 105, .drive = 3, .wobble = 14});
    creak(take, (Span){0, 0.45, 0.3, BLOW}, 70, 22);
    thud(take, 0.46, 0.9);
}

static void shrink(Take *take)
{
    play_tone(take, (Span){0, 0.42, 0.5, .attack = 0.3}, (Tone){240, 1100, .drive = 1, .wobble = 18});
    bubbles(take, (Span){0.36, 0.04, 0.7, BLOW}, 2, 1200);
}

const Recipe BODY_RECIPES[] = {
    {step, SOUND_STEP, -39, 0.05, .variants = 4},
    {wade, SOUND_WADE, -33, 0.1, .variants = 3},
    {tread, SOUND_TREAD, -29, 0.12, .variants = 3, .heaviest = HEFT_HUGE},
    {swing, SOUND_SWING, -31, 0.04, .variants = 3},
    {hit, SOUND_HIT, -23, 0.08, .variants = 3, .heaviest = HEFT_HUGE},
    {glance, SOUND_GLANCE, -25, 0.12, .variants = 3},
    {hurt, SOUND_HURT, -19, 0.08, .variants = 3},
    {kill, SOUND_KILL, -22, 0.1, .variants = 2, .heaviest = HEFT_HUGE},
    {wake, SOUND_WAKE, -26, 0.15, .variants = 2, .heaviest = HEFT_HUGE},
    {warning, SOUND_WARNING, -27, 0.12, .variants = 2, .heaviest = HEFT_HUGE},
    {part_break, SOUND_PART_BREAK, -20, 0.15, .variants = 2, .heaviest = HEFT_HUGE},
    {beast_wake, SOUND_BEAST_WAKE, -15, 0.3, .variants = 2},
    {beast_death, SOUND_BEAST_DEATH, -14, 0.3, .variants = 2},
    {climb, SOUND_CLIMB, -26, 0.05, .variants = 3},
    {tumble, SOUND_TUMBLE, -23, 0.1, .variants = 2},
    {fall, SOUND_FALL, -24, .echo = 0.35},
    {shove, SOUND_SHOVE, -25, 0.1, .variants = 2},
    {grow, SOUND_GROW, -22, .echo = 0.15},
    {shrink, SOUND_SHRINK, -25, .echo = 0.15},
    {0},
};
