/* Task 6.1: inertia (worksheets/sheet6).
 * Look at scenes 15 and 14; check with `./hooke check 6.1`.
 *
 * Inertia is to turning what mass is to moving. About a body's own axes it is three constant
 * numbers; in world axes it changes as the body turns. */
#include <hooke/hooks.h>

/* Return the moments of a solid sphere about its own x, y and z. */
vec3s sphere_inertia(float mass, float radius)
{
    /* BEGIN ANSWER */
    float moment = 2.0f / 5.0f * mass * radius * radius;
    return (vec3s){{moment, moment, moment}};
    /* STUB
    HK_TODO();
    return glms_vec3_zero();
    END ANSWER */
}

/* Return the moments of a solid box about its own x, y and z. Mind that you are given half its size. */
vec3s box_inertia(float mass, vec3s half_size)
{
    /* BEGIN ANSWER */
    /* What counts about an axis is how far the box reaches along the other two. */
    vec3s squared = glms_vec3_mul(half_size, half_size);
    vec3s reach = {{squared.y + squared.z, squared.x + squared.z, squared.x + squared.y}};
    return glms_vec3_scale(reach, mass / 3.0f);
    /* STUB
    HK_TODO();
    return glms_vec3_zero();
    END ANSWER */
}

/* Return the angular momentum about the centre, in world axes, from the spin, inertia and rotation. */
vec3s angular_momentum(const HkBody *body)
{
    /* BEGIN ANSWER */
    vec3s own_spin = glms_mat3_mulv(glms_mat3_transpose(body->rotation), body->angular_velocity);
    vec3s own_momentum = glms_vec3_mul(body->inertia, own_spin);
    return glms_mat3_mulv(body->rotation, own_momentum);
    /* STUB
    HK_TODO();
    return glms_vec3_zero();
    END ANSWER */
}

/* BEGIN ANSWER */
static float inverse_moment(float moment)
{
    return moment > 0.0f ? 1.0f / moment : 0.0f;
}
/* END ANSWER */

/* Return the matrix that takes an angular momentum to its spin, both in world axes, from the inertia and
 * rotation. About an own axis whose moment is 0, it gives no spin. */
mat3s world_inverse_inertia(const HkBody *body)
{
    /* BEGIN ANSWER */
    mat3s own_inverse = glms_mat3_zero();
    own_inverse.col[0].x = inverse_moment(body->inertia.x);
    own_inverse.col[1].y = inverse_moment(body->inertia.y);
    own_inverse.col[2].z = inverse_moment(body->inertia.z);

    /* Read from the right: into the body's own axes, divide by the moments, and back again. */
    mat3s world_to_own = glms_mat3_transpose(body->rotation);
    return glms_mat3_mul(body->rotation, glms_mat3_mul(own_inverse, world_to_own));
    /* STUB
    HK_TODO();
    return glms_mat3_zero();
    END ANSWER */
}
