/* Clamps the place at which the row would end up, and the speed that the motor can reach. */
#include <hooke/sheet10/hooks.h>

float limit_row_impulse(const HkJointRow *row, float lower, float upper, float dt)
{
    float end = row->position + dt * (row->speed - row->impulse / row->mass);
    if (end < lower && end < row->position)
        end = fminf(lower, row->position);
    else if (end > upper && end > row->position)
        end = fmaxf(upper, row->position);
    return row->mass * ((end - row->position) / dt - row->speed);
}

float motor_row_impulse(const HkJointRow *row, float target_speed, float max_force, float dt)
{
    float coasting = row->speed - row->impulse / row->mass;
    float reach = max_force / row->mass * dt;
    return row->mass * (fminf(fmaxf(target_speed, coasting - reach), coasting + reach) - row->speed);
}
