/* The capsule shape: a cylinder along its own y, with a half sphere on each end. */
#include "physics/arguments.h"

HkShape hk_capsule(float radius, float half_length)
{
    return (HkShape){.kind = HK_CAPSULE, .radius = radius, .half_size = {{radius, half_length, radius}}};
}

static bool check(ApiCall call, const HkShape *capsule)
{
    return hk_check_feature(call, FEATURE_CONVEX) &&
           hk_check_positive(call, "the shape's radius", capsule->radius) &&
           hk_check_not_negative(call, "the shape's half_length", capsule->half_size.y);
}

static HkShape normalise(const HkShape *capsule)
{
    return hk_capsule(capsule->radius, capsule->half_size.y);
}

static float outer_radius(const HkShape *capsule)
{
    return capsule->half_size.y + capsule->radius;
}

static float inner_radius(const HkShape *capsule)
{
    return capsule->radius;
}

static float cylinder_volume(const HkShape *capsule)
{
    return GLM_PIf * capsule->radius * capsule->radius * 2.0f * capsule->half_size.y;
}

static float volume(const HkShape *capsule)
{
    return cylinder_volume(capsule) + hk_sphere_type.volume(capsule);
}

/* The two ends together are a sphere. Each half has been moved out by h, and its own centre of mass lies
 * another 3/8 of the radius beyond that, which the parallel axis theorem allows for. */
static vec3s inertia(const HkShape *capsule, const HkHooks *hooks, float mass)
{
    float r = capsule->radius;
    float h = capsule->half_size.y;
    float cylinder_mass = mass * cylinder_volume(capsule) / volume(capsule);
    float ends_mass = mass - cylinder_mass;
    float along = cylinder_mass * r * r / 2.0f;
    float across = cylinder_mass * (r * r / 4.0f + h * h / 3.0f) + ends_mass * h * (h + 0.75f * r);
    return glms_vec3_add(hooks->sphere_inertia(ends_mass, r), (vec3s){{across, along, across}});
}

static Aabb aabb(const HkShape *capsule, const HkBody *body, float margin)
{
    vec3s extent = glms_vec3_broadcast(capsule->radius + margin);
    return aabb_around(body->position,
                       add_scaled(extent, glms_vec3_abs(body->rotation.col[1]), capsule->half_size.y));
}

static RayEntry cast_at_end(const HkShape *capsule, Ray ray, float side)
{
    ray.origin.y -= copysignf(capsule->half_size.y, side);
    return hk_sphere_type.cast_ray(capsule, ray);
}

/* Seen along the axis, an endless cylinder looks like a sphere. If the ray enters that cylinder beyond an end
 * of the axis, it can enter the capsule only through that end. */
static RayEntry cast_ray(const HkShape *capsule, Ray ray)
{
    vec3s sideways = {{ray.direction.x, 0.0f, ray.direction.z}};
    float sine = glms_vec3_norm(sideways);
    if (sine == 0.0f)
        return cast_at_end(capsule, ray, -ray.direction.y);

    Ray from_above = {{{ray.origin.x, 0.0f, ray.origin.z}}, glms_vec3_divs(sideways, sine)};
    RayEntry entry = hk_sphere_type.cast_ray(capsule, from_above);
    if (is_zero(entry.normal))
        return RAY_MISS;
    entry.distance /= sine;
    float height = ray.origin.y + entry.distance * ray.direction.y;
    return fabsf(height) <= capsule->half_size.y ? entry : cast_at_end(capsule, ray, height);
}

const ShapeType hk_capsule_type = {
    .name = "capsule",
    .check = check,
    .normalise = normalise,
    .outer_radius = outer_radius,
    .inner_radius = inner_radius,
    .volume = volume,
    .inertia = inertia,
    .aabb = aabb,
    .cast_ray = cast_ray,
};
