/* Fast bodies pass through nothing that they hit, and touch nothing that they miss. */
#include "rig.h"

static const HkMaterial ELASTIC = {.restitution = 1};
static const float POOL_BALL = 0.028575f; /* m, its radius */

START_TEST(a_struck_ball_meets_what_stands_just_behind_it)
{
    Random random = {1};
    for (int trial = 0; trial < 600; trial++) {
        HkWorld *world = weightless_world();
        float speed = trial < 200 ? 16 : random_between(&random, 2, 40);
        float striker_mass = trial < 200 ? 1 : powf(10, random_between(&random, -1, 2));
        ADD(world, .shape = hk_sphere(POOL_BALL), .mass = striker_mass,
            .position = V(-0.3f - random_between(&random, 0, speed / 120), 0, 0), .velocity = V(speed, 0, 0),
            .material = ELASTIC);
        HkBodyId struck = ADD(world, .shape = hk_sphere(POOL_BALL), .mass = 1, .material = ELASTIC);
        /* A heavy ball would go on to crush the struck one against the wall, so it gets a third ball instead.
         */
        HkBodyId next = trial % 2 && striker_mass <= 1 ? ADD(world, .shape = hk_box(0.01f, 1, 1),
                                                             .position = V(POOL_BALL + 0.035f, 0, 0))
                                                       : ADD(world, .shape = hk_sphere(POOL_BALL), .mass = 1,
                                                             .position = V(2 * POOL_BALL + 0.025f, 0, 0));
        for (int step = 0; step < 72; step++) {
            hk_world_step(world);
            ck_assert_msg(hk_body_position(struck).x < hk_body_position(next).x, "trial %d went through",
                          trial);
        }
        hk_world_free(world);
    }
}
END_TEST

/* Six fixed walls around a cube of space that reaches `reach` from the origin. */
static void add_closed_box(HkWorld *world, float reach, float thickness)
{
    for (int wall = 0; wall < 6; wall++) {
        vec3s half_size = glms_vec3_broadcast(reach + thickness), position = V(0, 0, 0);
        half_size.raw[wall / 2] = thickness / 2;
        position.raw[wall / 2] = (wall % 2 ? 1.0f : -1.0f) * (reach + thickness / 2);
        ADD(world, .shape = hk_box(half_size.x, half_size.y, half_size.z), .position = position,
            .material.static_friction = 0.5f);
    }
}

/* How far beyond the inside of the walls any of the bodies' centres gets. */
static double furthest_escape(HkWorld *world, const HkBodyId *bodies, int count, float reach, int steps)
{
    double escape = -reach;
    for (int step = 0; step < steps; step++) {
        hk_world_step(world);
        for (int i = 0; i < count; i++)
            escape = worst(escape, glms_vec3_norm_inf(hk_body_position(bodies[i])) - reach);
    }
    return escape;
}

START_TEST(a_golf_ball_at_40_m_s_stays_in_a_closed_box)
{
    Random random = {2};
    for (int trial = 0; trial < 60; trial++) {
        HkWorld *world = weightless_world();
        add_closed_box(world, 0.5f, 0.02f);
        HkBodyId ball = ADD(world, .shape = hk_sphere(0.0215f), .mass = 0.046f, .material = ELASTIC,
                            .velocity = glms_vec3_scale_as(any_vector(&random, 1), 40));
        ck_assert_double_lt(furthest_escape(world, &ball, 1, 0.5f, 300), 0);
        ck_assert_float_eq_tol(speed_of(ball), 40, 0.1f);
        hk_world_free(world);
    }
}
END_TEST

START_TEST(a_ball_that_a_force_launches_stays_in_a_closed_box)
{
    Random random = {3};
    for (int trial = 0; trial < 40; trial++) {
        HkWorld *world = default_world();
        add_closed_box(world, 0.1f, 0.02f);
        HkBodyId ball = ADD(world, .shape = hk_sphere(0.02f), .mass = 1, .position = V(0, -0.08f, 0),
                            .material.restitution = 0.5f);
        run_for(world, trial % 2);
        hk_body_apply_force(ball, any_vector(&random, 40 * 120));
        ck_assert_double_lt(furthest_escape(world, &ball, 1, 0.1f, 20), 0);
        hk_world_free(world);
    }
}
END_TEST

START_TEST(nothing_leaves_a_closed_box)
{
    enum {
        TRIALS = 60,
        BODIES = 6
    };
    Random random = {4};
    double escape = -INFINITY;
    for (int trial = 0; trial < TRIALS; trial++) {
        float width = width_for(trial, TRIALS), reach = 6 * width;
        float speed = fminf(random_between(&random, 5, 25) * sqrtf(GRAVITY * width), 60);
        HkWorld *world = default_world();
        add_closed_box(world, reach, 0.2f * width);
        HkBodyId bodies[BODIES];
        for (int i = 0; i < BODIES; i++) {
            vec3s half = glms_vec3_scale(glms_vec3_adds(any_vector(&random, 0.25f), 0.75f), width);
            HkBodyDef def = {.shape =
                                 (i + trial) % 3 ? hk_sphere(half.x) : hk_box(half.x, half.y, half.z / 2)};
            def.mass = powf(10, random_between(&random, -0.7f, 0.7f));
            def.position = V(width * (3.5f * (float)(i % 3) - 3.5f), width * (i < 3 ? -2.0f : 2.0f), 0);
            def.orientation = any_orientation(&random);
            def.velocity = any_vector(&random, speed);
            def.angular_velocity = any_vector(&random, 0.5f * speed / width);
            def.material =
                (HkMaterial){.restitution = (float)(trial % 3) / 2, .static_friction = (float)(trial % 2)};
            bodies[i] = hk_body_new(world, &def);
        }
        escape = worst(escape, furthest_escape(world, bodies, BODIES, reach, 120) / width);
        hk_world_free(world);
    }
    assert_within("closed boxes: % of a body's width by which its centre entered a wall",
                  100 * worst(escape, 0), 0);
}
END_TEST

static void count_touch(const HkTouch *touch, void *count)
{
    (void)touch;
    ++*(int *)count;
}

/* Shoots `shot` along x past a body at the origin. Returns how often they touched, and checks that nothing
 * else moved it. */
static int touches_in_passing(HkBodyDef target, HkBodyDef shot)
{
    HkWorld *world = weightless_world();
    int touches = 0;
    hk_world_on_contact(world, count_touch, &touches);
    hk_body_new(world, &target);
    HkBodyId body = hk_body_new(world, &shot);
    run_for(world, -2 * shot.position.x / shot.velocity.x + 0.02);
    ck_assert((touches == 0) == glms_vec3_eqv(hk_body_velocity(body), shot.velocity));
    hk_world_free(world);
    return touches;
}

START_TEST(a_pool_ball_that_misses_by_half_a_millimetre_touches_nothing)
{
    for (int trial = 0; trial < 200; trial++) {
        HkBodyDef ball = {.shape = hk_sphere(POOL_BALL), .mass = 0.17f, .material.restitution = 0.95f};
        HkBodyDef shot = ball;
        shot.position = V(-0.5f - 0.00034f * (float)trial, 2 * POOL_BALL + (trial % 2 ? 0.0005f : 0.002f), 0);
        shot.velocity = V(8, 0, 0);
        ck_assert_int_eq(touches_in_passing(ball, shot), 0);
    }
}
END_TEST

/* m, how far a body reaches from its centre along y. */
static float height_of(const HkBodyDef *def)
{
    mat3s rotation = quat_get_rotation_matrix(def->orientation);
    return def->shape.radius +
           glms_vec3_dot(def->shape.half_size,
                         glms_vec3_abs(V(rotation.col[0].y, rotation.col[1].y, rotation.col[2].y)));
}

/* The bodies are turned only about z, so their highest and lowest points do meet if their heights overlap. */
START_TEST(no_touch_is_reported_across_a_gap_and_none_is_missed)
{
    enum {
        TRIALS = 1200
    };
    Random random = {5};
    for (int trial = 0; trial < TRIALS; trial++) {
        float width = width_for(trial, TRIALS);
        HkBodyDef defs[2];
        for (int i = 0; i < 2; i++) {
            vec3s half = glms_vec3_scale(glms_vec3_adds(any_vector(&random, 0.2f), 0.7f), width);
            defs[i] = (HkBodyDef){.shape = random_below(&random, 2) ? hk_sphere(half.x)
                                                                    : hk_box(half.x, half.y, half.z),
                                  .mass = 1};
            defs[i].orientation =
                turn_about(GLMS_ZUP, random_below(&random, 3) ? random_between(&random, 0, 3) : 0);
            defs[i].material.restitution = (float)(trial % 2);
        }
        defs[0].mass = (float)random_below(&random, 2);
        bool misses = trial % 3 != 0;
        float gap = misses ? fminf(0.005f * width, 0.002f) : -0.03f * width;
        defs[1].position =
            V(-random_between(&random, 3, 6) * width, height_of(&defs[0]) + height_of(&defs[1]) + gap, 0);
        defs[1].velocity = V(random_between(&random, 1, 20) * sqrtf(GRAVITY * width), 0, 0);
        int touches = touches_in_passing(defs[0], defs[1]);
        ck_assert_msg((touches == 0) == misses, "trial %d: %d touches at a gap of %g m", trial, touches, gap);
    }
}
END_TEST

/* The flipper meets the ball when it has turned to 4.5 degrees below it, and sends it off at right angles. */
START_TEST(a_flipper_sends_a_ball_off_at_right_angles)
{
    Random random = {6};
    double angle_error = 0, speed_error = 0;
    for (int trial = 0; trial < 200; trial++) {
        float scale = trial < 100 ? 1 : powf(10, random_between(&random, -0.5f, 1.3f));
        float spin = trial < 100 ? 20 : random_between(&random, 5, 40) / sqrtf(scale);
        HkWorld *world = weightless_world();
        ADD(world, .shape = hk_box(0.5f * scale, 0.01f * scale, 0.05f * scale),
            .angular_velocity = V(0, 0, spin),
            .orientation = turn_about(GLMS_ZUP, glm_rad(random_between(&random, -60, -40))));
        HkBodyId ball = ADD(world, .shape = hk_sphere(0.0215f * scale), .mass = 0.046f,
                            .position = V(0.4f * scale, 0, 0), .material.restitution = 0.5f);
        run_for(world, 1.8f / spin);
        vec3s velocity = hk_body_velocity(ball);
        float tilt = asinf(0.0315f / 0.4f);
        angle_error = worst(angle_error, fabsf(glm_deg(atan2f(velocity.x, velocity.y) - tilt)));
        speed_error =
            worst(speed_error, fabsf(speed_of(ball) / (1.5f * spin * 0.4f * scale * cosf(tilt)) - 1));
        hk_world_free(world);
    }
    assert_within("flippers at 20 rad/s and other speeds: degrees from 4.5", angle_error, 2);
    assert_within("the same: % error of the ball's speed", 100 * speed_error, 2);
}
END_TEST

SUITE(fast_bodies, a_struck_ball_meets_what_stands_just_behind_it,
      a_golf_ball_at_40_m_s_stays_in_a_closed_box, a_ball_that_a_force_launches_stays_in_a_closed_box,
      nothing_leaves_a_closed_box, a_pool_ball_that_misses_by_half_a_millimetre_touches_nothing,
      no_touch_is_reported_across_a_gap_and_none_is_missed, a_flipper_sends_a_ball_off_at_right_angles)
