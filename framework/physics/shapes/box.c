/* The box shape. */
#include "physics/arguments.h"
#include "physics/tuning.h"

HkShape hk_box(float half_x, float half_y, float half_z)
{
    return (HkShape){.kind = HK_BOX, .half_size = {{half_x, half_y, half_z}}};
}

static bool check(ApiCall call, const HkShape *box)
{
    return hk_check_positive(call, "the shape's half_size.x", box->half_size.x) &&
           hk_check_positive(call, "the shape's half_size.y", box->half_size.y) &&
           hk_check_positive(call, "the shape's half_size.z", box->half_size.z);
}

static HkShape normalise(const HkShape *box)
{
    return (HkShape){.kind = HK_BOX, .half_size = box->half_size};
}

static float outer_radius(const HkShape *box)
{
    return glms_vec3_norm(box->half_size);
}

static float inner_radius(const HkShape *box)
{
    return glms_vec3_min(box->half_size);
}

static float volume(const HkShape *box)
{
    return 8.0f * box->half_size.x * box->half_size.y * box->half_size.z;
}

static vec3s inertia(const HkShape *box, const HkHooks *hooks, float mass)
{
    return hooks->box_inertia(mass, box->half_size);
}

static Aabb aabb(const HkShape *box, const HkBody *body, float margin)
{
    vec3s extent = glms_vec3_broadcast(margin);
    for (int i = 0; i < 3; i++)
        extent = add_scaled(extent, glms_vec3_abs(body->rotation.col[i]), box->half_size.raw[i]);
    return aabb_around(body->position, extent);
}

/* The slab test. A box is the intersection of three slabs, one between each pair of opposite faces. The ray
 * is inside the box from when it enters the last slab until it leaves the first. */
static RayEntry cast_ray(const HkShape *box, Ray ray)
{
    RayEntry last_entry = {.distance = -INFINITY};
    float first_exit = INFINITY;
    for (int i = 0; i < 3; i++) {
        float start = ray.origin.raw[i];
        float slope = ray.direction.raw[i];
        if (slope == 0.0f) {
            if (fabsf(start) > box->half_size.raw[i])
                return RAY_MISS;
            continue;
        }
        float far_face = copysignf(box->half_size.raw[i], slope);
        float entry = (-far_face - start) / slope;
        if (entry > last_entry.distance) {
            last_entry = (RayEntry){.distance = entry};
            last_entry.normal.raw[i] = -copysignf(1.0f, slope);
        }
        first_exit = glm_min(first_exit, (far_face - start) / slope);
    }
    return last_entry.distance <= first_exit ? last_entry : RAY_MISS;
}

static HkPlane support_face(const HkShape *box, const HkBody *body, vec3s direction)
{
    vec3s local = into_axes(&body->rotation, direction);
    int axis = largest_axis(local);
    vec3s normal = glms_vec3_scale(body->rotation.col[axis], copysignf(1.0f, local.raw[axis]));
    return (HkPlane){add_scaled(body->position, normal, box->half_size.raw[axis]), normal};
}

static bool contains(const HkShape *box, const HkBody *body, vec3s point)
{
    vec3s beyond_faces = glms_vec3_sub(glms_vec3_abs(world_to_local(body, point)), box->half_size);
    return glms_vec3_max(beyond_faces) <= BOX_SKIN;
}

const ShapeType hk_box_type = {
    .name = "box",
    .check = check,
    .normalise = normalise,
    .outer_radius = outer_radius,
    .inner_radius = inner_radius,
    .volume = volume,
    .inertia = inertia,
    .aabb = aabb,
    .cast_ray = cast_ray,
    .support_face = support_face,
    .contains = contains,
};
