/* Casting a ray against the bodies of a frame.
 *
 * We cannot use the engine's ray cast for this, because the engine's world lives in another process, and
 * after a rewind it is at a different time from the frame on the screen. The distance functions return NaN
 * for a miss, which makes every comparison with it false. */
#include "viewer/input/picking.h"

#include "course/geometry/body_geometry.h"

/* A ray may miss a chain's particle by this angle, in rad, since a thin chain would be hard to hit. */
#define PARTICLE_ANGLE 0.008f

/* The same ray in the body's own axes. Distances along it stay the same. */
static Ray in_own_axes(const FrameBody *body, Ray ray)
{
    const mat3s to_local = glms_mat3_inv(body->rotation);
    return (Ray){glms_mat3_mulv(to_local, glms_vec3_sub(ray.origin, body->position)),
                 glms_mat3_mulv(to_local, ray.direction)};
}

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
    const Ray local = in_own_axes(box, ray);
    const vec3s origin = glms_vec3_sub(local.origin, box->box_centre), direction = local.direction;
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

/* This is sphere tracing: the ray can always go on by as much as the capsule's surface is away. */
static float distance_to_capsule(const FrameBody *capsule, Ray ray)
{
    const int max_advances = 100;
    const float radius = capsule->size.x;
    const Ray local = in_own_axes(capsule, ray);
    float distance = 0;
    for (int i = 0; i < max_advances; i++) {
        vec3s from_axis = glms_vec3_muladds(local.direction, distance, local.origin);
        from_axis.y = fmaxf(fabsf(from_axis.y) - capsule->size.y, 0);
        const float clearance = glms_vec3_norm(from_axis) - radius;
        if (clearance < 1e-3f * radius)
            return distance;
        distance += clearance;
    }
    return NAN;
}

static float distance_to_simple_shape(const FrameBody *body, Ray ray)
{
    if (body->shape == FRAME_CAPSULE)
        return distance_to_capsule(body, ray);
    return body->shape == FRAME_SPHERE ? distance_to_sphere(body, ray) : distance_to_box(body, ray);
}

/* The nearer of two distances, of which only those in front of the eye count. */
static float nearer(float nearest, float distance)
{
    return distance > 0 ? fminf(nearest, distance) : nearest;
}

/* A ray passes through a triangle if all three edges wind the same way around it. How strongly each does so
 * is the weight of the opposite corner in the point that is hit. */
static float distance_to_triangle(const Triangle *triangle, const vec3s *vertices, Ray ray)
{
    vec3s corners[3], weights, depths;
    for (int i = 0; i < 3; i++)
        corners[i] = glms_vec3_sub(vertices[triangle->corners[i]], ray.origin);
    for (int i = 0; i < 3; i++) {
        const vec3s from = corners[(i + 1) % 3], edge = glms_vec3_sub(corners[(i + 2) % 3], from);
        weights.raw[i] = glms_vec3_dot(glms_vec3_cross(from, edge), ray.direction);
        depths.raw[i] = glms_vec3_dot(corners[i], ray.direction);
    }
    if (glms_vec3_min(weights) < 0 && glms_vec3_max(weights) > 0)
        return NAN;
    return glms_vec3_dot(weights, depths) / (weights.x + weights.y + weights.z) /
           glms_vec3_norm2(ray.direction);
}

static float distance_to_triangles(const Frame *frame, const FrameBody *body, Ray ray)
{
    const Geometry *geometry = body_geometry(frame, body);
    const bool is_soft = body->shape == FRAME_SOFT;
    const vec3s *vertices = is_soft ? body_particles(frame, body) : geometry->vertices.items;
    const Ray local = is_soft ? ray : in_own_axes(body, ray);
    float nearest = NAN;
    FOR_EACH (const Triangle, triangle, &geometry->triangles)
        nearest = nearer(nearest, distance_to_triangle(triangle, vertices, local));
    return nearest;
}

static float distance_to_particles(const Frame *frame, const FrameBody *body, Ray ray)
{
    const Geometry *geometry = body_geometry(frame, body);
    const vec3s *particles = body_particles(frame, body);
    float nearest = NAN;
    for (size_t i = 0; i < geometry->vertices.count; i++) {
        const float radius =
            fmaxf(geometry->particle_radius, PARTICLE_ANGLE * glms_vec3_distance(particles[i], ray.origin));
        nearest = nearer(nearest,
                         distance_to_sphere(&(FrameBody){.position = particles[i], .size.x = radius}, ray));
    }
    return nearest;
}

static float distance_to_body(const Frame *frame, const FrameBody *body, Ray ray)
{
    if (!shape_has_model(body->shape))
        return distance_to_simple_shape(body, ray);
    const Geometry *geometry = body_geometry(frame, body);
    if (body->shape == FRAME_SOFT && geometry->triangles.count == 0)
        return distance_to_particles(frame, body, ray);
    if (isnan(distance_to_box(body, ray)))
        return NAN;
    float nearest = distance_to_triangles(frame, body, ray);
    FOR_EACH (const Piece, piece, &geometry->pieces) {
        const FrameBody part = body_of_piece(body, piece);
        nearest = nearer(nearest, distance_to_simple_shape(&part, ray));
    }
    return nearest;
}

Pick pick_body(const Frame *frame, Ray ray)
{
    Pick pick = {0};
    float nearest = INFINITY;
    FOR_EACH (const FrameBody, body, &frame->bodies) {
        if (body->shape == FRAME_PLANE || body->shape == FRAME_MESH)
            continue;
        const float distance = distance_to_body(frame, body, ray);
        if (distance > 0 && distance < nearest) {
            nearest = distance;
            pick = (Pick){body, glms_vec3_add(ray.origin, glms_vec3_scale(ray.direction, distance))};
        }
    }
    FOR_EACH (const FrameBody, body, &frame->bodies)
        if (pick.body != NULL && body->shape == FRAME_MESH && distance_to_body(frame, body, ray) < nearest)
            return (Pick){0};
    return pick;
}
