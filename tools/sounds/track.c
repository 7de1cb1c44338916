#include "track.h"

#include "underfoot/base/memory.h"

Track track_new(double seconds, bool loops)
{
    const int length = samples_in(seconds);
    return (Track){{NEW(double, length), NEW(double, length)}, length, loops};
}

void track_free(Track *track)
{
    free(track->sides[0]);
    free(track->sides[1]);
}

Pan pan_to(double place)
{
    const double angle = (place + 1) * TAU / 8;
    return (Pan){{cos(angle), sin(angle)}};
}

void track_add(Track *track, int index, Pan pan, double sample)
{
    for (int side = 0; side < SIDES && (index < track->length || track->loops); side++) {
        track->sides[side][index % track->length] += sample * pan.sides[side];
    }
}

double track_peak(const Track *track)
{
    double peak = 0;
    for (int i = 0; i < track->length; i++) {
        peak = fmax(peak, fmax(fabs(track->sides[0][i]), fabs(track->sides[1][i])));
    }
    return peak;
}

int track_lead_in(const Track *track)
{
    return track->loops ? -track->length : 0;
}

double track_at(const Track *track, int side, int index)
{
    return track->sides[side][index < 0 ? index + track->length : index];
}

Filtered filter_step(Filter *filter, double sample, double pitch, double q)
{
    const double gain = tan(M_PI * fmin(pitch / RATE, 0.45));
    const double high =
        (sample - (gain + 1 / q) * filter->band_state - filter->low_state) / (1 + gain * (gain + 1 / q));
    const double band = gain * high + filter->band_state;
    const double low = gain * band + filter->low_state;
    filter->band_state = band + gain * high;
    filter->low_state = low + gain * band;
    return (Filtered){low, band / q, high};
}
