/* Chooses the colours by a variant of the median cut algorithm. It starts with all colours in one group,
 * and keeps splitting the group whose colours vary most. The mean of each group then becomes a table
 * entry.
 *
 * giflib has a quantiser of its own, but it keeps only 5 bits of each channel, which would leave visible
 * bands in the pale sky. */
#include "render/export/colour_table.h"

#include "base/memory.h"

#include <math.h>

enum {
    CHANNELS = 3,
    KEPT_BITS = 7, /* of each channel; colours that agree in these share a bin */
};

/* One bin of the histogram, which counts the pixels that have almost the same colour. */
typedef struct Bin {
    int key;
    double pixels;
    uint8_t channels[CHANNELS];
} Bin;

typedef LIST(Bin) Histogram;

/* A run of bins that will share one table entry. */
typedef struct Group {
    Bin *first, *end;
    double mean[CHANNELS];
    int widest_channel; /* the channel in which the colours vary most */
    double error;       /* the sum of squared differences from the mean, in that channel */
} Group;

static int key_of(Colour colour)
{
    const int dropped = 8 - KEPT_BITS;
    return (colour.red >> dropped) << 2 * KEPT_BITS | (colour.green >> dropped) << KEPT_BITS |
           colour.blue >> dropped;
}

static Group group_of(Bin *first, Bin *end)
{
    Group group = {.first = first, .end = end};
    for (int channel = 0; channel < CHANNELS && first < end; channel++) {
        double pixels = 0, sum = 0, squares = 0;
        for (const Bin *bin = first; bin < end; bin++) {
            pixels += bin->pixels;
            sum += bin->pixels * bin->channels[channel];
            squares += bin->pixels * bin->channels[channel] * bin->channels[channel];
        }
        group.mean[channel] = sum / pixels;
        const double error = squares - sum * group.mean[channel];
        if (end - first > 1 && error > group.error) {
            group.error = error;
            group.widest_channel = channel;
        }
    }
    return group;
}

/* Splits a group along its widest channel. It keeps the bins below the mean, and returns the rest. */
static Group split(Group *group)
{
    Bin *middle = group->first, *end = group->end;
    for (Bin *bin = group->first; bin < end; bin++) {
        if (bin->channels[group->widest_channel] < group->mean[group->widest_channel]) {
            const Bin lower = *bin;
            *bin = *middle;
            *middle++ = lower;
        }
    }
    *group = group_of(group->first, middle);
    return group_of(middle, end);
}

/* Also sets `by_key` to each bin's position in the list, counting from 1. */
static Histogram build_histogram(const Image *image, size_t count, uint32_t *by_key)
{
    Histogram histogram = {0};
    LIST_RESERVE(&histogram, 1);
    for (size_t i = 0; i < count; i++) {
        const Colour colour = image->pixels[i];
        const int key = key_of(colour);
        if (colour.alpha == 0)
            continue;
        if (by_key[key] == 0) {
            LIST_ADD(&histogram, (Bin){key, 0, {colour.red, colour.green, colour.blue}});
            by_key[key] = (uint32_t)histogram.count;
        }
        histogram.items[by_key[key] - 1].pixels++;
    }
    return histogram;
}

IndexedImage indexed_image_of(const Image *image, int colour_count)
{
    const size_t count = (size_t)image->width * (size_t)image->height;
    uint32_t *by_key = NEW_ARRAY(uint32_t, 1U << CHANNELS * KEPT_BITS);
    Histogram histogram = build_histogram(image, count, by_key);

    Group groups[255] = {group_of(histogram.items, histogram.items + histogram.count)};
    for (int group_count = 1; group_count < colour_count; group_count++) {
        Group *worst = groups;
        for (Group *group = groups; group < groups + group_count; group++)
            worst = group->error > worst->error ? group : worst;
        if (worst->error > 0)
            groups[group_count] = split(worst);
    }

    /* From here on, `by_key` gives the table entry for each key. */
    IndexedImage indexed = {.indices = NEW_ARRAY(uint8_t, count)};
    for (int i = 0; i < colour_count; i++) {
        const double *mean = groups[i].mean;
        indexed.table[i + 1] =
            (Colour){(uint8_t)lround(mean[0]), (uint8_t)lround(mean[1]), (uint8_t)lround(mean[2]), 255};
        for (const Bin *bin = groups[i].first; bin != groups[i].end; bin++)
            by_key[bin->key] = (uint32_t)i + 1;
    }
    for (size_t i = 0; i < count; i++)
        indexed.indices[i] = image->pixels[i].alpha == 0 ? 0 : (uint8_t)by_key[key_of(image->pixels[i])];
    LIST_FREE(&histogram);
    free(by_key);
    return indexed;
}
