/* Building hulls, and the inertia and ray casts of the shapes of sheet 11, compared with brute force. */
#include "shape_rig.h"

#include "physics/shapes/models/model.h"

/* Returns how far a point lies in front of a face, or a corner off its own face, for the worst of them. */
static double check_hull(const vec3s *points, int count, BuiltHull *built)
{
    ck_assert(hk_build_hull(points, count, built));
    ck_assert_int_eq(built->hull.count - built->edge_count / 2 + built->face_count, 2);
    ck_assert_int_eq(built->triangle_count, 2 * built->hull.count - 4);
    double error = 0;
    bool is_joined = true;
    for (int i = 0; i < built->edge_count; i++) {
        const HalfEdge *edge = &built->edges[i], *twin = &built->edges[edge->twin];
        is_joined &=
            twin->twin == i && twin->corner == built->edges[edge->next].corner && twin->face != edge->face;
        vec3s corner = built->hull.corners[edge->corner];
        for (int j = 0; j < count; j++)
            error = worst(error, distance_along(corner, points[j], built->faces[edge->face].normal));
    }
    ck_assert(is_joined);
    return error;
}

/* A lattice is full of points that repeat, or lie on one line or in one plane. Turning it makes them only
 * nearly do so, and noise moves them across the builder's tolerances. */
START_TEST(a_hull_encloses_its_points_however_awkwardly_they_lie)
{
    Random random = {1};
    double error = 0;
    for (int trial = 0; trial < 600; trial++) {
        int count = 16 + trial % 49;
        float noise = trial % 3 == 2 ? powf(10, random_between(&random, -6, -2)) : 0;
        mat3s turn =
            trial % 3 == 0 ? glms_mat3_identity() : quat_get_rotation_matrix(any_orientation(&random));
        vec3s points[HK_MAX_HULL_POINTS];
        any_cloud(&random, 1, points, count);
        for (int i = 0; trial % 4 != 0 && i < count; i++) {
            for (int j = 0; j < 3; j++)
                points[i].raw[j] = roundf(points[i].raw[j] * (float)(1 + trial % 4)) / (float)(1 + trial % 4);
            points[i] = glms_vec3_add(glms_mat3_mulv(turn, points[i]), any_vector(&random, noise));
        }
        BuiltHull built;
        error = worst(error, check_hull(points, count, &built));
    }
    assert_within("600 hulls about 2 m wide: mm by which a point sticks out of a face", 1000 * error, 3);
}
END_TEST

START_TEST(triangles_in_one_plane_become_one_face)
{
    Random random = {2};
    mat3s turn = quat_get_rotation_matrix(any_orientation(&random));
    vec3s points[HK_MAX_HULL_POINTS];
    BuiltHull built;
    for (int i = 0; i < 64; i++) {
        int row = i / 4 % 4, layer = i / 16;
        points[i] = glms_vec3_add(V(50, -20, 7), glms_mat3_mulv(turn, V(i % 4, row, layer)));
    }
    check_hull(points, 64, &built);
    ck_assert(built.hull.count == 8 && built.face_count == 6);

    /* A dodecahedron, typed in with four digits. */
    for (int i = 0; i < 20; i++) {
        vec3s corner = box_corner(i < 8 ? V(1, 1, 1) : V(0.618f, 1.618f, 0), i < 8 ? i : i % 4);
        for (int j = 0; j < 3; j++)
            points[i].raw[j] = corner.raw[(j + i / 4) % 3];
    }
    for (int i = 0; i < 8; i++)
        points[i] = box_corner(V(1, 1, 1), i);
    check_hull(points, 20, &built);
    ck_assert(built.hull.count == 20 && built.face_count == 12);

    HkWorld *world = convex_world();
    ck_assert_int_eq(hk_cylinder(world, 0.3f, 0.1f).model->polytope.face_count, 34);
    hk_world_free(world);
}
END_TEST

/* ---- Solids that can say whether a point is inside them ---- */

enum {
    CLOUD = 10,
    MAX_PLANES = 2 * CLOUD
};

typedef struct Solid {
    HkPart parts[4]; /* a hull, a box, a capsule and a sphere, which do not overlap */
    int first, count;
    HkPlane planes[MAX_PLANES]; /* of the hull */
    int plane_count;
} Solid;

/* Three points make a face if all the others lie behind them. */
static void find_planes(Solid *solid, const vec3s *points)
{
    for (int i = 0; i < CLOUD * CLOUD * CLOUD; i++) {
        int a = i % CLOUD, b = i / CLOUD % CLOUD, c = i / CLOUD / CLOUD;
        vec3s normal = glms_vec3_normalize(area_vector((vec3s[]){points[a], points[b], points[c]}));
        bool is_face = a < b && a < c && b != c;
        for (int j = 0; is_face && j < CLOUD; j++)
            is_face = distance_along(points[a], points[j], normal) < 1e-6f;
        if (is_face)
            solid->planes[solid->plane_count++] = (HkPlane){points[a], normal};
    }
}

/* Trial 0 of every three is a hull, 1 is a capsule, and 2 is a compound. All are at most 2.2 m wide. */
static HkShape any_solid(HkWorld *world, Random *random, int trial, Solid *solid)
{
    vec3s points[CLOUD];
    any_cloud(random, trial % 3 == 0 ? 1 : 0.45f, points, CLOUD);
    *solid = (Solid){.parts = {{.shape = hk_hull(world, points, CLOUD)},
                               {.shape = hk_box(0.1f, 0.2f, 0.35f)},
                               {.shape = trial % 3 == 1 ? hk_capsule(0.4f, 0.7f) : hk_capsule(0.2f, 0.25f)},
                               {.shape = hk_sphere(0.3f)}},
                     .first = trial % 3 == 1 ? 2 : 0,
                     .count = trial % 3 == 2 ? 4 : 1};
    find_planes(solid, points);
    for (int i = 0; i < 4; i++) {
        HkPart *part = &solid->parts[i];
        part->orientation = solid->count == 1 ? (HkQuat){.w = 1} : any_orientation(random);
        part->position = solid->count == 1 ? V(0, 0, 0) : box_corner(V(0.5f, 0.5f, 0.5f), i == 3 ? 4 : i);
        part->density = random_between(random, 0.5f, 3);
    }
    return solid->count == 1 ? solid->parts[solid->first].shape : hk_compound(world, solid->parts, 4);
}

/* 0 outside the solid. */
static float density_at(const Solid *solid, vec3s point)
{
    for (const HkPart *part = solid->parts + solid->first; part < solid->parts + solid->first + solid->count;
         part++) {
        mat3s rotation = quat_get_rotation_matrix(part->orientation);
        vec3s own = into_axes(&rotation, glms_vec3_sub(point, part->position));
        vec3s core = part->shape.kind == HK_BOX ? part->shape.half_size : V(0, part->shape.half_size.y, 0);
        vec3s beyond = glms_vec3_maxv(glms_vec3_sub(glms_vec3_abs(own), core), V(0, 0, 0));
        bool is_inside = part->shape.kind == HK_HULL || glms_vec3_norm(beyond) <= part->shape.radius;
        for (int i = 0; part->shape.kind == HK_HULL && is_inside && i < solid->plane_count; i++)
            is_inside = distance_along(solid->planes[i].point, own, solid->planes[i].normal) <= 0;
        if (is_inside)
            return part->density;
    }
    return 0;
}

/* Adds up evenly spread points, and returns the angular momentum of 1 kg about its centre of mass. */
static vec3s momentum_by_sum(const Solid *solid, vec3s spin, vec3s *centre)
{
    const double steps[3] = {0.8191725133961645, 0.6710436067037893,
                             0.5497004779019703}; /* these never repeat */
    double mass = 0, moments[3] = {0}, momentum[3] = {0};
    for (int i = 0; i < 200000; i++) {
        vec3s point;
        for (int j = 0; j < 3; j++)
            point.raw[j] = (float)(2.2 * (i * steps[j] - floor(i * steps[j])) - 1.1);
        float density = density_at(solid, point);
        vec3s about_origin = glms_vec3_cross(point, glms_vec3_cross(spin, point));
        mass += density;
        for (int j = 0; j < 3; j++) {
            moments[j] += density * point.raw[j];
            momentum[j] += density * about_origin.raw[j];
        }
    }
    *centre = V(moments[0] / mass, moments[1] / mass, moments[2] / mass);
    return glms_vec3_sub(V(momentum[0] / mass, momentum[1] / mass, momentum[2] / mass),
                         glms_vec3_cross(*centre, glms_vec3_cross(spin, *centre)));
}

START_TEST(the_centre_of_mass_and_the_inertia_agree_with_a_sum_over_points)
{
    Random random = {3};
    double centre_error = 0, spin_error = 0;
    for (int trial = 0; trial < 6; trial++) {
        HkWorld *world = convex_world();
        Solid solid;
        HkBodyId body = ADD(world, .shape = any_solid(world, &random, trial, &solid), .mass = 3);
        vec3s spin = glms_vec3_normalize(any_vector(&random, 1)), centre;
        hk_body_apply_angular_impulse(body, glms_vec3_scale(momentum_by_sum(&solid, spin, &centre), 3));
        centre_error = worst(centre_error, glms_vec3_distance(hk_body_centre(body), centre));
        spin_error = worst(spin_error, glms_vec3_distance(hk_body_angular_velocity(body), spin));
        hk_world_free(world);
    }
    assert_within("hulls, capsules and compounds: mm from the centre of 200,000 points", 1000 * centre_error,
                  5);
    assert_within("the same: % from the spin that their inertia gives", 100 * spin_error, 1.5);
}
END_TEST

/* The hull's own axes are not its principal axes, and its origin is not its centre. */
START_TEST(a_box_that_is_described_askew_tumbles_like_the_box)
{
    Random random = {4};
    HkWorld *world = convex_world();
    hk_world_set_gravity(world, V(0, 0, 0));
    HkQuat askew = any_orientation(&random);
    const vec3s half_size = V(0.5f, 1, 1.5f), centre = V(3, -1, 2), spin = V(1, 3, -2);
    vec3s corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] =
            glms_vec3_add(centre, glms_mat3_mulv(quat_get_rotation_matrix(askew), box_corner(half_size, i)));
    HkBodyId box = ADD(world, .shape = hk_box(0.5f, 1, 1.5f), .mass = 6, .position = centre,
                       .orientation = askew, .angular_velocity = spin, .no_collisions = true);
    HkBodyId hull = ADD(world, .shape = hk_hull(world, corners, 8), .mass = 6, .angular_velocity = spin);
    double energy = total_energy(world), error = 0;
    run_for(world, 5);
    for (int i = 0; i < 8; i++)
        error = worst(error, glms_vec3_distance(hk_body_local_to_world(hull, corners[i]),
                                                hk_body_local_to_world(box, box_corner(half_size, i))));
    assert_within("a box as a skewed hull, tumbling for 5 s: mm from the box's corners", 1000 * error, 3);
    assert_within("the same: % of energy gained", 100 * (total_energy(world) / energy - 1), 0.1);
    hk_world_free(world);
}
END_TEST

/* m, to the first point inside the solid, in steps of 1 mm. It is infinite for a ray that starts inside. */
static float walk_ray(const Solid *solid, vec3s origin, vec3s direction)
{
    for (int step = 0; step < 4000; step++) {
        if (density_at(solid, add_scaled(origin, direction, 0.001f * (float)step)) > 0)
            return step > 0 ? 0.001f * (float)step : INFINITY;
    }
    return INFINITY;
}

START_TEST(a_ray_hits_where_a_walk_along_it_first_gets_inside)
{
    Random random = {5};
    double error = 0;
    int hits = 0;
    for (int trial = 0; trial < 150; trial++) {
        HkWorld *world = convex_world();
        Solid solid;
        HkBodyDef def = {.shape = any_solid(world, &random, trial, &solid)};
        def.position = any_vector(&random, 3);
        def.orientation = trial % 5 == 0 ? (HkQuat){0} : any_orientation(&random);
        HkBodyId body = hk_body_new(world, &def);
        vec3s origin = any_vector(&random, trial % 5 == 0 ? 0.5f : 1.1f);
        vec3s direction = glms_vec3_normalize(glms_vec3_sub(any_vector(&random, 0.5f), origin));
        if (trial % 5 == 0)
            origin.y = 1.5f, direction = V(0, -1, 0);

        float expected = walk_ray(&solid, origin, direction);
        HkRayHit hit;
        bool is_hit = hk_world_ray_cast(world, hk_body_local_to_world(body, origin),
                                        glms_mat3_mulv(hk_body_rotation(body), direction), 4, &hit);
        ck_assert_msg(is_hit == (isfinite(expected) != 0), "trial %d", trial);
        if (is_hit) {
            hits++;
            error = worst(error, fabsf(hit.distance - expected));
            HkBodyId probe =
                ADD(world, .shape = hk_sphere(0.01f), .position = add_scaled(hit.point, hit.normal, 0.02f));
            ck_assert_float_eq_tol(distance_between(body, probe), 0.01f, 1e-4f);
        }
        hk_world_free(world);
    }
    ck_assert_int_gt(hits, 50);
    assert_within("rays at hulls, capsules and compounds: mm from a walk in steps of 1 mm", 1000 * error,
                  1.01);
}
END_TEST

SUITE(models, a_hull_encloses_its_points_however_awkwardly_they_lie, triangles_in_one_plane_become_one_face,
      the_centre_of_mass_and_the_inertia_agree_with_a_sum_over_points,
      a_box_that_is_described_askew_tumbles_like_the_box, a_ray_hits_where_a_walk_along_it_first_gets_inside)
