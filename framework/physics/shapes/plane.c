/* The plane shape: a solid half-space that fills everything behind its surface. */
#include "physics/arguments.h"

HkShape hk_plane(float normal_x, float normal_y, float normal_z)
{
    return (HkShape){.kind = HK_PLANE, .normal = {{normal_x, normal_y, normal_z}}};
}

static bool check(ApiCall call, const HkShape *plane)
{
    return hk_check_direction(call, "the shape's normal", plane->normal);
}

static HkShape normalise(const HkShape *plane)
{
    return (HkShape){.kind = HK_PLANE, .normal = unit_vector(plane->normal)};
}

static float no_radius(const HkShape *plane)
{
    (void)plane;
    return 0.0f;
}

/* A plane that faces along a world axis and does not turn is bounded on one side. Any other plane gets an
 * infinite AABB, and so is paired with every body. */
static Aabb aabb(const HkShape *plane, const HkBody *body, float margin)
{
    HkPlane surface = world_plane(plane, body);
    Aabb result = INFINITE_AABB;
    for (int i = 0; i < 3 && is_zero(body->angular_velocity); i++) {
        if (surface.normal.raw[(i + 1) % 3] != 0.0f || surface.normal.raw[(i + 2) % 3] != 0.0f)
            continue;
        if (surface.normal.raw[i] > 0.0f)
            result.high.raw[i] = surface.point.raw[i] + margin;
        else
            result.low.raw[i] = surface.point.raw[i] - margin;
    }
    return result;
}

static RayEntry cast_ray(const HkShape *plane, Ray ray)
{
    float approach = -glms_vec3_dot(ray.direction, plane->normal);
    if (!(approach > 0.0f))
        return RAY_MISS;
    return (RayEntry){glms_vec3_dot(ray.origin, plane->normal) / approach, plane->normal};
}

static HkPlane support_face(const HkShape *plane, const HkBody *body, vec3s direction)
{
    (void)direction;
    return world_plane(plane, body);
}

static bool contains(const HkShape *plane, const HkBody *body, vec3s point)
{
    HkPlane surface = world_plane(plane, body);
    return distance_along(surface.point, point, surface.normal) <= 0.0f;
}

const ShapeType hk_plane_type = {
    .name = "plane",
    .is_infinite = true,
    .check = check,
    .normalise = normalise,
    .outer_radius = no_radius,
    .inner_radius = no_radius,
    .aabb = aabb,
    .cast_ray = cast_ray,
    .support_face = support_face,
    .contains = contains,
};
