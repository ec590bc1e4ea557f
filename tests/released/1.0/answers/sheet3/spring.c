/* Task 3.1: springs (worksheets/sheet3).
 * Look at scenes 7 and 9; check with `./hooke check 3.1`.
 *
 * A damped spring joins the centres of a and b. Work out its force, and add what that does to
 * each body's acceleration: other springs have been there before you. Where the centres are
 * closer than HK_TINY_DISTANCE, add nothing. */
#include <hooke/hooks.h>

void spring_update_acceleration(const HkSpring *spring, HkBody *a, HkBody *b)
{
    /* BEGIN ANSWER */
    vec3s a_to_b = glms_vec3_sub(b->position, a->position);
    float length = glms_vec3_norm(a_to_b);
    if (length < HK_TINY_DISTANCE)
        return;

    vec3s direction = glms_vec3_scale(a_to_b, 1.0f / length);
    float extension = length - spring->rest_length;
    float stretching_speed = glms_vec3_dot(glms_vec3_sub(b->velocity, a->velocity), direction);
    float tension = spring->stiffness * extension + spring->damping * stretching_speed;

    /* Equal and opposite forces, but the lighter body accelerates more. */
    vec3s force_on_a = glms_vec3_scale(direction, tension);
    a->acceleration = glms_vec3_add(a->acceleration, glms_vec3_scale(force_on_a, a->inverse_mass));
    b->acceleration = glms_vec3_sub(b->acceleration, glms_vec3_scale(force_on_a, b->inverse_mass));
    /* STUB
    HK_TODO();
    END ANSWER */
}
