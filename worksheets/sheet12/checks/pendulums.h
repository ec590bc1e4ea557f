/* What the checks of tasks 12.1 and 12.2 share: spring pendulums, and states for their bobs. */
#ifndef SHEET12_CHECKS_PENDULUMS_H
#define SHEET12_CHECKS_PENDULUMS_H

#include "checker/cases/checks.h"

/* A bob of 2 kg on a spring of 2 m whose pivot is the origin, without drag or gravity. */
static inline HkSpringPendulum spring_of(float stiffness)
{
    return (HkSpringPendulum){.rest_length = 2, .stiffness = stiffness, .mass = 2};
}

static inline HkSpringPendulum with_drag(HkSpringPendulum pendulum, float drag)
{
    pendulum.drag = drag;
    return pendulum;
}

static inline HkSpringPendulum with_gravity(HkSpringPendulum pendulum)
{
    pendulum.gravity = xyz(0, -10, 0);
    return pendulum;
}

/* Draws a pendulum and its bob. Each force has a noticeable effect within `time`, so that none hides another.
 * The spring's stiffness is from a tenth of mass / time^2 up to `stiffest` times that. */
static inline HkBob dice_pendulum(Dice *dice, float time, float stiffest, HkSpringPendulum *pendulum)
{
    const float length = dice_size(dice, 1e-2f, 1e3f), speed = length / time;
    const float mass = dice_size(dice, 1e-3f, 1e5f), unit_stiffness = mass / (time * time);
    *pendulum = (HkSpringPendulum){.mass = mass};
    pendulum->pivot = dice_place(dice, length / 3);
    pendulum->stiffness = dice_size(dice, 0.1f * unit_stiffness, stiffest * unit_stiffness);
    if (dice_chance(dice, 0.9f))
        pendulum->rest_length = dice_size(dice, length / 3, 2 * length);
    if (dice_chance(dice, 0.8f))
        pendulum->drag = dice_size(dice, 0.05f * mass / time, 2 * mass / time);
    if (dice_chance(dice, 0.8f))
        pendulum->gravity = dice_vector(dice, 0.05f * speed / time, speed / time);

    HkBob bob;
    bob.position = moved(pendulum->pivot, dice_direction(dice), length);
    bob.velocity = dice_vector(dice, 0.2f * speed, speed);
    return bob;
}

#endif
