/* Starts with all colours in one group, and keeps splitting the group that its mean represents
 * worst. giflib's own quantiser keeps only 5 bits of each channel, which would band a pale sky. */
#include "render/export/quantise.h"

#include "base/memory.h"

#include <math.h>

enum {
    CHANNELS = 3,
    KEPT_BITS = 7, /* of each channel, in telling shades apart */
};

/* The pixels of one colour, or very nearly. */
typedef struct Shade {
    int key;
    double pixels;
    uint8_t channels[CHANNELS];
} Shade;

typedef LIST(Shade) ShadeList;

typedef struct Group {
    Shade *first, *end;
    double mean[CHANNELS];
    int widest;   /* the channel in which it varies most */
    double error; /* the sum of squares there */
} Group;

static int key_of(Colour colour)
{
    const int dropped = 8 - KEPT_BITS;
    return (colour.red >> dropped) << 2 * KEPT_BITS | (colour.green >> dropped) << KEPT_BITS |
           colour.blue >> dropped;
}

static Group group_of(Shade *first, Shade *end)
{
    Group group = {.first = first, .end = end};
    for (int channel = 0; channel < CHANNELS && first < end; channel++) {
        double pixels = 0, sum = 0, squares = 0;
        for (const Shade *shade = first; shade < end; shade++) {
            pixels += shade->pixels;
            sum += shade->pixels * shade->channels[channel];
            squares += shade->pixels * shade->channels[channel] * shade->channels[channel];
        }
        group.mean[channel] = sum / pixels;
        const double error = squares - sum * group.mean[channel];
        if (end - first > 1 && error > group.error) {
            group.error = error;
            group.widest = channel;
        }
    }
    return group;
}

/* Keeps the shades below the mean, and returns the rest. */
static Group split(Group *group)
{
    Shade *middle = group->first, *end = group->end;
    for (Shade *shade = group->first; shade < end; shade++) {
        if (shade->channels[group->widest] < group->mean[group->widest]) {
            const Shade lower = *shade;
            *shade = *middle;
            *middle++ = lower;
        }
    }
    *group = group_of(group->first, middle);
    return group_of(middle, end);
}

/* Leaves in `by_key` each shade's place in the list, counted from 1. */
static ShadeList count_shades(const Image *image, size_t count, uint32_t *by_key)
{
    ShadeList shades = {0};
    LIST_RESERVE(&shades, 1);
    for (size_t i = 0; i < count; i++) {
        const Colour colour = image->pixels[i];
        const int key = key_of(colour);
        if (colour.alpha == 0)
            continue;
        if (by_key[key] == 0) {
            LIST_ADD(&shades, (Shade){key, 0, {colour.red, colour.green, colour.blue}});
            by_key[key] = (uint32_t)shades.count;
        }
        shades.items[by_key[key] - 1].pixels++;
    }
    return shades;
}

Quantised quantise(const Image *image, int colours)
{
    const size_t count = (size_t)image->width * (size_t)image->height;
    uint32_t *by_key = NEW_ARRAY(uint32_t, 1U << CHANNELS * KEPT_BITS);
    ShadeList shades = count_shades(image, count, by_key);

    Group groups[255] = {group_of(shades.items, shades.items + shades.count)};
    for (int made = 1; made < colours; made++) {
        Group *worst = groups;
        for (Group *group = groups; group < groups + made; group++)
            worst = group->error > worst->error ? group : worst;
        if (worst->error > 0)
            groups[made] = split(worst);
    }

    Quantised quantised = {.entries = NEW_ARRAY(uint8_t, count)};
    for (int i = 0; i < colours; i++) {
        const double *mean = groups[i].mean;
        quantised.table[i + 1] =
            (Colour){(uint8_t)lround(mean[0]), (uint8_t)lround(mean[1]), (uint8_t)lround(mean[2]), 255};
        for (const Shade *shade = groups[i].first; shade != groups[i].end; shade++)
            by_key[shade->key] = (uint32_t)i + 1;
    }
    for (size_t i = 0; i < count; i++)
        quantised.entries[i] = image->pixels[i].alpha == 0 ? 0 : (uint8_t)by_key[key_of(image->pixels[i])];
    LIST_FREE(&shades);
    free(by_key);
    return quantised;
}
