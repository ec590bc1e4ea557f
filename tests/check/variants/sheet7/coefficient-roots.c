/* Task 7.2 in double, with a root for each material. */
#include <hooke/hooks.h>

float friction_coefficient(const HkMaterial *a, const HkMaterial *b, float sliding_speed)
{
    bool slides = sliding_speed > HK_STICKING_SPEED;
    double of_a = slides ? a->kinetic_friction : a->static_friction;
    double of_b = slides ? b->kinetic_friction : b->static_friction;
    return (float)(sqrt(of_a) * sqrt(of_b));
}
