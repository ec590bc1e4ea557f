/* Building blocks for the `laws` and the `align` function of a check. checks.h explains what those are. */
#ifndef CHECKER_CASES_LAWS_H
#define CHECKER_CASES_LAWS_H

#include <hooke/hooks.h>

/* True if two values differ by at most a thousandth of `scale`, which should be the size of the largest
 * numbers that went into them. That is far more than rounding can explain, so a law that fails is really
 * broken. NaN is not near anything. */
bool is_near(float value, float other, float scale);
bool vector_is_near(vec3s vector, vec3s other, float scale);
bool has_length_one(vec3s vector);

/* True if the changes in two bodies, each multiplied by its body's mass, are equal and opposite. For
 * velocities this is conservation of momentum. It is always true if either body is fixed. */
bool changes_balance(float inverse_mass_a, vec3s a_before, vec3s a_after, float inverse_mass_b,
                     vec3s b_before, vec3s b_after);
/* True if the change from `before` to `after` lies along `direction`, which may have any length except 0. */
bool change_is_along(vec3s before, vec3s after, vec3s direction);

/* True if moving point_b by depth times normal brings it to point_a. */
bool points_meet(const HkContact *contact, float scale);

/* For a direction that may have either sign: flips `got` if that brings it nearer to `expected`. */
void align_direction(vec3s expected, vec3s *got);

float quat_length(HkQuat q);
/* q and -q are the same rotation, so this negates `got` if that brings it nearer to `expected`. */
void align_quat(HkQuat expected, HkQuat *got);
/* Accepts any restitution, because the engine sets that itself. If the contact is not `reported`, the engine
 * never reads it, so anything at all is accepted. */
void align_contact(bool reported, const HkContact *expected, HkContact *got);
/* Does the same for a rope's contact, and also accepts its normal and depth with both signs reversed. */
void align_rope_contact(bool reported, const HkContact *expected, HkContact *got);

#endif
