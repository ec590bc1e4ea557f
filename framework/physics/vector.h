/* Small vector helpers that are used all over the engine. */
#ifndef PHYSICS_VECTOR_H
#define PHYSICS_VECTOR_H

#include <hooke/hooks.h>

/* For the few small functions in the innermost loops, where a call would cost as much as the work. */
#define ALWAYS_INLINE __attribute__((always_inline)) static inline

static inline bool is_zero(vec3s v)
{
    return v.x == 0.0f && v.y == 0.0f && v.z == 0.0f;
}

static inline vec3s add_scaled(vec3s start, vec3s direction, float amount)
{
    return glms_vec3_add(start, glms_vec3_scale(direction, amount));
}

/* How far `to` lies beyond `from` along a direction. For two velocities, this is their relative speed along
 * that direction. */
static inline float distance_along(vec3s from, vec3s to, vec3s direction)
{
    return glms_vec3_dot(glms_vec3_sub(to, from), direction);
}

/* The index (0 to 2) of the component with the largest absolute value. */
static inline int largest_axis(vec3s v)
{
    int largest = 0;
    for (int i = 1; i < 3; i++) {
        if (fabsf(v.raw[i]) > fabsf(v.raw[largest]))
            largest = i;
    }
    return largest;
}

/* Normalises any vector except zero, even one whose squared length is too large or small for a float. */
static inline vec3s unit_vector(vec3s v)
{
    vec3s rescaled = glms_vec3_divs(v, glms_vec3_norm_inf(v));
    return glms_vec3_divs(rescaled, glms_vec3_norm(rescaled));
}

/* Some unit vector at right angles to the unit vector `direction`. */
static inline vec3s perpendicular(vec3s direction)
{
    vec3s across = glms_vec3_cross(direction, fabsf(direction.x) < 0.6f ? GLMS_XUP : GLMS_YUP);
    return glms_vec3_scale(across, 1.0f / glms_vec3_norm(across));
}

/* Converts a vector from world axes to the axes that are the columns of `rotation`. */
static inline vec3s into_axes(const mat3s *rotation, vec3s v)
{
    return (vec3s){{glms_vec3_dot(rotation->col[0], v), glms_vec3_dot(rotation->col[1], v),
                    glms_vec3_dot(rotation->col[2], v)}};
}

static inline vec3s world_to_local(const HkBody *body, vec3s point)
{
    return into_axes(&body->rotation, glms_vec3_sub(point, body->position));
}

static inline vec3s local_to_world(const HkBody *body, vec3s point)
{
    return glms_vec3_add(body->position, glms_mat3_mulv(body->rotation, point));
}

#endif
