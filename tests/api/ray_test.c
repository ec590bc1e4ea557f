/* The ray cast against brute force: walking along the ray, and asking each body whether it is inside. */
#include "fixture.h"

enum {
    BODIES = 25,
    RAYS = 60,
    SEEDS = 5
};

static const float reach = 12, stride = 0.002f; /* m */

typedef struct Solid {
    HkBodyId body;
    HkShape shape;
} Solid;

/* m; negative inside. Outside a box it may be less than the true distance, but never more. */
static float height_above(const Solid *solid, vec3s point)
{
    const vec3s local = hk_body_world_to_local(solid->body, point);
    if (solid->shape.kind == HK_SPHERE)
        return glms_vec3_norm(local) - solid->shape.radius;
    if (solid->shape.kind == HK_PLANE)
        return glms_vec3_dot(local, glms_vec3_normalize(solid->shape.normal));
    return glms_vec3_max(glms_vec3_sub(glms_vec3_abs(local), solid->shape.half_size));
}

/* How far the walk gets before it enters the solid. INFINITY if it never does, or if it starts inside. */
static float walk_into(const Solid *solid, vec3s origin, vec3s direction)
{
    float walked = 0;
    while (walked <= reach) {
        const float height = height_above(solid, glms_vec3_add(origin, glms_vec3_scale(direction, walked)));
        if (height < 0)
            return walked > 0 ? walked : INFINITY;
        walked += fmaxf(height, stride);
    }
    return INFINITY;
}

static void scatter(Random *random, Solid solids[BODIES])
{
    for (int i = 0; i < BODIES; i++) {
        const vec3s size = glms_vec3_adds(random_vector(random, 0.5f), 0.7f),
                    position = random_vector(random, 4);
        solids[i].shape = i == 0       ? hk_plane(size.x, size.y, size.z)
                          : i % 2 == 0 ? hk_sphere(size.x)
                                       : hk_box(size.x, size.y, size.z);
        solids[i].body = HK_BODY(world, .shape = solids[i].shape, .mass = i % 3, .position = position,
                                 .orientation = random_turn(random));
    }
}

static void assert_on_surface(const Solid *solid, const HkRayHit *hit)
{
    const float nudge = 1e-3f;
    ck_assert_float_eq_tol(height_above(solid, hit->point), 0, 1e-4f);
    ck_assert_float_eq_tol(glms_vec3_norm(hit->normal), 1, 1e-4f);
    ck_assert_float_eq_tol(
        height_above(solid, glms_vec3_add(hit->point, glms_vec3_scale(hit->normal, nudge))), nudge,
        0.1f * nudge);
}

START_TEST(a_ray_hits_what_a_walk_along_it_meets_first)
{
    Random random = {(uint64_t)_i};
    Solid solids[BODIES];
    scatter(&random, solids);
    int hits = 0;
    for (int ray = 0; ray < RAYS; ray++) {
        /* The bodies move on, so that a cast cannot rely on where they were. */
        run_steps(ray % 2);
        const vec3s origin = random_vector(&random, 5);
        const vec3s direction = ray % 10 == 0 ? VECTOR(0, -3, 0) : random_vector(&random, 3);
        const vec3s unit = glms_vec3_normalize(direction);
        float nearest = INFINITY;
        for (int i = 0; i < BODIES; i++)
            nearest = fminf(nearest, walk_into(&solids[i], origin, unit));

        HkRayHit hit;
        ck_assert_int_eq(hk_world_ray_cast(world, origin, direction, reach, &hit), nearest < INFINITY);
        if (nearest == INFINITY)
            continue;
        hits++;
        ck_assert_float_eq_tol(hit.distance, nearest, 1.5f * stride);
        ASSERT_NEAR(hit.point, glms_vec3_add(origin, glms_vec3_scale(unit, hit.distance)), 1e-4f);
        assert_on_surface(&solids[hit.body.id - 1], &hit);
    }
    ck_assert(hits > RAYS / 10 && hits < RAYS);
}

START_TEST(a_ray_passes_ghosts_and_freed_bodies_and_ends_at_its_reach)
{
    HK_BODY(world, .shape = hk_sphere(0.5f), .position = {{2, 0, 0}}, .no_collisions = true);
    hk_body_free(add_ball(1, VECTOR(4, 0, 0)));
    const HkBodyId target = add_brick(VECTOR(6, 0, 0));
    HkRayHit hit;
    ck_assert(!hk_world_ray_cast(world, VECTOR(0, 0, 0), GLMS_XUP, 5.4f, &hit));
    ck_assert(hk_world_ray_cast(world, VECTOR(0, 0, 0), GLMS_XUP, INFINITY, &hit));
    ck_assert_int_eq(hit.body.id, target.id);
    ck_assert_float_eq(hit.distance, 5.5f);
}

START_TEST(a_ray_passes_sensors_and_the_group_that_it_skips)
{
    HK_BODY(world, .shape = hk_sphere(0.5f), .position = {{2, 0, 0}}, .sensor = true);
    const HkBodyId near = HK_BODY(world, .shape = hk_sphere(0.5f), .position = {{4, 0, 0}}, .group = 3);
    const HkBodyId far = add_brick(VECTOR(6, 0, 0));
    HkRayHit hit;
    ck_assert(hk_world_ray_cast(world, VECTOR(0, 0, 0), GLMS_XUP, 9, &hit) && hit.body.id == near.id);
    ck_assert(hk_world_ray_cast_skipping(world, VECTOR(0, 0, 0), GLMS_XUP, 9, 3, &hit) &&
              hit.body.id == far.id);
    ck_assert(hk_world_ray_cast_skipping(world, VECTOR(0, 0, 0), GLMS_XUP, 9, 0, &hit) &&
              hit.body.id == near.id);
}

enum {
    CROWD = 150
};

/* Balls bounce, are teleported and are replaced. Returns a hash of where they end up. */
static uint64_t run_crowd(int sheet, bool cast_rays)
{
    start_world(sheet);
    Random random = {7}, aim = {8};
    HkBodyId balls[CROWD];
    for (int i = 0; i < CROWD; i++)
        balls[i] =
            HK_BODY(world, .shape = hk_sphere(0.5f), .mass = i % 5, .position = random_vector(&random, 5),
                    .velocity = random_vector(&random, 9), .material.restitution = 1);
    for (int step = 0; step < 100; step++) {
        run_steps(1);
        hk_body_set_position(balls[random_below(&random, CROWD)], random_vector(&random, 20));
        hk_body_free(balls[step]);
        balls[step] = add_ball(1, random_vector(&random, 5));

        /* A ray that starts just outside a ball and points at it must hit that ball, or something before it.
         */
        for (int i = 0; cast_rays && i < CROWD; i++) {
            const vec3s direction = glms_vec3_normalize(random_vector(&aim, 1));
            const vec3s origin = glms_vec3_sub(hk_body_position(balls[i]), glms_vec3_scale(direction, 0.6f));
            HkRayHit hit;
            if (!hk_world_ray_cast(world, origin, direction, 0.101f, &hit))
                ck_abort_msg("the ray missed ball %d after step %d", i, step);
        }
    }
    uint64_t hash = 0;
    for (int i = 0; i < CROWD; i++) {
        const vec3s position = hk_body_position(balls[i]);
        hash = hash_bytes(hash, &position, sizeof position);
    }
    return hash;
}

START_TEST(rays_find_bodies_wherever_they_have_gone_and_do_not_affect_them)
{
    ck_assert_uint_eq(run_crowd(HK_LAST_SHEET, true), run_crowd(HK_LAST_SHEET, false));
    ck_assert_uint_eq(run_crowd(1, true), run_crowd(1, false));
}

Suite *ray_suite(void)
{
    Suite *suite = suite_create("ray cast");
    TCase *tests = world_case(suite);
    tcase_add_loop_test(tests, a_ray_hits_what_a_walk_along_it_meets_first, 0, SEEDS);
    tcase_add_test(tests, a_ray_passes_ghosts_and_freed_bodies_and_ends_at_its_reach);
    tcase_add_test(tests, a_ray_passes_sensors_and_the_group_that_it_skips);
    tcase_add_test(tests, rays_find_bodies_wherever_they_have_gone_and_do_not_affect_them);
    return suite;
}
