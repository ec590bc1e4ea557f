/* Capsules for the cases and laws of tasks 11.2 and 11.3. */
#ifndef SHEET11_CHECKS_CAPSULES_H
#define SHEET11_CHECKS_CAPSULES_H

#include "checker/cases/checks.h"

/* The capsule of most examples. Its axis runs along x from -4 to 4, and its radius is 2. */
static inline HkCapsule capsule_along_x(void)
{
    return (HkCapsule){{xyz(0, 0, 0), xyz(1, 0, 0), 4}, 2};
}

/* A capsule whose half length is about `size`, within a few sizes of the origin. */
static inline HkCapsule dice_capsule(Dice *dice, float size)
{
    HkCapsule capsule = {.axis.centre = dice_place(dice, size)};
    capsule.axis.direction = dice_direction(dice);
    capsule.axis.half_length = dice_size(dice, size / 3, size * 3);
    capsule.radius = dice_size(dice, size / 5, size);
    return capsule;
}

/* A direction at right angles to the capsule's axis. */
static inline vec3s dice_sideways(Dice *dice, const HkCapsule *capsule)
{
    vec3s sideways;
    do
        sideways = glms_vec3_cross(capsule->axis.direction, dice_direction(dice));
    while (glms_vec3_norm(sideways) < 0.3f);
    return glms_vec3_normalize(sideways);
}

/* True if the point is where `outward` (length 1) leads from some place on the axis to the surface. */
static inline bool is_one_radius_out(const HkCapsule *capsule, vec3s point, vec3s outward)
{
    const HkEdge *axis = &capsule->axis;
    const vec3s inner = glms_vec3_sub(moved(point, outward, -capsule->radius), axis->centre);
    const float size = axis->half_length + capsule->radius;
    return is_near(glms_vec3_norm(glms_vec3_cross(inner, axis->direction)), 0, size) &&
           is_near(fmaxf(glms_vec3_norm(inner), axis->half_length), axis->half_length, size);
}

#endif
