/* Random rows for the checks of sheet 10, and how much rounding is allowed in the impulse for one. */
#ifndef SHEET10_ROWS_H
#define SHEET10_ROWS_H

#include "checker/cases/checks.h"

/* A row that moves at up to a few times `speed`, and lies within a few steps' travel of 0. */
static inline HkJointRow dice_row(Dice *dice, float speed, float dt)
{
    HkJointRow row = {0};
    row.mass = dice_size(dice, 1e-3f, 1e5f);
    row.position = speed * dt * dice_between(dice, -3, 3);
    row.speed = speed * dice_between(dice, -3, 3);
    if (dice_chance(dice, 0.7f))
        row.impulse = row.mass * speed * dice_between(dice, -2, 2);
    return row;
}

/* N s, the size of the numbers that go into a row's impulse. */
static inline float impulse_scale(const HkJointRow *row, float dt)
{
    return fabsf(row->impulse) + row->mass * (fabsf(row->speed) + fabsf(row->position) / dt);
}

/* One formula gives exactly 0 where another subtracts two equal numbers, and is left with their rounding. */
static inline void forgive_rounding(float scale, float expected, float *got)
{
    if (fabsf(*got - expected) <= 2e-6f * scale)
        *got = expected;
}

#endif
