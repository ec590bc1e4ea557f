/* Helpers for checks that involve boxes: making boxes for cases, and locating points on them for laws. */
#ifndef CHECKER_CASES_BOXES_H
#define CHECKER_CASES_BOXES_H

#include "checker/cases/dice.h"

/* A box that is not rotated. */
HkBox box_at(vec3s centre, vec3s half_size);
/* The rotation about z that takes x to (0.6, 0.8, 0). It is oblique, but still easy to follow by hand. */
mat3s turn_by_hand(void);
/* A box with a random rotation and unequal half sides of about `size`, within a few sizes of the origin. */
HkBox dice_box(Dice *dice, float size);

/* Converts a point that is measured in half sides along the box's own axes to world coordinates. For example,
 * (1, 1, 1) is a corner, and (0, 2, 0) is outside the box. */
vec3s place_by_box(const HkBox *box, vec3s half_sides);
/* The reverse of place_by_box(), except that it drops the signs. */
vec3s half_sides_from_centre(const HkBox *box, vec3s point);
/* True if the point is on the box's surface. */
bool lies_on_box(const HkBox *box, vec3s point);

#endif
