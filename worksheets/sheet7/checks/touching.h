/* What the checks of sheet 7 share: two rigid bodies that touch. */
#ifndef SHEET7_TOUCHING_H
#define SHEET7_TOUCHING_H

#include "checker/cases/checks.h"

/* About a metre from the origin, and moving and spinning at about `speed`, so that neither hides the other.
 */
static inline HkBody dice_toucher(Dice *dice, float speed)
{
    HkBody body = dice_rigid_body(dice);
    body.position = dice_place(dice, 1);
    body.velocity = dice_place(dice, speed);
    body.angular_velocity = dice_place(dice, speed);
    return body;
}

/* Its two points lie a little apart, as they do where bodies overlap. */
static inline HkContact dice_contact(Dice *dice)
{
    HkContact contact = {.normal = dice_direction(dice)};
    contact.depth = dice_between(dice, -0.3f, 0.3f);
    contact.point_b = dice_place(dice, 1);
    contact.point_a = moved(contact.point_b, contact.normal, contact.depth);
    return contact;
}

#endif
