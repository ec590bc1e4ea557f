/* What the checks of sheet 6 share: bodies that can turn, written by hand. */
#ifndef SHEET6_TURNING_H
#define SHEET6_TURNING_H

#include "checker/cases/checks.h"

/* A third of a turn about (1, 1, 1): its own x lies along the world's y, its y along z, and its z along x. */
static inline void give_a_third_turn(HkBody *body)
{
    body->orientation = (HkQuat){0.5f, 0.5f, 0.5f, 0.5f};
    body->rotation = rotation_of(body->orientation);
}

/* No torque can turn a fixed body, so an answer may as well leave that body's torque alone. */
static inline void align_torque(const HkBody *given, const HkBody *expected, HkBody *got)
{
    if (given->inverse_mass == 0 && glms_vec3_eqv(got->torque, given->torque))
        got->torque = expected->torque;
}

#endif
