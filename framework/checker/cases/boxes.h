/* Boxes for cases, and questions about them for laws. */
#ifndef CHECKER_CASES_BOXES_H
#define CHECKER_CASES_BOXES_H

#include "checker/cases/dice.h"

/* Not turned. */
HkBox box_at(vec3s centre, vec3s half_size);
/* The turn about z that takes x to (0.6, 0.8, 0): oblique, and still easy to follow by hand. */
mat3s turn_by_hand(void);
/* Turned anyhow, with unequal half sides of about `size`, a few times `size` from the origin. */
HkBox dice_box(Dice *dice, float size);

/* A place given in half sides along the box's own axes: (1, 1, 1) is a corner, (0, 2, 0) is outside. */
vec3s place_by_box(const HkBox *box, vec3s half_sides);
/* The other way round, without the signs. */
vec3s half_sides_from_centre(const HkBox *box, vec3s point);
bool lies_on_box(const HkBox *box, vec3s point);

#endif
