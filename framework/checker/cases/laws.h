/* Small questions from which checks build their laws and their alignments. */
#ifndef CHECKER_CASES_LAWS_H
#define CHECKER_CASES_LAWS_H

#include <hooke/hooks.h>

/* Whether two values differ by less than a thousandth of `scale`, the size of the largest numbers that
 * went into them. That is far more than rounding, so a law that fails is really broken. NaN is not near. */
bool is_near(float value, float other, float scale);
bool vector_is_near(vec3s vector, vec3s other, float scale);
bool has_length_one(vec3s vector);

/* Whether two bodies' changes, from `before` to `after`, are equal and opposite once each is weighed by
 * its body's mass. That is true of any pair with a fixed body. */
bool changes_balance(float inverse_mass_a, vec3s a_before, vec3s a_after, float inverse_mass_b,
                     vec3s b_before, vec3s b_after);
/* Whether the change from `before` to `after` lies along `direction`, which may have any length but 0. */
bool change_is_along(vec3s before, vec3s after, vec3s direction);

/* Whether moving point_b by depth times normal brings it to point_a. */
bool points_meet(const HkContact *contact, float scale);

/* For a direction of either sign: gives `got` the one that is nearer to `expected`. */
void align_direction(vec3s expected, vec3s *got);

float quat_length(HkQuat q);
/* q and -q are the same rotation: gives `got` the sign that is nearer to `expected`. */
void align_quat(HkQuat expected, HkQuat *got);
/* The framework sets a contact's restitution, and reads nothing of a contact that is not `reported`. */
void align_contact(bool reported, const HkContact *expected, HkContact *got);
/* The same for a rope's contact, whose normal and depth may both have the other sign. */
void align_rope_contact(bool reported, const HkContact *expected, HkContact *got);

#endif
