/* What the checks of sheet 9 share: choosing how long a list is, and which of its bodies are joined. */
#ifndef SHEET9_CHECKS_PLACES_H
#define SHEET9_CHECKS_PLACES_H

#include "checker/cases/checks.h"

/* A whole number from `low` to `high`. */
static inline int dice_count(Dice *dice, int low, int high)
{
    return low + dice_below(dice, high - low + 1);
}

/* Chooses two different places in a list of `count` bodies, in either order. */
static inline void dice_two_places(Dice *dice, int count, int *a, int *b)
{
    *a = dice_below(dice, count);
    *b = *a + dice_count(dice, 1, count - 1);
    if (*b >= count)
        *b -= count;
}

#endif
