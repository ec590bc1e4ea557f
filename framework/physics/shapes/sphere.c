/* The sphere shape. */
#include "physics/arguments.h"

HkShape hk_sphere(float radius)
{
    return (HkShape){.kind = HK_SPHERE, .radius = radius};
}

static bool check(ApiCall call, const HkShape *sphere)
{
    return hk_check_positive(call, "the shape's radius", sphere->radius);
}

static HkShape normalise(const HkShape *sphere)
{
    return hk_sphere(sphere->radius);
}

static float radius_of(const HkShape *sphere)
{
    return sphere->radius;
}

static float volume(const HkShape *sphere)
{
    return 4.0f / 3.0f * GLM_PIf * sphere->radius * sphere->radius * sphere->radius;
}

static vec3s inertia(const HkShape *sphere, const HkHooks *hooks, float mass)
{
    return hooks->sphere_inertia(mass, sphere->radius);
}

static Aabb aabb(const HkShape *sphere, const HkBody *body, float margin)
{
    return aabb_around(body->position, glms_vec3_broadcast(sphere->radius + margin));
}

/* Finds the point where the ray comes closest to the centre, and goes back from there by half the chord. */
static RayEntry cast_ray(const HkShape *sphere, Ray ray)
{
    float to_closest = -glms_vec3_dot(ray.origin, ray.direction);
    vec3s closest = add_scaled(ray.origin, ray.direction, to_closest);
    float half_chord_squared = sphere->radius * sphere->radius - glms_vec3_norm2(closest);
    if (half_chord_squared < 0.0f)
        return RAY_MISS;
    float half_chord = sqrtf(half_chord_squared);
    return (RayEntry){to_closest - half_chord,
                      glms_vec3_divs(add_scaled(closest, ray.direction, -half_chord), sphere->radius)};
}

const ShapeType hk_sphere_type = {
    .name = "sphere",
    .is_round = true,
    .check = check,
    .normalise = normalise,
    .outer_radius = radius_of,
    .inner_radius = radius_of,
    .volume = volume,
    .inertia = inertia,
    .aabb = aabb,
    .cast_ray = cast_ray,
};
