#include "mastering.h"

#include "underfoot/base/macros.h"
#include "underfoot/base/memory.h"

enum {
    ECHO_LINES = 8,
    LONGEST_ECHO = 2048,
    DIFFUSERS = 3,
};

/* Vorbis overshoots a little, so peaks stay well short of 1. */
static const double CEILING = 0.72;
/* How far past the ceiling a peak may be before it is rounded off; further would be heard as distortion. */
static const double MOST_SQUEEZE = 1.6;

/* A feedback delay network: lines of unrelated lengths, each of which feeds all the others. */
typedef struct Hall {
    double lines[ECHO_LINES][LONGEST_ECHO];
    double diffusers[SIDES][DIFFUSERS][LONGEST_ECHO];
    double dulled[ECHO_LINES];
    double feedback[ECHO_LINES];
    int time;
} Hall;

static const int DELAYS[ECHO_LINES] = {601, 773, 947, 1129, 1361, 1543, 1777, 2011};

/* All-pass filters smear a blow, whose first echoes would otherwise be heard one by one. */
static double diffuse(Hall *hall, int side, double sample)
{
    static const int LENGTHS[SIDES][DIFFUSERS] = {{113, 277, 419}, {131, 251, 443}};
    for (int i = 0; i < DIFFUSERS; i++) {
        double *held = &hall->diffusers[side][i][hall->time % LENGTHS[side][i]];
        const double fed = sample + 0.62 * *held;
        sample = *held - 0.62 * fed;
        *held = fed;
    }
    return sample;
}

/* Takes a sample of each side, and leaves the echo in their place. */
static void hall_step(Hall *hall, double sides[SIDES])
{
    const double inputs[SIDES] = {diffuse(hall, 0, sides[0]), diffuse(hall, 1, sides[1])};
    double sum = 0;
    for (int line = 0; line < ECHO_LINES; line++) {
        /* Air takes the highs first. */
        hall->dulled[line] += 0.6 * (hall->lines[line][hall->time % DELAYS[line]] - hall->dulled[line]);
        sum += hall->dulled[line];
    }
    double echo[SIDES] = {0};
    for (int line = 0; line < ECHO_LINES; line++) {
        const double mixed = hall->dulled[(line + 3) % ECHO_LINES] - 2 * sum / ECHO_LINES;
        hall->lines[line][hall->time % DELAYS[line]] = inputs[line / 4] + mixed * hall->feedback[line];
        echo[line % SIDES] += hall->dulled[line] * (line % 4 < 2 ? 0.4 : -0.4);
    }
    sides[0] = echo[0];
    sides[1] = echo[1];
    hall->time++;
}

void add_echo(Track *track, double amount, double seconds)
{
    Hall *hall = NEW(Hall, 1);
    for (int line = 0; line < ECHO_LINES; line++) {
        hall->feedback[line] = from_decibels(-60.0 * DELAYS[line] / samples_in(seconds));
    }
    for (int i = track_lead_in(track); i < track->length; i++) {
        double sides[SIDES] = {track_at(track, 0, i), track_at(track, 1, i)};
        hall_step(hall, sides);
        for (int side = 0; side < SIDES && i >= 0; side++) {
            track->sides[side][i] += amount * sides[side];
        }
    }
    free(hall);
}

void fold_to_mono(Track *track)
{
    for (int i = 0; i < track->length; i++) {
        track->sides[0][i] = track->sides[1][i] = (track->sides[0][i] + track->sides[1][i]) / 2;
    }
}

static void keep_band(Track *track, double lowest, double highest)
{
    for (int side = 0; side < SIDES; side++) {
        Filter rumble = {0};
        Filter fizz = {0};
        for (int i = track_lead_in(track); i < track->length; i++) {
            const double lifted = filter_step(&rumble, track_at(track, side, i), lowest, M_SQRT1_2).high;
            const double kept = filter_step(&fizz, lifted, highest, M_SQRT1_2).low;
            if (i >= 0) {
                track->sides[side][i] = kept;
            }
        }
    }
}

/* The greatest momentary loudness, with filters close to those of ITU-R BS.1770. */
static double loudest_moment(const Track *track)
{
    const int window = samples_in(0.4);
    double *powers = NEW(double, track->length);
    for (int side = 0; side < SIDES; side++) {
        Filter head = {0};
        Filter bass = {0};
        for (int i = 0; i < track->length; i++) {
            const Filtered split = filter_step(&head, track->sides[side][i], 1682, M_SQRT1_2);
            const double shelved = split.low + 1.259 * split.band + 1.585 * split.high;
            powers[i] += pow(filter_step(&bass, shelved, 38, 0.5).high, 2);
        }
    }
    double sum = 0;
    double most = 0;
    for (int i = 0; i < track->length; i++) {
        sum += powers[i] - (i >= window ? powers[i - window] : 0);
        most = fmax(most, sum);
    }
    free(powers);
    return 10 * log10(most / window) - 0.691;
}

static void amplify(Track *track, double gain)
{
    const double knee = CEILING / 2;
    for (int side = 0; side < SIDES; side++) {
        for (int i = 0; i < track->length; i++) {
            const double sample = track->sides[side][i] * gain;
            const double over = fabs(sample) - knee;
            track->sides[side][i] = over > 0 ? copysign(knee + knee * tanh(over / knee), sample) : sample;
        }
    }
}

static void end_in_silence(Track *track)
{
    const double faint = track_peak(track) * from_decibels(-46);
    while (fmax(fabs(track->sides[0][track->length - 1]), fabs(track->sides[1][track->length - 1])) < faint) {
        track->length--;
    }
    const int fade = int_min(track->length / 4, RATE);
    for (int side = 0; side < SIDES; side++) {
        for (int i = 0; i < fade; i++) {
            track->sides[side][track->length - 1 - i] *= sin(TAU / 4 * i / fade);
        }
    }
}

void master(Track *track, double loudness)
{
    keep_band(track, 42, 7500);
    const double wanted = from_decibels(loudness - loudest_moment(track));
    amplify(track, fmin(wanted, MOST_SQUEEZE * CEILING / track_peak(track)));
    if (!track->loops) {
        end_in_silence(track);
    }
}
