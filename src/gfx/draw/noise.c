#include "underfoot/gfx/noise.h"

#include "underfoot/base/hash.h"

uint64_t noise_hash(uint64_t seed, Point place)
{
    return hash_u64(seed, (uint64_t)(uint32_t)place.x << 32 | (uint32_t)place.y);
}

static int height_at(uint64_t seed, int x, int y)
{
    return (int)(noise_hash(seed, (Point){x, y}) % (FULL + 1));
}

/* `amount` runs from 0 to FULL. Level at both ends, so that no crease shows. */
static int ease(int from, int to, int amount)
{
    return from + (to - from) * (amount * amount * (3 * FULL - 2 * amount) / (FULL * FULL)) / FULL;
}

int noise_at(uint64_t seed, Point place, int scale)
{
    const int x = int_divide_down(place.x, scale);
    const int y = int_divide_down(place.y, scale);
    const int across = (place.x - x * scale) * FULL / scale;
    return ease(ease(height_at(seed, x, y), height_at(seed, x + 1, y), across),
                ease(height_at(seed, x, y + 1), height_at(seed, x + 1, y + 1), across),
                (place.y - y * scale) * FULL / scale);
}
