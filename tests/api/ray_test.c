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

Suite *ray_suite(void)
{
    Suite *suite = suite_create("ray cast");
    TCase *tests = world_case(suite);
    tcase_add_loop_test(tests, a_ray_hits_what_a_walk_along_it_meets_first, 0, SEEDS);
    tcase_add_test(tests, a_ray_passes_ghosts_and_freed_bodies_and_ends_at_its_reach);
    return suite;
}
