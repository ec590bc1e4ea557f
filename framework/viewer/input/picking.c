/* Casting a ray against the bodies of a frame.
 *
 * We cannot use the engine's ray cast for this, because the engine's world lives in another process, and
 * after a rewind it is at a different time from the frame on the screen. The distance functions return NaN
 * for a miss, which makes every comparison with it false. */
#include "viewer/input/picking.h"

static float distance_to_sphere(const FrameBody *sphere, Ray ray)
{
    const vec3s to_centre = glms_vec3_sub(sphere->position, ray.origin);
    const float along = glms_vec3_dot(to_centre, ray.direction);
    const float miss_distance = glms_vec3_norm(glms_vec3_cross(to_centre, ray.direction));
    return miss_distance <= sphere->size.x
               ? along - sqrtf(sphere->size.x * sphere->size.x - miss_distance * miss_distance)
               : NAN;
}

/* This is the slab method: the ray is inside the box while it is between all three pairs of opposite
 * faces. */
static float distance_to_box(const FrameBody *box, Ray ray)
{
    const mat3s to_local = glms_mat3_inv(box->rotation);
    const vec3s origin = glms_mat3_mulv(to_local, glms_vec3_sub(ray.origin, box->position));
    const vec3s direction = glms_mat3_mulv(to_local, ray.direction);
    float enters = -INFINITY;
    float leaves = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        const float low = (-box->size.raw[axis] - origin.raw[axis]) / direction.raw[axis];
        const float high = (box->size.raw[axis] - origin.raw[axis]) / direction.raw[axis];
        enters = fmaxf(enters, fminf(low, high));
        leaves = fminf(leaves, fmaxf(low, high));
    }
    return enters <= leaves ? enters : NAN;
}

Pick pick_body(const Frame *frame, Ray ray)
{
    Pick pick = {0};
    float nearest = INFINITY;
    FOR_EACH (const FrameBody, body, &frame->bodies) {
        if (body->shape == FRAME_PLANE)
            continue;
        const float distance =
            body->shape == FRAME_SPHERE ? distance_to_sphere(body, ray) : distance_to_box(body, ray);
        if (distance > 0 && distance < nearest) {
            nearest = distance;
            pick = (Pick){body, glms_vec3_add(ray.origin, glms_vec3_scale(ray.direction, distance))};
        }
    }
    return pick;
}
