/* Multiplies everything out, and takes the critical damping from the root. */
#include <hooke/sheet10/hooks.h>

HkSoftness softness_from_frequency(float mass, float frequency, float damping_ratio)
{
    HkSoftness result;
    float omega = 2.0f * GLM_PIf * frequency;
    result.stiffness = mass * omega * omega;
    float critical = sqrtf(4.0f * mass * result.stiffness);
    result.damping = damping_ratio * critical;
    return result;
}

float soft_row_impulse(const HkJointRow *row, HkSoftness softness, float dt)
{
    float k = softness.stiffness;
    float c = softness.damping;
    float x = row->position;
    float s = row->speed;
    float M = row->mass;
    float top = -k * x * dt - k * s * dt * dt - c * s * dt - row->impulse;
    float bottom = 1.0f + k * dt * dt / M + c * dt / M;
    return top / bottom;
}
