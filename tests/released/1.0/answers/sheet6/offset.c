/* Task 6.2: pushing off centre (worksheets/sheet6).
 * Look at scene 14; check with `./hooke check 6.2`.
 *
 * A push beside the centre moves a body and turns it too. `offset` leads from the centre to where
 * the push acts, in world axes. */
#include <hooke/hooks.h>

/* Add what the force does to the body's acceleration and torque. */
void apply_force_at(HkBody *body, vec3s force, vec3s offset)
{
    /* BEGIN ANSWER */
    /* The centre accelerates just as if the force acted on it. */
    body->acceleration = glms_vec3_add(body->acceleration, glms_vec3_scale(force, body->inverse_mass));
    body->torque = glms_vec3_add(body->torque, glms_vec3_cross(offset, force));
    /* STUB
    HK_TODO();
    END ANSWER */
}

/* Add what the impulse does to the body's velocity and spin. body->inverse_inertia is ready to use. */
void apply_impulse_at(HkBody *body, vec3s impulse, vec3s offset)
{
    /* BEGIN ANSWER */
    vec3s angular_impulse = glms_vec3_cross(offset, impulse);
    vec3s added_spin = glms_mat3_mulv(body->inverse_inertia, angular_impulse);
    body->velocity = glms_vec3_add(body->velocity, glms_vec3_scale(impulse, body->inverse_mass));
    body->angular_velocity = glms_vec3_add(body->angular_velocity, added_spin);
    /* STUB
    HK_TODO();
    END ANSWER */
}
