/* Task 7.2: static and kinetic friction (worksheets/sheet7).
 * Look at scene 19; check with `./hooke check 7.2`.
 *
 * Return the coefficient of friction between two materials: the geometric mean of their static
 * coefficients while they slide more slowly than HK_STICKING_SPEED, and otherwise of their kinetic ones. */
#include <hooke/hooks.h>

float friction_coefficient(const HkMaterial *a, const HkMaterial *b, float sliding_speed)
{
    /* BEGIN ANSWER */
    bool sticking = sliding_speed < HK_STICKING_SPEED;
    if (sticking)
        return sqrtf(a->static_friction * b->static_friction);
    return sqrtf(a->kinetic_friction * b->kinetic_friction);
    /* STUB
    HK_TODO();
    return 0.0f;
    END ANSWER */
}
