/* The convex hull shape, and the cylinder, which is one of those. */
#include "physics/arguments.h"
#include "physics/shapes/models/model.h"

enum {
    CYLINDER_SIDES = HK_MAX_HULL_POINTS / 2,
    MAX_CYLINDER_RATIO = 80 /* of length to width, or width to length. With more, corners would merge */
};

/* Joining a triangle to the origin makes a tetrahedron. The hull is the sum of those, in which the ones that
 * are inside out count as negative. */
static float tetrahedron_volume(const vec3s corners[3])
{
    return glms_vec3_dot(corners[0], area_vector(corners)) / 6.0f;
}

static vec3s sum_of(const vec3s corners[3])
{
    return glms_vec3_add(glms_vec3_add(corners[0], corners[1]), corners[2]);
}

static void move_origin(HkModel *draft, HkHull *hull, vec3s shift)
{
    for (int i = 0; i < hull->count; i++)
        hull->corners[i] = glms_vec3_sub(hull->corners[i], shift);
    draft->centre = glms_vec3_add(draft->centre, shift);
}

/* Also moves the corners so that the centre of mass is their origin. */
static void find_centre_of_mass(HkModel *draft, HkHull *hull)
{
    /* Far from the origin, the tetrahedra would be long and thin, and lose much to rounding. */
    Aabb bounds = aabb_of_points(hull->corners, hull->count);
    move_origin(draft, hull, aabb_centre(&bounds));

    vec3s moment = glms_vec3_zero();
    for (int i = 0; i < draft->triangle_count; i++) {
        vec3s corners[3];
        get_triangle(draft, i, corners);
        draft->volume += tetrahedron_volume(corners);
        moment = add_scaled(moment, sum_of(corners), tetrahedron_volume(corners) / 4.0f);
    }
    /* A symmetrical hull stays exactly where it is. */
    vec3s centre = glms_vec3_divs(moment, draft->volume);
    if (glms_vec3_norm(centre) > ROUNDING_FRACTION * glms_vec3_distance(bounds.low, bounds.high))
        move_origin(draft, hull, centre);
}

/* A tetrahedron with one corner at the origin has the same inertia as four points with 1/20 of its mass each:
 * one at each of its other corners, and one at their sum. */
static void find_inertia(HkModel *draft)
{
    mat3s tensor = glms_mat3_zero();
    for (int i = 0; i < draft->triangle_count; i++) {
        vec3s points[4];
        get_triangle(draft, i, points);
        points[3] = sum_of(points);
        for (int j = 0; j < 4; j++)
            hk_add_point_inertia(&tensor, tetrahedron_volume(points) / draft->volume / 20.0f, points[j]);
    }
    hk_find_principal_axes(draft, tensor);
}

/* m, how far a face's plane is from the centre of mass. */
static float distance_to_face(const Polytope *polytope, const Face *face)
{
    return glms_vec3_dot(polytope->hull->corners[polytope->edges[face->edge].corner], face->normal);
}

static void find_radii(HkModel *draft)
{
    const Polytope *polytope = &draft->polytope;
    for (int i = 0; i < draft->vertex_count; i++)
        draft->outer_radius = glm_max(draft->outer_radius, glms_vec3_norm(draft->vertices[i]));
    draft->inner_radius = INFINITY;
    for (int i = 0; i < polytope->face_count; i++)
        draft->inner_radius = glm_min(draft->inner_radius, distance_to_face(polytope, &polytope->faces[i]));
}

static HkShape publish_hull(ApiCall call, const BuiltHull *built)
{
    HkModel draft = {
        .kind = HK_HULL, .vertex_count = built->hull.count, .triangle_count = built->triangle_count};
    HkHull *hull = hk_model_array(&draft, &built->hull, 1, sizeof(HkHull));
    draft.polytope =
        (Polytope){.hull = hull, .face_count = built->face_count, .edge_count = built->edge_count};
    draft.polytope.faces = hk_model_array(&draft, built->faces, built->face_count, sizeof(Face));
    draft.polytope.edges = hk_model_array(&draft, built->edges, built->edge_count, sizeof(HalfEdge));
    draft.polytope.corner_edges =
        hk_model_array(&draft, built->corner_edges, built->hull.count, sizeof(uint16_t));
    draft.triangles = hk_model_array(&draft, built->triangles, built->triangle_count, 3 * sizeof(int));
    if (hull && !draft.out_of_memory) {
        draft.vertices = hull->corners;
        find_centre_of_mass(&draft, hull);
        find_inertia(&draft);
        find_radii(&draft);
    }
    return hk_publish_model(call, &draft);
}

static bool check_cloud(ApiCall call, const vec3s *points, int count)
{
    if (count < 4 || count > HK_MAX_HULL_POINTS)
        return hk_refuse(call,
                         "count is %d; a hull needs from 4 to %d points. A compound can join several hulls.",
                         count, HK_MAX_HULL_POINTS);
    return hk_check_points(call, "points", points, count);
}

HkShape hk_hull(HkWorld *world, const vec3s *points, int count)
{
    ApiCall call = API_CALL(world);
    if (!hk_check_model_call(call) || !check_cloud(call, points, count))
        return (HkShape){.kind = HK_HULL};
    BuiltHull built;
    if (hk_build_hull(points, count, &built))
        return publish_hull(call, &built);
    hk_refuse(
        call,
        "the hull is flat: its points lie in one plane or on one line. Make it at least 1/%.0f as thick "
        "as it is wide.",
        (double)(2.0f / MIN_HULL_THICKNESS));
    return (HkShape){.kind = HK_HULL};
}

/* A wheel with flat sides would hop and soon stop, so the hull stands in for a true cylinder. */
static HkShape made_round(HkShape hull, float radius, float half_length)
{
    HkModel *model = hull.model;
    if (model) {
        float across = radius * radius / 4.0f + half_length * half_length / 3.0f;
        model->rim_radius = radius;
        model->volume = GLM_PIf * radius * radius * 2.0f * half_length;
        model->moments = (vec3s){{across, radius * radius / 2.0f, across}};
    }
    return hull;
}

HkShape hk_cylinder(HkWorld *world, float radius, float half_length)
{
    ApiCall call = API_CALL(world);
    if (!hk_check_model_call(call) || !hk_check_positive(call, "radius", radius) ||
        !hk_check_positive(call, "half_length", half_length))
        return (HkShape){.kind = HK_HULL};

    vec3s points[2 * CYLINDER_SIDES];
    for (int i = 0; i < CYLINDER_SIDES; i++) {
        float angle = 2.0f * GLM_PIf * (float)i / CYLINDER_SIDES;
        points[i] = (vec3s){{radius * cosf(angle), half_length, radius * sinf(angle)}};
        points[i + CYLINDER_SIDES] = (vec3s){{points[i].x, -half_length, points[i].z}};
    }
    BuiltHull built;
    bool is_in_range = glm_max(radius, half_length) <=
                       glm_min(MAX_COORDINATE, MAX_CYLINDER_RATIO * glm_min(radius, half_length));
    if (is_in_range && hk_build_hull(points, 2 * CYLINDER_SIDES, &built))
        return made_round(publish_hull(call, &built), radius, half_length);
    hk_refuse(call,
              "radius is %g and half_length is %g; neither may be more than %g m, or %d times the other.",
              (double)radius, (double)half_length, (double)MAX_COORDINATE, MAX_CYLINDER_RATIO);
    return (HkShape){.kind = HK_HULL};
}

static Aabb aabb_of_cylinder(const HkModel *model, const HkBody *body, float margin)
{
    vec3s extent;
    for (int i = 0; i < 3; i++)
        extent.raw[i] = fabsf(model->vertices[0].y * body->rotation.raw[1][i]) + margin +
                        model->rim_radius *
                            sqrtf(glm_pow2(body->rotation.raw[0][i]) + glm_pow2(body->rotation.raw[2][i]));
    return aabb_around(body->position, extent);
}

static Aabb aabb(const HkShape *hull, const HkBody *body, float margin)
{
    const HkModel *model = hull->model;
    if (model->rim_radius > 0.0f)
        return aabb_of_cylinder(model, body, margin);
    vec3s turned[HK_MAX_HULL_POINTS];
    for (int i = 0; i < model->vertex_count; i++)
        turned[i] = local_to_world(body, model->vertices[i]);
    return aabb_enlarged(aabb_of_points(turned, model->vertex_count), margin);
}

/* The ray is inside the hull from when it passes the last face that it can see, until it passes the first one
 * that it cannot. */
static RayEntry cast_ray(const HkShape *hull, Ray ray)
{
    const Polytope *polytope = &hull->model->polytope;
    RayEntry last_entry = {.distance = -INFINITY};
    float first_exit = INFINITY;
    for (const Face *face = polytope->faces; face < polytope->faces + polytope->face_count; face++) {
        float height = glms_vec3_dot(ray.origin, face->normal) - distance_to_face(polytope, face);
        float approach = -glms_vec3_dot(ray.direction, face->normal);
        if (approach == 0.0f && height > 0.0f)
            return RAY_MISS;
        if (approach > 0.0f && height / approach > last_entry.distance)
            last_entry = (RayEntry){height / approach, face->normal};
        if (approach < 0.0f)
            first_exit = glm_min(first_exit, height / approach);
    }
    return last_entry.distance <= first_exit ? last_entry : RAY_MISS;
}

const ShapeType hk_hull_type = {
    .name = "hull",
    MODEL_FUNCTIONS,
    .volume = hk_model_volume,
    .inertia = hk_model_inertia,
    .aabb = aabb,
    .cast_ray = cast_ray,
};
