/* Casting a ray at a world. Each body is tested in its own axes, where its shape is simplest. */
#include "physics/grid.h"
#include "physics/guard.h"

typedef struct Ray {
    vec3s origin;
    vec3s direction; /* length 1 */
} Ray;

typedef struct Entry {
    float distance; /* m; negative or NaN for a miss */
    vec3s normal;
} Entry;

static const Entry MISS = {.distance = -1.0f};

static Entry enter_sphere(Ray ray, float radius)
{
    /* From the ray's closest approach to the centre, go back by half the chord. */
    float to_closest = -glms_vec3_dot(ray.origin, ray.direction);
    vec3s closest = add_scaled(ray.origin, ray.direction, to_closest);
    float half_chord_squared = radius * radius - glms_vec3_norm2(closest);
    if (half_chord_squared < 0.0f)
        return MISS;
    float half_chord = sqrtf(half_chord_squared);
    return (Entry){to_closest - half_chord,
                   glms_vec3_divs(add_scaled(closest, ray.direction, -half_chord), radius)};
}

static Entry enter_plane(Ray ray, vec3s normal)
{
    float approach = -glms_vec3_dot(ray.direction, normal);
    return approach > 0.0f ? (Entry){glms_vec3_dot(ray.origin, normal) / approach, normal} : MISS;
}

/* A box is three slabs. The ray is inside it from its last entry into one until its first exit from one. */
static Entry enter_box(Ray ray, vec3s half_size)
{
    Entry last_entry = {.distance = -INFINITY};
    float first_exit = INFINITY;
    for (int i = 0; i < 3; i++) {
        float start = ray.origin.raw[i];
        float slope = ray.direction.raw[i];
        if (slope == 0.0f) {
            if (fabsf(start) > half_size.raw[i])
                return MISS;
            continue;
        }
        float far_face = copysignf(half_size.raw[i], slope);
        float entry = (-far_face - start) / slope;
        if (entry > last_entry.distance) {
            last_entry = (Entry){.distance = entry};
            last_entry.normal.raw[i] = -copysignf(1.0f, slope);
        }
        first_exit = glm_min(first_exit, (far_face - start) / slope);
    }
    return last_entry.distance <= first_exit ? last_entry : MISS;
}

static Entry enter_body(const Body *body, Ray ray)
{
    Ray local = {world_to_local(&body->state, ray.origin), into_axes(&body->state.rotation, ray.direction)};
    if (body->shape.kind == HK_SPHERE)
        return enter_sphere(local, body->shape.radius);
    return body->shape.kind == HK_BOX ? enter_box(local, body->shape.half_size)
                                      : enter_plane(local, body->shape.normal);
}

bool hk_world_ray_cast(HkWorld *world, vec3s origin, vec3s direction, float max_distance, HkRayHit *hit)
{
    Call call = CALL(world);
    if (!world || !hk_need_vector(call, "origin", origin) || !hk_need_direction(call, "direction", direction))
        return false;
    if (!(max_distance >= 0.0f))
        return hk_refuse(call, "max_distance is %g; it must be 0 or more.", (double)max_distance);
    if (!hit)
        return hk_refuse(call, "hit is NULL; it must point to an HkRayHit to fill in.");

    Ray ray = {origin, unit_vector(direction)};
    const Body *nearest = NULL;
    Entry first = {.distance = max_distance};
    for (int i = 0; i < world->bodies.count; i++) {
        const Body *body = world->bodies.items[i];
        Entry entry = can_collide(body) ? enter_body(body, ray) : MISS;
        if (entry.distance >= 0.0f && entry.distance <= first.distance) {
            first = entry;
            nearest = body;
        }
    }
    if (!nearest)
        return false;
    *hit = (HkRayHit){.body = nearest->handle,
                      .point = add_scaled(origin, ray.direction, first.distance),
                      .normal = glms_mat3_mulv(nearest->state.rotation, first.normal),
                      .distance = first.distance};
    return true;
}
