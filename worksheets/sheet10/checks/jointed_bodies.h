/* The bodies that the checks of sheet 10 join together. */
#ifndef SHEET10_JOINTED_BODIES_H
#define SHEET10_JOINTED_BODIES_H

#include "checker/cases/checks.h"

/* Turns the body by 120 degrees about (1, 1, 1). Its own x then lies along the world's y, its y along z, and
 * its z along x. */
static inline HkBody with_axes_cycled(HkBody body)
{
    body.orientation = (HkQuat){0.5f, 0.5f, 0.5f, 0.5f};
    body.rotation = rotation_of(body.orientation);
    return body;
}

/* Makes the body `heavier` times as heavy, and `larger` times as large. */
static inline HkBody rescaled(HkBody body, float heavier, float larger)
{
    const float factor = heavier * larger * larger;
    body.inverse_mass /= heavier;
    body.inertia = glms_vec3_scale(body.inertia, factor);
    body.inverse_inertia = glms_mat3_scale(body.inverse_inertia, 1 / factor);
    return body;
}

/* Two bodies of about `size` metres, with a point of each. Mostly their masses are alike enough for both to
 * matter. */
static inline JointMassMatrixCall dice_jointed_pair(Dice *dice, float size)
{
    JointMassMatrixCall pair = {0};
    pair.a = rescaled(dice_rigid_body(dice), 1, size);
    pair.b = dice_rigid_body(dice);
    float heavier = 1;
    if (!dice->tame && dice_chance(dice, 0.7f))
        heavier = dice_size(dice, 0.2f, 5) * pair.b.inverse_mass / pair.a.inverse_mass;
    pair.b = rescaled(pair.b, heavier, size);
    pair.offset_a = dice_vector(dice, 0.1f * size, 1.5f * size);
    pair.offset_b = dice_vector(dice, 0.1f * size, 1.5f * size);
    return pair;
}

/* m */
static inline float dice_body_size(Dice *dice)
{
    return dice->tame ? 1 : dice_size(dice, 0.02f, 20);
}

static inline void fix_a_or_b_or_both(Dice *dice, HkBody *a, HkBody *b)
{
    const int choice = dice_below(dice, 5);
    if (choice < 3)
        make_fixed(a);
    if (choice > 1)
        make_fixed(b);
}

#endif
