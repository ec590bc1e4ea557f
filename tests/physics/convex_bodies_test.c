/* How capsules, hulls and compounds behave: resting, bouncing, stacking, and what every step promises. */
#include "shape_rig.h"
#include "soft_rig.h"

#include <string.h>

enum {
    KINDS = HK_MESH + 1
};

static bool can_move(int kind)
{
    return kind != HK_PLANE && kind != HK_MESH;
}

/* Adds a fixed body of one kind whose top is at y = 0, and one of another kind that is `height` above it. */
static void add_pair(HkWorld *world, int pair, float height, HkMaterial material, HkBodyId bodies[2])
{
    int below = pair / KINDS, above = pair % KINDS;
    bodies[0] = ADD(world, .shape = example_shape(world, below),
                    .position = V(0, can_move(below) ? -0.5f : 0, 0), .material = material);
    bodies[1] = ADD(world, .shape = example_shape(world, above), .mass = 2,
                    .position = V(0, 0.5f + height, 0), .material = material);
}

#define FOR_EACH_PAIR(pair)                          \
    for (int pair = 0; pair < KINDS * KINDS; pair++) \
        if (can_move(pair % KINDS))

typedef struct Touches {
    int count, began;
    double impulse;
} Touches;

static void count_touch(const HkTouch *touch, void *user_data)
{
    Touches *touches = user_data;
    touches->count++;
    touches->began += touch->began;
    touches->impulse += touch->impulse;
}

START_TEST(every_shape_rests_on_every_other_with_one_touch_and_falls_asleep)
{
    double depth = 0, error = 0;
    FOR_EACH_PAIR(pair)
    {
        HkWorld *world = convex_world();
        HkBodyId bodies[2];
        Touches touches = {0};
        hk_world_on_contact(world, count_touch, &touches);
        add_pair(world, pair, 0, GRIPPY, bodies);
        run_for(world, 0.25);
        ck_assert_msg(touches.count == 30 && touches.began == 1, "pair %d: %d touches", pair, touches.count);
        error = worst(error, fabs(touches.impulse / (2 * GRAVITY * 0.25) - 1));
        run_for(world, 0.5);
        ck_assert_msg(hk_body_is_asleep(bodies[1]), "pair %d is awake", pair);
        depth = worst(depth, glms_vec3_distance(hk_body_position(bodies[1]), V(0, 0.5f, 0)));
        hk_world_free(world);
    }
    assert_within("35 pairs of shapes at rest: mm moved", 1000 * depth, 1);
    assert_within("the same: % from the impulse that their weight gives", 100 * error, 2);
}
END_TEST

START_TEST(every_shape_bounces_straight_back_from_every_other_at_any_speed)
{
    double error = 0;
    FOR_EACH_PAIR(pair)
    {
        for (int power = 0; power < 3; power++) {
            const float speed = 2 * powf(10, (float)power);
            HkWorld *world = convex_world();
            hk_world_set_gravity(world, V(0, 0, 0));
            HkBodyId bodies[2];
            add_pair(world, pair, 0.31f, (HkMaterial){.restitution = 0.5f}, bodies);
            hk_body_set_velocity(bodies[1], V(0, -speed, 0));
            run_for(world, 0.2);
            error = worst(error, (glms_vec3_distance(hk_body_velocity(bodies[1]), V(0, 0.5f * speed, 0)) +
                                  0.5f * spin_of(bodies[1])) /
                                     speed);
            hk_world_free(world);
        }
    }
    assert_within("35 pairs of shapes at 2 to 200 m/s, e = 0.5: % from the velocity in closed form",
                  100 * error, 1);
}
END_TEST

static void count_visit(const HkSensorEvent *event, void *counts)
{
    ((int *)counts)[event->entered]++;
}

START_TEST(every_shape_is_a_sensor_for_every_other_however_fast_it_passes)
{
    FOR_EACH_PAIR(pair)
    {
        for (int speed = 5; speed <= 200; speed *= 40) {
            HkWorld *world = convex_world();
            hk_world_set_gravity(world, V(0, 0, 0));
            int counts[2] = {0, 0};
            hk_world_on_sensor(world, count_visit, counts);
            ADD(world, .shape = example_shape(world, pair / KINDS), .sensor = true);
            HkBodyId body = ADD(world, .shape = example_shape(world, pair % KINDS), .mass = 1,
                                .position = V(0.1f, 1.05f, 0), .velocity = V(0, -speed, 0));
            run_for(world, 0.5);
            ck_assert_msg(counts[true] == 1 && counts[false] == (pair / KINDS != HK_PLANE), "pair %d", pair);
            ck_assert_float_eq(speed_of(body), speed);
            hk_world_free(world);
        }
    }
}
END_TEST

/* A slope that is 10% too steep lets it slide as the closed form says. One that is 10% flatter holds it. */
START_TEST(friction_holds_hulls_and_compounds_up_to_its_limit)
{
    const HkMaterial material = {.static_friction = 0.3f};
    const HkShapeKind grounds[] = {HK_PLANE, HK_MESH, HK_HULL};
    double creep = 0, error = 0;
    for (int trial = 0; trial < 12; trial++) {
        HkWorld *world = convex_world();
        float slope = trial % 2 ? 0.33f : 0.27f;
        hk_world_set_gravity(world, V(0.6f * slope * GRAVITY, -GRAVITY, 0.8f * slope * GRAVITY));
        HkShapeKind ground = grounds[trial / 4];
        ADD(world, .shape = ground == HK_HULL ? box_as_hull(world, V(5, 1, 5)) : example_shape(world, ground),
            .position = V(0, ground == HK_HULL ? -1 : 0, 0), .material = material);
        bool is_table = trial / 2 % 2;
        vec3s start = V(0, is_table ? 0 : 0.5f, 0);
        HkBodyId body = ADD(world, .shape = is_table ? table_shape(world) : example_shape(world, HK_HULL),
                            .mass = 5, .position = start, .material = material);
        run_for(world, 2);
        double distance = glms_vec3_distance(hk_body_position(body), start);
        if (trial % 2)
            error = worst(error, fabs(distance / (0.5 * 0.03 * GRAVITY * 2 * 2) - 1));
        else
            creep = worst(creep, distance);
        hk_world_free(world);
    }
    assert_within("hulls and tables on a slope 10% below mu: mm moved in 2 s", 1000 * creep, 1);
    assert_within("the same, 10% above: % from the distance in closed form", 100 * error, 5);
}
END_TEST

START_TEST(capsules_hulls_and_compounds_slide_over_tiles_without_tripping)
{
    double lost = 0;
    for (int trial = 0; trial < 9; trial++) {
        HkWorld *world = convex_world();
        for (int i = 0; i < 12; i++)
            ADD(world, .shape = hk_box(0.5f, 0.5f, 2), .position = V(i, -0.5f, 0));
        const int kind = HK_CAPSULE + trial % 3, round = trial / 3;
        const float speed = 2 + 9 * (float)round;
        HkBodyId body =
            ADD(world, .shape = example_shape(world, kind), .mass = 1, .position = V(0.5f, 0.499f, 0),
                .orientation = turn_about(GLMS_YUP, (float)trial), .velocity = V(speed, 0, 0));
        run_for(world, 9 / speed);
        lost = worst(lost, hypotf(hk_body_velocity(body).x - speed, hk_body_velocity(body).z) / speed);
        hk_world_free(world);
    }
    assert_within("capsules, hulls and compounds on tiles: % of their velocity lost", 100 * lost, 0.1);
}
END_TEST

/* A solid cylinder rolls with 2/3 of the acceleration with which it would slide. */
START_TEST(a_cylinder_rolls_down_the_gentlest_slope_as_a_round_one_does)
{
    double error = 0;
    for (int ground = 0; ground < 4; ground++) {
        HkWorld *world = convex_world();
        hk_world_set_gravity(world, V(0.03f * GRAVITY, -GRAVITY, 0));
        const HkShape grounds[] = {hk_plane(0, 1, 0), example_shape(world, HK_MESH), hk_box(5, 1, 5),
                                   box_as_hull(world, V(5, 1, 5))};
        const HkMaterial rubber = {.static_friction = 1};
        ADD(world, .shape = grounds[ground], .position = V(0, ground < 2 ? 0 : -1, 0), .material = rubber);
        HkBodyId wheel =
            ADD(world, .shape = hk_cylinder(world, 0.4f, 0.2f), .mass = 3, .position = V(0, 0.4f, 0),
                .orientation = turn_about(GLMS_XUP, GLM_PI_2f), .material = rubber);
        run_for(world, 5);
        error = worst(error, fabs(hk_body_velocity(wheel).x / (2.0 / 3 * 0.03 * GRAVITY * 5) - 1));
        hk_world_free(world);
    }
    assert_within("cylinder on a slope of 3%, 5 s: % from its speed in closed form", 100 * error, 1);
}
END_TEST

START_TEST(loaded_tables_stand_on_each_other_and_sleep)
{
    double error = 0;
    for (int on_mesh = 0; on_mesh < 2; on_mesh++) {
        HkWorld *world = convex_world();
        ADD(world, .shape = example_shape(world, on_mesh ? HK_MESH : HK_PLANE), .material = GRIPPY);
        HkShape shape = table_shape(world);
        HkBodyId tables[3];
        for (int i = 0; i < 3; i++)
            tables[i] = ADD(world, .shape = shape, .mass = 20, .position = V(0.02f * i, 0.02f + 0.82f * i, 0),
                            .material = GRIPPY);
        HkBodyId ball = add_ball(world, V(0.3f, 3, 0), 5, GRIPPY);
        HkBodyId below = ADD(world, .shape = hk_sphere(0.2f), .mass = 1, .position = V(0, 0.2f, -3),
                             .velocity = V(0, 0, 6));
        run_for(world, 1);
        ck_assert_float_gt(hk_body_position(below).z, 2.9f); /* it has rolled between the legs */
        hk_body_free(below);
        run_for(world, 2);
        ck_assert(hk_body_is_asleep(ball));
        hk_body_wake(ball);
        run_for(world, 0.6);
        ck_assert(hk_body_is_asleep(ball));
        for (int i = 0; i < 3; i++)
            error = worst(error, glms_vec3_distance(hk_body_position(tables[i]), V(0.02f * i, 0.8f * i, 0)));
        hk_world_free(world);
    }
    assert_within("three tables and a ball, dropped on each other: mm from their places", 1000 * error, 5);
}
END_TEST

START_TEST(a_table_that_is_dropped_flat_bounces_without_spinning)
{
    HkWorld *world = convex_world();
    ADD(world, .shape = example_shape(world, HK_MESH), .material = {.restitution = 0.6f});
    HkBodyId table = ADD(world, .shape = table_shape(world), .mass = 20, .position = V(0, 1, 0));
    run_for(world, sqrtf(2 / GRAVITY) * 1.6);
    assert_within("table dropped from 1 m, e = 0.6: % from its apex",
                  100 * (hk_body_position(table).y / 0.36 - 1), 1);
    assert_within("the same: rad/s", spin_of(table), 0.02);
    hk_world_free(world);
}
END_TEST

START_TEST(crooked_towers_of_hulls_fall_asleep)
{
    double time = 0, error = 0;
    for (int seed = 0; seed < 6; seed++) {
        Random random = {seed};
        HkWorld *world = convex_world();
        const HkMaterial wood = {.static_friction = 0.5f};
        ADD(world, .shape = example_shape(world, seed % 2 ? HK_MESH : HK_PLANE), .material = wood);
        HkShape shape = seed < 4 ? box_as_hull(world, V(0.5f, 0.5f, 0.5f)) : hk_cylinder(world, 0.7f, 0.5f);
        HkBodyId top = {0};
        vec3s off;
        for (int i = 0; i < 10; i++) {
            off = any_vector(&random, 0.1f);
            top = ADD(world, .shape = shape, .mass = 1 + (i + seed) % 3,
                      .position = V(off.x, 0.6f + 1.1f * i, off.z),
                      .orientation = turn_about(GLMS_YUP, seed < 2 ? 0 : 10 * off.y), .material = wood);
        }
        while (!hk_body_is_asleep(top) && hk_world_time(world) < 40)
            hk_world_step(world);
        time = worst(time, hk_world_time(world));
        error = worst(error, fabsf(hk_body_position(top).y - 9.5f));
        hk_world_free(world);
    }
    assert_within("crooked towers of 10 unequal hulls, dropped: s until they sleep", time, 35);
    assert_within("the same: mm sunk at the top", 1000 * error, 25);
}
END_TEST

static void add_walls(HkWorld *world, float half_width)
{
    add_floor(world, GRIPPY);
    for (int i = 0; i < 4; i++) {
        vec3s normal = i < 2 ? V(2 * i - 1, 0, 0) : V(0, 0, 2 * i - 5);
        ADD(world, .shape = hk_plane(normal.x, 0, normal.z), .position = glms_vec3_scale(normal, -half_width),
            .material = GRIPPY);
    }
}

START_TEST(a_pile_of_hulls_settles_at_any_scale_without_gaining_energy)
{
    enum {
        COUNT = 54
    };
    double depth = 0, regained = 0;
    for (int trial = 0; trial < 3; trial++) {
        float width = 0.1f * powf(10, (float)trial);
        Random random = {trial};
        HkWorld *world = convex_world();
        add_walls(world, 1.6f * width);
        HkBodyId bodies[COUNT];
        for (int i = 0; i < COUNT; i++) {
            int row = i / 3 % 3, layer = i / 9;
            HkShape shape = i % 6 ? any_hull(world, &random, 0.5f * width, 8 + i)
                                  : hk_capsule(0.2f * width, 0.3f * width);
            bodies[i] = ADD(world, .shape = shape, .mass = 1, .material = GRIPPY,
                            .orientation = any_orientation(&random),
                            .position = glms_vec3_scale(V(i % 3 - 1, layer + 0.5f, row - 1), 1.01f * width));
        }
        double start = total_energy(world), lowest = start;
        while (!hk_body_is_asleep(bodies[0]) && hk_world_time(world) < 12 * sqrtf(width)) {
            hk_world_step(world);
            lowest = fmin(lowest, steady_energy(world));
            regained = worst(regained, (steady_energy(world) - lowest) / start);
        }
        for (int i = 0; i < COUNT; i++) {
            ck_assert_msg(hk_body_is_asleep(bodies[i]), "the pile of width %g is awake", width);
            for (int j = 0; j < i; j++)
                depth = worst(depth, -distance_between(bodies[i], bodies[j]) / width);
        }
        hk_world_free(world);
    }
    assert_within("piles of 54 hulls and capsules of 0.1 to 10 m, asleep: overlap in % of their width",
                  100 * depth, 0.5);
    assert_within("the same: % of their energy regained", 100 * regained, 1);
}
END_TEST

START_TEST(cloth_drapes_over_every_shape_and_onto_a_mesh)
{
    double depth = 0;
    for (int kind = HK_CAPSULE; kind <= HK_COMPOUND; kind++) {
        HkWorld *world = soft_world();
        hk_world_add_convex_hooks(world, &convex_answers);
        HkBodyId ground =
            ADD(world, .shape = example_shape(world, HK_MESH), .position = V(0, 0.4f, 0), .material = ROUGH);
        HkBodyId body =
            ADD(world, .shape = example_shape(world, kind), .position = V(0, 0.3f, 0), .material = ROUGH);
        HkSoftBodyId cloth = add_square_cloth(world, V(0, 1.1f, 0), 15, 1);
        run_for(world, 1);
        HkSoftBodyView view = view_of(cloth);
        ck_assert_float_eq_tol(view.positions[view.particle_count / 2].y, 0.89f, 0.09f); /* it may wrinkle */
        ck_assert_float_lt(view.positions[0].y, 0.45f + view.radius);
        HkBodyId probe = ADD(world, .shape = hk_sphere(view.radius));
        for (int i = 0; i < view.particle_count; i++) {
            hk_body_set_position(probe, view_of(cloth).positions[i]);
            depth = worst(depth, worst(-distance_between(body, probe), -distance_between(ground, probe)));
        }
        hk_world_free(world);
    }
    assert_within("cloth over a capsule, a hull and a compound on a mesh: mm of overlap", 1000 * depth, 5);
}
END_TEST

/* ---- What every step promises ---- */

static HkHooks core_hooks = HK_LINKED_HOOKS;

static uint64_t hash_of_run(const HkConvexHooks *hooks, double seconds)
{
    HkWorld *world = world_with(&core_hooks, HK_LAST_SHEET);
    allow_sleep(world);
    hk_world_add_convex_hooks(world, hooks);
    add_shape_playground(world);
    run_for(world, seconds);
    uint64_t hash = 0;
    HkBodyView body;
    for (int cursor = 0; hk_inspect_next_body(world, &cursor, &body);) {
        HkDistance distance = {0};
        if (cursor > 3)
            hk_body_distance(hk_inspect_body_by_id(world, cursor % 3 + 1), body.handle, &distance);
        hash = hash_bytes(hash_bytes(hash, &body.state, sizeof body.state), &distance, sizeof distance);
    }
    HkContactView contact;
    for (int cursor = 0; hk_inspect_next_contact(world, &cursor, &contact);)
        hash = hash_bytes(hash, &contact, sizeof contact);
    hk_world_free(world);
    return hash;
}

START_TEST(a_run_with_every_shape_repeats_bit_for_bit)
{
    uint64_t first = hash_of_run(&convex_answers, 1.5);
    /* Another world takes the freed memory, so that the second run has other addresses and leftovers. */
    HkWorld *other = convex_world();
    add_shape_playground(other);
    ck_assert_uint_eq(hash_of_run(&convex_answers, 1.5), first);
    ck_assert_uint_ne(hash_of_run(&convex_answers, 1.4), first);
    hk_world_free(other);
}
END_TEST

static int chances; /* how many each result has of being corrupted; 0 turns it into zeros, as a stub does */

static void spoil(void *result, size_t size)
{
    if (chances == 0)
        memset(result, 0, size);
    for (int i = 0; i < chances; i++)
        corrupt(result, size);
}

#define CORRUPTED(Result, hook, parameters, arguments) \
    static Result corrupt_##hook parameters            \
    {                                                  \
        Result result = hook arguments;                \
        spoil(&result, sizeof result);                 \
        return result;                                 \
    }

CORRUPTED(mat3s, quat_get_rotation_matrix, (HkQuat q), (q))
CORRUPTED(vec3s, box_support_point, (const HkBox *box, vec3s way), (box, way))
CORRUPTED(vec3s, capsule_support_point, (const HkCapsule *capsule, vec3s way), (capsule, way))
CORRUPTED(int, hull_support_corner, (const HkHull *hull, const mat3s *turn, vec3s way), (hull, turn, way))
CORRUPTED(HkNearest, gjk_nearest_on_segment, (vec3s a, vec3s b), (a, b))
CORRUPTED(HkNearest, gjk_nearest_on_triangle, (vec3s a, vec3s b, vec3s c), (a, b, c))
CORRUPTED(HkNearest, gjk_nearest_in_tetrahedron, (vec3s a, vec3s b, vec3s c, vec3s d), (a, b, c, d))

static bool corrupt_capsule_sphere(const HkCapsule *a, const HkSphere *b, float margin, HkContact *contact)
{
    bool touches = collide_capsule_sphere(a, b, margin, contact);
    spoil(contact, sizeof *contact);
    return touches;
}

static bool corrupt_capsule_capsule(const HkCapsule *a, const HkCapsule *b, float margin, HkContact *contact)
{
    collide_capsule_capsule(a, b, margin, contact);
    spoil(contact, sizeof *contact);
    return true;
}

static void corrupt_plane_capsule(const HkPlane *a, const HkCapsule *b, float margin, HkManifold *manifold)
{
    collide_plane_capsule(a, b, margin, manifold);
    spoil(manifold, sizeof *manifold);
    spoil(&manifold->count, sizeof manifold->count);
}

static const HkConvexHooks CORRUPT_HOOKS = {
    corrupt_capsule_sphere,         corrupt_plane_capsule,           corrupt_capsule_capsule,
    corrupt_box_support_point,      corrupt_capsule_support_point,   corrupt_hull_support_corner,
    corrupt_gjk_nearest_on_segment, corrupt_gjk_nearest_on_triangle, corrupt_gjk_nearest_in_tetrahedron};

/* A hang or a crash fails this test in any build. Memory errors need the sanitizers to show up. */
START_TEST(the_step_survives_convex_hooks_that_return_anything)
{
    const int severities[] = {0, 1, 1, 3, 10, 40, 150};
    uint64_t sound = hash_of_run(&convex_answers, 0.5);
    for (int trial = 0; trial < 7; trial++) {
        corruption = (Random){trial};
        chances = severities[trial];
        ck_assert_uint_ne(hash_of_run(&CORRUPT_HOOKS, 0.5), sound);
    }
}
END_TEST

START_TEST(every_shape_survives_rotation_matrices_that_hold_anything)
{
    uint64_t sound = hash_of_run(&convex_answers, 0.5);
    core_hooks.quat_get_rotation_matrix = corrupt_quat_get_rotation_matrix;
    for (int trial = 0; trial < 6; trial++) {
        corruption = (Random){trial};
        chances = 1 + trial;
        ck_assert_uint_ne(hash_of_run(&convex_answers, 0.5), sound);
    }
    core_hooks = answers;
}
END_TEST

/* Two logs lie in a trough with a third on top, and a ball comes to rest against them. */
START_TEST(capsules_work_while_the_later_tasks_are_unwritten)
{
    HkConvexHooks hooks = CORRUPT_HOOKS;
    chances = 0;
    hooks.collide_capsule_sphere = collide_capsule_sphere;
    hooks.collide_plane_capsule = collide_plane_capsule;
    hooks.collide_capsule_capsule = collide_capsule_capsule;
    HkWorld *world = default_world();
    hk_world_add_convex_hooks(world, &hooks);
    add_floor(world, GRIPPY);
    for (int side = -1; side <= 1; side += 2)
        ADD(world, .shape = hk_plane(0, 0, -side), .position = V(0, 0, 0.6f * side));
    HkBodyId top = {0};
    for (int i = 0; i < 3; i++)
        top = ADD(world, .shape = hk_capsule(0.3f, 1), .mass = 3, .material = GRIPPY,
                  .position = i < 2 ? V(0.1f * i, 0.3f, 0.6f * i - 0.3f) : V(0.3f, 0.9f, 0),
                  .orientation = turn_about(GLMS_ZUP, GLM_PI_2f));
    HkBodyId ball =
        ADD(world, .shape = hk_sphere(0.2f), .mass = 1, .position = V(0, 1.5f, 0.3f), .material = GRIPPY);
    run_for(world, 3);
    ck_assert(hk_body_is_asleep(top) && hk_body_position(ball).y > 0.6f);
    assert_within("a log on two others: mm from its height",
                  1000 * (hk_body_position(top).y - 0.3 * (1 + sqrt(3))), 8);
    hk_world_free(world);
}
END_TEST

SUITE(convex_bodies, every_shape_rests_on_every_other_with_one_touch_and_falls_asleep,
      every_shape_bounces_straight_back_from_every_other_at_any_speed,
      every_shape_is_a_sensor_for_every_other_however_fast_it_passes,
      friction_holds_hulls_and_compounds_up_to_its_limit,
      capsules_hulls_and_compounds_slide_over_tiles_without_tripping,
      a_cylinder_rolls_down_the_gentlest_slope_as_a_round_one_does,
      loaded_tables_stand_on_each_other_and_sleep, a_table_that_is_dropped_flat_bounces_without_spinning,
      crooked_towers_of_hulls_fall_asleep, a_pile_of_hulls_settles_at_any_scale_without_gaining_energy,
      cloth_drapes_over_every_shape_and_onto_a_mesh, a_run_with_every_shape_repeats_bit_for_bit,
      the_step_survives_convex_hooks_that_return_anything,
      every_shape_survives_rotation_matrices_that_hold_anything,
      capsules_work_while_the_later_tasks_are_unwritten)
