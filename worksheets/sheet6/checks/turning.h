/* Helpers that the checks of sheet 6 share, for bodies that can turn. */
#ifndef SHEET6_TURNING_H
#define SHEET6_TURNING_H

#include "checker/cases/checks.h"

/* Turns the body by 120 degrees about (1, 1, 1). Its own x then lies along the world's y, its y along z, and
 * its z along x. */
static inline void give_a_third_turn(HkBody *body)
{
    body->orientation = (HkQuat){0.5f, 0.5f, 0.5f, 0.5f};
    body->rotation = rotation_of(body->orientation);
}

/* No torque can turn a fixed body, so an answer that leaves such a body's torque alone is accepted too. */
static inline void align_torque(const HkBody *given, const HkBody *expected, HkBody *got)
{
    if (given->inverse_mass == 0 && glms_vec3_eqv(got->torque, given->torque))
        got->torque = expected->torque;
}

#endif
