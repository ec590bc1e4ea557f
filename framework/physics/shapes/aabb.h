/* Axis-aligned bounding boxes (AABBs): boxes whose sides follow the world's axes, so that testing two of them
 * for overlap takes only six comparisons. */
#ifndef PHYSICS_SHAPES_AABB_H
#define PHYSICS_SHAPES_AABB_H

#include "physics/vector.h"

typedef struct Aabb {
    vec3s low; /* m */
    vec3s high;
} Aabb;

#define EMPTY_AABB ((Aabb){{{INFINITY, INFINITY, INFINITY}}, {{-INFINITY, -INFINITY, -INFINITY}}})
#define INFINITE_AABB ((Aabb){{{-INFINITY, -INFINITY, -INFINITY}}, {{INFINITY, INFINITY, INFINITY}}})

static inline Aabb aabb_around(vec3s centre, vec3s half_size)
{
    return (Aabb){glms_vec3_sub(centre, half_size), glms_vec3_add(centre, half_size)};
}

static inline Aabb aabb_enlarged(Aabb aabb, float margin)
{
    return (Aabb){glms_vec3_subs(aabb.low, margin), glms_vec3_adds(aabb.high, margin)};
}

static inline Aabb aabb_of_points(const vec3s *points, int count)
{
    Aabb aabb = EMPTY_AABB;
    for (int i = 0; i < count; i++)
        aabb = (Aabb){glms_vec3_minv(aabb.low, points[i]), glms_vec3_maxv(aabb.high, points[i])};
    return aabb;
}

/* Stretches an AABB to cover all the space that it passes through as it moves by `travel`. */
static inline Aabb aabb_swept(Aabb aabb, vec3s travel)
{
    return (Aabb){glms_vec3_add(aabb.low, glms_vec3_minv(travel, glms_vec3_zero())),
                  glms_vec3_add(aabb.high, glms_vec3_maxv(travel, glms_vec3_zero()))};
}

static inline Aabb aabb_union(const Aabb *a, const Aabb *b)
{
    return (Aabb){glms_vec3_minv(a->low, b->low), glms_vec3_maxv(a->high, b->high)};
}

static inline vec3s aabb_centre(const Aabb *aabb)
{
    return glms_vec3_center(aabb->low, aabb->high);
}

/* False for an empty one too. */
static inline bool aabb_is_finite(const Aabb *aabb)
{
    vec3s sides = glms_vec3_sub(aabb->high, aabb->low);
    return isfinite(sides.x + sides.y + sides.z);
}

/* This uses & instead of &&, so that there are no branches for the processor to mispredict. */
static inline bool aabbs_overlap(const Aabb *a, const Aabb *b)
{
    return (a->low.x <= b->high.x) & (b->low.x <= a->high.x) & (a->low.y <= b->high.y) &
           (b->low.y <= a->high.y) & (a->low.z <= b->high.z) & (b->low.z <= a->high.z);
}

/* False if either of them contains a NaN. */
static inline bool aabb_encloses(const Aabb *outer, const Aabb *inner)
{
    return outer->low.x <= inner->low.x && outer->low.y <= inner->low.y && outer->low.z <= inner->low.z &&
           outer->high.x >= inner->high.x && outer->high.y >= inner->high.y && outer->high.z >= inner->high.z;
}

/* The slab test, as in box.c. `slowness` holds the reciprocals of the ray's direction. A ray that runs
 * along a face gives NaN there, and the comparisons are written so that this limits nothing. */
static inline bool ray_reaches(const Aabb *aabb, vec3s origin, vec3s slowness, float max_distance)
{
    float last_entry = 0.0f;
    float first_exit = max_distance;
    for (int i = 0; i < 3; i++) {
        bool backward = signbit(slowness.raw[i]);
        float entry = ((backward ? aabb->high : aabb->low).raw[i] - origin.raw[i]) * slowness.raw[i];
        float exit = ((backward ? aabb->low : aabb->high).raw[i] - origin.raw[i]) * slowness.raw[i];
        last_entry = entry > last_entry ? entry : last_entry;
        first_exit = exit < first_exit ? exit : first_exit;
    }
    return last_entry <= first_exit;
}

#endif
