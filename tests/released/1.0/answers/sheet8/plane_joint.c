/* Task 8.1: holding a body in a plane (worksheets/sheet8).
 * Look at scene 22; check with `./hooke check 8.1`.
 *
 * Put the body's centre into the plane z = 0, and take away whatever velocity and spin would carry
 * any part of it across that plane. Leave the rest of its motion, and its orientation, as they are. */
#include <hooke/hooks.h>

void hold_in_plane(HkBody *body)
{
    /* BEGIN ANSWER */
    body->position.z = 0.0f;
    body->velocity.z = 0.0f;

    /* A turn within the plane is a turn about the plane's normal. */
    body->angular_velocity.x = 0.0f;
    body->angular_velocity.y = 0.0f;
    /* STUB
    HK_TODO();
    END ANSWER */
}
