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
    /* These speeds just reach each stop. Standing still is always allowed. */
    float lowest_speed = glm_min(lower - row->position, 0.0f) / dt;
    float highest_speed = glm_max(upper - row->position, 0.0f) / dt;

    /* Decide afresh, from the speed that the row would have if the stops had not pushed so far. */
    float free_speed = row->speed - row->impulse / row->mass;
    float allowed_speed = glm_clamp(free_speed, lowest_speed, highest_speed);
    float new_total = row->mass * (allowed_speed - free_speed);
    return new_total - row->impulse;
}

/* Return the impulse that brings the row nearest to the target speed, while the total stays within what
 * max_force delivers in dt seconds. */
float motor_row_impulse(const HkJointRow *row, float target_speed, float max_force, float dt)
{
    float wanted_total = row->impulse + row->mass * (target_speed - row->speed);
    float max_total = max_force * dt;
    return glm_clamp(wanted_total, -max_total, max_total) - row->impulse;
}
