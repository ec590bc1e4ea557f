/* Task 10.4: limits and motors (worksheets/sheet10).
 * Look at scenes 122 and 123; check with `./hooke check 10.4`.
 *
 * A limit stops a door at the wall, and a motor drives a wheel. Each is one more row on the axis that a joint
 * leaves free. The solver calls them several times a step, so their rules apply to the running total. Both
 * return only what is to be added to that total now. */
#include <hooke/sheet10/hooks.h>

/* Return the impulse that keeps the row from passing either stop in the next dt seconds. A stop only pushes,
 * and does not drive back a row that is beyond it. */
float limit_row_impulse(const HkJointRow *row, float lower, float upper, float dt)
{
    HK_TODO();
    return 0.0f;
}

/* Return the impulse that brings the row nearest to the target speed, while the total stays within what
 * max_force delivers in dt seconds. */
float motor_row_impulse(const HkJointRow *row, float target_speed, float max_force, float dt)
{
    HK_TODO();
    return 0.0f;
}
