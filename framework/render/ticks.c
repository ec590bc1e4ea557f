/* Steps of 1, 2 and 5 are those that a reader can count along in. */
#include "render/ticks.h"

#include <math.h>

double round_step(double least)
{
    const double decade = pow(10, floor(log10(least))), digits = least / decade * (1 - 1e-9);
    return decade * (digits <= 1 ? 1 : digits <= 2 ? 2 : digits <= 5 ? 5 : 10);
}
