/* Solves for the new speed first, as implicit Euler does, and then asks which impulse gives it. */
#include <hooke/sheet10/hooks.h>

HkSoftness softness_from_frequency(float mass, float frequency, float damping_ratio)
{
    double pi = 3.14159265358979;
    return (HkSoftness){(float)(4 * pi * pi * frequency * frequency * mass),
                        (float)(4 * pi * frequency * damping_ratio * mass)};
}

float soft_row_impulse(const HkJointRow *row, HkSoftness softness, float dt)
{
    float k = softness.stiffness, c = softness.damping, m = row->mass;
    float momentum = m * row->speed - row->impulse - k * row->position * dt;
    float speed = momentum / (m + c * dt + k * dt * dt);
    return m * (speed - row->speed);
}
