/* Casts a ray at a world. Each body is tested in its own coordinates, where its shape is simplest. */
#include "physics/arguments.h"

static RayEntry cast_at_body(const Body *body, Ray ray)
{
    Ray local = {world_to_local(&body->state, ray.origin), into_axes(&body->state.rotation, ray.direction)};
    return shape_type(&body->shape)->cast_ray(&body->shape, local);
}

bool hk_world_ray_cast(HkWorld *world, vec3s origin, vec3s direction, float max_distance, HkRayHit *hit)
{
    ApiCall call = API_CALL(world);
    if (!world || !hk_check_vector(call, "origin", origin) ||
        !hk_check_direction(call, "direction", direction))
        return false;
    if (!(max_distance >= 0.0f))
        return hk_refuse(call, "max_distance is %g; it must be 0 or more.", (double)max_distance);
    if (!hit)
        return hk_refuse(call, "hit is NULL; it must point to an HkRayHit to fill in.");

    Ray ray = {origin, unit_vector(direction)};
    const Body *nearest = NULL;
    RayEntry first = {.distance = max_distance};
    for (int i = 0; i < world->bodies.count; i++) {
        const Body *body = world->bodies.items[i];
        RayEntry entry = can_collide(body) ? cast_at_body(body, ray) : RAY_MISS;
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
