/* Task 7.3: Coulomb friction (worksheets/sheet7).
 * Look at scenes 19, 20 and 21; check with `./hooke check 7.3`.
 *
 * Friction tries to stop the sliding along two tangents, but can give only so much for the normal
 * impulse that presses the bodies together. The limit is on the length of the two running totals
 * taken as one vector. Update the totals, and change the velocities and spins by as much as they changed. */
#include <hooke/hooks.h>

/* BEGIN ANSWER */
static inline float speed_along(const HkAxis *axis, const HkBody *a, const HkBody *b)
{
    return glms_vec3_dot(glms_vec3_sub(b->velocity, a->velocity), axis->direction) +
           glms_vec3_dot(b->angular_velocity, axis->arm_b) - glms_vec3_dot(a->angular_velocity, axis->arm_a);
}

/* Sets the axis's running total, and gives the bodies the difference from the old one. */
static inline void change_total(HkAxis *axis, float total, HkBody *a, HkBody *b)
{
    float impulse = total - axis->impulse;
    axis->impulse = total;
    a->velocity = glms_vec3_sub(a->velocity, glms_vec3_scale(axis->direction, impulse * a->inverse_mass));
    b->velocity = glms_vec3_add(b->velocity, glms_vec3_scale(axis->direction, impulse * b->inverse_mass));
    a->angular_velocity = glms_vec3_sub(a->angular_velocity, glms_vec3_scale(axis->spin_a, impulse));
    b->angular_velocity = glms_vec3_add(b->angular_velocity, glms_vec3_scale(axis->spin_b, impulse));
}
/* END ANSWER */

void apply_friction(HkFriction *friction, float normal_impulse, HkBody *a, HkBody *b)
{
    /* BEGIN ANSWER */
    /* The totals that would stop the sliding altogether. */
    HkAxis *first = &friction->tangents[0];
    HkAxis *second = &friction->tangents[1];
    float first_total = first->impulse - first->mass * speed_along(first, a, b);
    float second_total = second->impulse - second->mass * speed_along(second, a, b);

    /* Coulomb's limit is a circle: a square would grip more along its diagonals. */
    float limit = friction->coefficient * normal_impulse;
    float length = sqrtf(first_total * first_total + second_total * second_total);
    if (length > limit) {
        first_total *= limit / length;
        second_total *= limit / length;
    }

    change_total(first, first_total, a, b);
    change_total(second, second_total, a, b);
    /* STUB
    HK_TODO();
    END ANSWER */
}
