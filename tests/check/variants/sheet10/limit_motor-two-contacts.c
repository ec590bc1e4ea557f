/* Treats each stop as a contact of task 6.4, and the motor as a force. */
#include <hooke/sheet10/hooks.h>

float limit_row_impulse(const HkJointRow *row, float lower, float upper, float dt)
{
    float room_below = row->position > lower ? row->position - lower : 0;
    float room_above = row->position < upper ? upper - row->position : 0;
    float from_lower = fmaxf(row->impulse + row->mass * (-room_below / dt - row->speed), 0);
    float from_upper = fminf(row->impulse + row->mass * (room_above / dt - row->speed), 0);
    return from_lower + from_upper - row->impulse;
}

float motor_row_impulse(const HkJointRow *row, float target_speed, float max_force, float dt)
{
    float force = (row->impulse - row->mass * (row->speed - target_speed)) / dt;
    if (fabsf(force) > max_force)
        force = copysignf(max_force, force);
    return force * dt - row->impulse;
}
