/* Uses a softened mass and a bias, as Box2D does. */
#include <hooke/sheet10/hooks.h>

HkSoftness softness_from_frequency(float mass, float frequency, float damping_ratio)
{
    HkSoftness softness;
    softness.stiffness = mass * powf(6.2831853f * frequency, 2);
    softness.damping = 2 * damping_ratio * sqrtf(softness.stiffness * mass);
    return softness;
}

float soft_row_impulse(const HkJointRow *row, HkSoftness softness, float dt)
{
    float resistance = softness.damping + dt * softness.stiffness;
    if (resistance == 0)
        return -row->impulse;
    float gamma = 1 / (dt * resistance);
    float bias = row->position * softness.stiffness / resistance;
    return -(row->speed + bias + gamma * row->impulse) / (1 / row->mass + gamma);
}
