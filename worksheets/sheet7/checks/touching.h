/* Helpers that the checks of sheet 7 share, for two rigid bodies that touch. */
#ifndef SHEET7_TOUCHING_H
#define SHEET7_TOUCHING_H

#include "checker/cases/checks.h"

/* A body about a metre from the origin. Its velocity and its spin are both about `speed`, so that neither
 * hides an error in the other. */
static inline HkBody dice_toucher(Dice *dice, float speed)
{
    HkBody body = dice_rigid_body(dice);
    body.position = dice_place(dice, 1);
    body.velocity = dice_place(dice, speed);
    body.angular_velocity = dice_place(dice, speed);
    return body;
}

/* A contact whose two points lie a little apart, as they do when bodies overlap. */
static inline HkContact dice_contact(Dice *dice)
{
    HkContact contact = {.normal = dice_direction(dice)};
    contact.depth = dice_between(dice, -0.3f, 0.3f);
    contact.point_b = dice_place(dice, 1);
    contact.point_a = moved(contact.point_b, contact.normal, contact.depth);
    return contact;
}

#endif
