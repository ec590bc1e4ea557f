/* Divides each position by dt separately, and tests each stop with an if. */
#include <hooke/sheet10/hooks.h>

float limit_row_impulse(const HkJointRow *row, float lower, float upper, float dt)
{
    float slowest = lower / dt - row->position / dt;
    float fastest = upper / dt - row->position / dt;
    if (slowest > 0.0f) {
        slowest = 0.0f;
    }
    if (fastest < 0.0f) {
        fastest = 0.0f;
    }
    float sf = row->speed - row->impulse / row->mass;
    float total = 0.0f;
    if (sf < slowest) {
        total = row->mass * (slowest - sf);
    } else if (sf > fastest) {
        total = row->mass * (fastest - sf);
    }
    return total - row->impulse;
}

float motor_row_impulse(const HkJointRow *row, float target_speed, float max_force, float dt)
{
    float total = row->impulse + row->mass * (target_speed - row->speed);
    float most = max_force * dt;
    total = glm_clamp(total, -most, most);
    return total - row->impulse;
}
