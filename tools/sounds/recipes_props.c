/* What a room offers to turn against a giant. The keg and the rock share their recipes with attacks. */
#include "foley.h"
#include "recipe.h"

static void splinter(Take *take)
{
    thud(take, 0, 0.8);
    scatter(take, (Span){0, 0.1, 1, BLOW}, (Debris){&WOOD, 10, 300, 1100, 0.05});
    scatter(take, (Span){0.14, 0.35, 0.5, BLOW}, (Debris){&WOOD, 6, 220, 520, 0.11});
}

static void strain(Take *take)
{
    creak(take, (Span){0, 0.35, 0.6, BLOW}, 28, 75);
    rockfall(take, (Span){0.1, 0.35, 0.2, BLOW}, 5);
}

static void fuse(Take *take)
{
    play_noise(take, (Span){0, 0.7, 0.4, .attack = 0.1}, (Noise){1400, 2000, .q = 2, .flutter = 90});
    crackle(take, (Span){0, 0.65, 1, BLOW}, 18);
}

static void heavy_stone(Take *take)
{
    thud(take, 0, 1.2);
    play_tone(take, (Span){0, 0.7, 0.7, BLOW}, (Tone){105, 48, .drive = 5});
    scatter(take, (Span){0, 0.35, 0.9, BLOW}, (Debris){&STONE, 9, 170, 430, 0.12});
    rockfall(take, (Span){0.05, 0.8, 0.4, BLOW}, 24);
}

static void pillar_tilts(Take *take)
{
    knock(take, (Span){0, 0.08, 0.6, BLOW}, &STONE, 520);
    play_noise(take, (Span){0, 0.32, 0.5, .attack = 0.7}, (Noise){260, 480, .q = 3, .flutter = 60});
}

static void boulder_rolls(Take *take)
{
    play_noise(take, (Span){0, 0.7, 0.7, .attack = 0.3}, (Noise){200, 360, .q = 1.5, .flutter = 26});
    for (int bump = 0; bump < 4; bump++) {
        thud(take, 0.2 * sqrt(bump), 0.4);
    }
}

static void brazier(Take *take)
{
    knock(take, (Span){0, 0.45, 0.6, BLOW}, &IRON, 290);
    knock(take, (Span){0.15, 0.35, 0.35, BLOW}, &IRON, 305);
    play_noise(take, (Span){0.08, 0.8, 0.6, .attack = 0.2}, (Noise){320, 620, .flutter = 30});
    crackle(take, (Span){0.12, 0.9, 1, BLOW}, 28);
}

static void oil_barrel(Take *take)
{
    splinter(take);
    play_noise(take, (Span){0.05, 0.55, 0.35, .attack = 0.15}, (Noise){900, 450, .flutter = 35});
    bubbles(take, (Span){0.12, 0.7, 0.8, BLOW}, 12, 260);
}

static void bell(Take *take)
{
    take->looseness = 0;
    take->pitch = 1;
    knock(take, (Span){0, 3, 1, BLOW}, &BRONZE, 293.66);
}

static void stalactite(Take *take)
{
    thud(take, 0, 1);
    scatter(take, (Span){0, 0.45, 0.7, BLOW}, (Debris){&STONE, 20, 520, 1900, 0.07});
}

static void hanging_cage(Take *take)
{
    scatter(take, (Span){0.1, 0.4, 0.25, BLOW}, (Debris){&IRON, 14, 900, 1500, 0.07});
    thud(take, 0, 1);
    scatter(take, (Span){0, 0.16, 0.8, BLOW}, (Debris){&IRON, 5, 190, 460, 0.7});
}

static void sluice(Take *take)
{
    knock(take, (Span){0, 0.16, 1, BLOW}, &WOOD, 190);
    play_noise(take, (Span){0.03, 1.3, 0.5, .attack = 0.12}, (Noise){1500, 800, .q = 0.6, .flutter = 40});
    play_noise(take, (Span){0.03, 1, 0.5, .attack = 0.12}, (Noise){300, 220, .flutter = 16});
    bubbles(take, (Span){0.1, 1.2, 0.45, BLOW}, 45, 600);
}

static void ballista(Take *take)
{
    knock(take, (Span){0, 0.04, 0.5, BLOW}, &IRON, 700);
    knock(take, (Span){0.04, 0.16, 1, BLOW}, &WOOD, 210);
    play_tone(take, (Span){0.04, 0.55, 0.6, BLOW}, (Tone){150, 112, .drive = 9, .wobble = 24});
    play_noise(take, (Span){0.05, 0.35, 0.5, .attack = 0.1}, (Noise){2200, 700, .q = 4});
}

static void frost_urn(Take *take)
{
    knock(take, (Span){0, 0.12, 0.9, BLOW}, &STONE, 560);
    scatter(take, (Span){0.01, 0.55, 0.4, BLOW}, (Debris){&GLASS, 22, 800, 2400, 0.18});
    play_noise(take, (Span){0.05, 0.8, 0.12, .attack = 0.3}, (Noise){1200, 2600, .q = 3, .flutter = 130});
}

static void ice_slides(Take *take)
{
    play_noise(take, (Span){0, 0.3, 0.35, .attack = 0.2}, (Noise){700, 1300, .q = 4, .flutter = 60});
    knock(take, (Span){0.24, 0.14, 0.9, BLOW}, &STONE, 430);
    scatter(take, (Span){0.25, 0.2, 0.25, BLOW}, (Debris){&GLASS, 6, 900, 2000, 0.1});
}

static void ice_shatters(Take *take)
{
    thud(take, 0, 0.6);
    scatter(take, (Span){0, 0.35, 0.5, BLOW}, (Debris){&GLASS, 16, 700, 2100, 0.14});
}

static void cat_thaws(Take *take)
{
    ice_shatters(take);
    play_throat(take, (Span){0.15, 0.45, 0.6, .attack = 0.2}, (Throat){170, 310, 140, 700, 0.7});
}

static void puffball(Take *take)
{
    play_tone(take, (Span){0, 0.12, 1, BLOW}, (Tone){420, 150, .drive = 1});
    play_noise(take, (Span){0, 0.65, 0.5, .attack = 0.06}, (Noise){1300, 450, .q = 0.7});
}

static void springcap(Take *take)
{
    thud(take, 0, 0.4);
    play_tone(take, (Span){0.02, 0.4, 0.8, BLOW}, (Tone){190, 620, .drive = 2, .wobble = 22});
}

static void tree_gives(Take *take)
{
    creak(take, (Span){0, 0.4, 0.7, .attack = 0.5}, 20, 60);
    splinter(take);
}

static void hive_splits(Take *take)
{
    thud(take, 0, 0.6);
    play_tone(take, (Span){0.05, 0.55, 0.3, .attack = 0.4}, (Tone){220, 290, .drive = 6, .wobble = 11});
}

static void honey_spills(Take *take)
{
    knock(take, (Span){0, 0.1, 0.7, BLOW}, &STONE, 640);
    bubbles(take, (Span){0.06, 0.35, 0.7, BLOW}, 5, 330);
}

static void log_rolls(Take *take)
{
    for (int bump = 0; bump < 4; bump++) {
        knock(take, (Span){0.09 * bump, 0.12, 0.5 + 0.15 * bump, BLOW}, &WOOD, 300);
    }
}

static void kennel(Take *take)
{
    splinter(take);
    for (int bark = 0; bark < 2; bark++) {
        play_throat(take, (Span){0.3 + 0.2 * bark, 0.13, 0.7, .attack = 0.12},
                    (Throat){300, 430, 230, 760, 0.45});
    }
}

static void ironwork(Take *take)
{
    thud(take, 0, 0.8);
    knock(take, (Span){0, 0.35, 0.7, BLOW}, &IRON, 330);
    scatter(take, (Span){0.04, 0.25, 0.4, BLOW}, (Debris){&IRON, 6, 500, 1100, 0.08});
}

static void ratchet(Take *take)
{
    for (int tooth = 0; tooth < 8; tooth++) {
        knock(take, (Span){0.05 * tooth, 0.06, 0.6, BLOW}, &IRON, 620 + 25 * tooth);
    }
}

const Recipe PROP_RECIPES[] = {
    {splinter, SOUND_PROP, -21, 0.15, .variants = 2},
    {strain, SOUND_CREAK, -28, 0.2, .variants = 2},
    {fuse, SOUND_CREAK, -30, 0.05, .thing = "powder_keg"},
    {pillar_tilts, SOUND_CREAK, -24, 0.15, .thing = "pillar"},
    {boulder_rolls, SOUND_CREAK, -21, 0.15, .thing = "boulder"},
    {heavy_stone, SOUND_PROP, -16, 0.22, .variants = 2, .thing = "pillar"},
    {heavy_stone, SOUND_PROP, -16, 0.2, .thing = "boulder"},
    {brazier, SOUND_PROP, -20, 0.15, .thing = "brazier"},
    {oil_barrel, SOUND_PROP, -21, 0.12, .thing = "oil_barrel"},
    {bell, SOUND_PROP, -18, 0.3, .thing = "bell"},
    {stalactite, SOUND_PROP, -20, 0.2, .variants = 2, .thing = "stalactite"},
    {hanging_cage, SOUND_PROP, -19, 0.2, .thing = "hanging_cage"},
    {sluice, SOUND_PROP, -20, 0.15, .thing = "sluice"},
    {ballista, SOUND_PROP, -19, 0.15, .thing = "ballista"},
    {frost_urn, SOUND_PROP, -23, 0.25, .thing = "frost_urn"},
    {ice_slides, SOUND_PROP, -22, 0.15, .thing = "ice_block"},
    {ice_shatters, SOUND_PROP, -22, 0.15, .thing = "icicle"},
    {ice_shatters, SOUND_PROP, -22, 0.15, .thing = "wight_ice"},
    {cat_thaws, SOUND_PROP, -21, 0.15, .thing = "frozen_cat"},
    {puffball, SOUND_PROP, -23, 0.1, .thing = "puffball"},
    {springcap, SOUND_PROP, -22, 0.1, .thing = "springcap"},
    {tree_gives, SOUND_PROP, -19, 0.15, .thing = "dead_tree"},
    {hive_splits, SOUND_PROP, -22, 0.1, .thing = "hive"},
    {honey_spills, SOUND_PROP, -23, 0.1, .thing = "honey_pot"},
    {log_rolls, SOUND_PROP, -22, 0.1, .thing = "log"},
    {kennel, SOUND_PROP, -20, 0.15, .thing = "kennel"},
    {ironwork, SOUND_PROP, -19, 0.12, .thing = "ore_cart"},
    {ironwork, SOUND_PROP, -21, 0.12, .thing = "casting"},
    {ratchet, SOUND_PROP, -24, 0.1, .thing = "winch"},
    {brazier, SOUND_PROP, -19, 0.15, .thing = "crucible"},
    {0},
};
