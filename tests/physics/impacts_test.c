/* Bounces against the laws of momentum and restitution. */
#include "rig.h"

static const HkMaterial ELASTIC = {.restitution = 1};

static double cradle_loss(int sheet, float direction)
{
    HkWorld *world = new_world(sheet);
    hk_world_set_gravity(world, V(0, 0, 0));
    HkBodyId balls[5];
    for (int i = 0; i < 5; i++)
        balls[i] = add_ball(world, V(direction * (i ? (float)i : -0.77f), 0, 0), 1, ELASTIC);
    hk_body_set_velocity(balls[0], V(3 * direction, 0, 0));
    run_for(world, 1);
    double loss = fabsf(1 - hk_body_velocity(balls[4]).x / (3 * direction));
    for (int i = 0; i < 4; i++)
        loss = worst(loss, speed_of(balls[i]) / 3);
    ck_assert_float_eq_tol(hk_body_position(balls[0]).x, 0, 1e-4f);
    hk_world_free(world);
    return loss;
}

START_TEST(the_cradle_hands_on_its_speed)
{
    assert_within("cradle: % of the speed not handed on", 100 * worst(cradle_loss(3, 1), cradle_loss(8, -1)),
                  1);
}
END_TEST

START_TEST(a_cradle_on_ropes_swings_to_the_same_height)
{
    HkWorld *world = new_world(3);
    HkBodyId balls[5];
    for (int i = 0; i < 5; i++) {
        balls[i] = add_ball(world, i ? V(i, 0, 0) : V(-3, 1, 0), 1, ELASTIC);
        hk_rope_new(add_pivot(world, V(i, 5, 0)), balls[i], 5);
    }
    double height = 0;
    for (int step = 0; step < 360; step++) {
        hk_world_step(world);
        height = worst(height, hk_body_position(balls[4]).y);
    }
    assert_within("cradle on ropes: % of height lost", 100 * (1 - height), 1);
    hk_world_free(world);
}
END_TEST

/* The height of the ball's underside at its apex after that many bounces, as a fraction of the drop. */
static double apex_ratio(float restitution, float drop, int bounces)
{
    HkWorld *world = new_world(3);
    add_floor(world, (HkMaterial){0});
    HkBodyId ball = add_ball(world, V(0, 0.5f + drop, 0), 2, (HkMaterial){.restitution = restitution});
    double apex = 0;
    for (int seen = 0; seen <= bounces && hk_world_time(world) < 100;) {
        bool falling = hk_body_velocity(ball).y < 0;
        hk_world_step(world);
        seen += falling && hk_body_velocity(ball).y > 0;
        if (seen == bounces)
            apex = worst(apex, hk_body_position(ball).y - 0.5f);
    }
    hk_world_free(world);
    return apex / drop;
}

START_TEST(bounces_keep_what_the_restitution_says)
{
    double elastic = 0;
    double half = 0;
    for (int drop = 1; drop <= 10; drop++) {
        elastic = worst(elastic, fabs(apex_ratio(1, (float)drop, 20) - 1));
        half = worst(half, fabs(apex_ratio(0.5f, (float)drop, 1) / 0.25 - 1));
    }
    assert_within("e = 1, drops of 1 to 10 m: % change of the 20th apex", 100 * elastic, 0.5);
    assert_within("e = 0.5, drops of 1 to 10 m: % error of the first apex", 100 * half, 0.5);
}
END_TEST

START_TEST(bouncing_ends)
{
    HkWorld *world = new_world(8);
    add_floor(world, (HkMaterial){0});
    HkBodyId ball = add_ball(world, V(0, 1.5f, 0), 1, (HkMaterial){.restitution = 0.8f});
    HkBodyId cube = add_cube(world, V(3, 1.5f, 0), 1, (HkMaterial){.restitution = 0.8f});
    run_for(world, 6);
    ck_assert_float_lt(speed_of(ball) + speed_of(cube), 1e-3f);
    ck_assert_float_eq_tol(hk_body_position(ball).y, 0.5f, 0.002f);
    hk_world_free(world);
}
END_TEST

START_TEST(a_cube_dropped_flat_bounces_without_spin)
{
    double spin = 0;
    for (int on_box = 0; on_box < 2; on_box++) {
        HkWorld *world = new_world(8);
        HkMaterial material = {.restitution = 0.8f, .static_friction = 0.5f};
        hk_body_new(world, &(HkBodyDef){.shape = on_box ? hk_box(5, 1, 5) : hk_plane(0, 1, 0),
                                        .position = V(0, -on_box, 0),
                                        .material = material});
        HkBodyId cube = add_cube(world, V(1, 3.5f, 2), 1, material);
        hk_body_set_axis_angle(cube, GLMS_YUP, 0.3f);
        double apex = 0;
        for (int step = 0; step < 480; step++) {
            hk_world_step(world);
            spin = worst(spin, spin_of(cube));
            apex = worst(apex, step > 100 ? hk_body_position(cube).y - 0.5f : 0);
        }
        ck_assert_double_eq_tol(apex, 3 * 0.8 * 0.8, 0.01);
        hk_world_free(world);
    }
    assert_within("cube dropped flat: rad/s of spin over four bounces", spin, 0.01);
}
END_TEST

START_TEST(a_fast_ball_stops_at_a_thin_wall)
{
    for (int trial = 0; trial < 40; trial++) {
        HkWorld *world = new_world(trial % 2 ? 4 : 8);
        hk_world_set_gravity(world, V(0, 0, 0));
        hk_body_new(world, &(HkBodyDef){.shape = hk_box(0.05f, 5, 5)});
        HkBodyId ball = hk_body_new(world, &(HkBodyDef){.shape = hk_sphere(0.05f),
                                                        .mass = 1,
                                                        .position = V(-3 - 0.01f * trial, 0, 0),
                                                        .velocity = V(40, 0, 0),
                                                        .material.restitution = trial % 3 ? 0.5f : 0});
        run_for(world, 0.5);
        ck_assert_float_le(hk_body_position(ball).x, -0.098f);
        ck_assert_float_eq_tol(hk_body_velocity(ball).x, trial % 3 ? -20 : 0, 1e-3f);
        hk_world_free(world);
    }
}
END_TEST

START_TEST(a_glancing_billiard_ball_sends_the_other_along_the_line_of_centres)
{
    double error = 0;
    for (int trial = 0; trial < 60; trial++) {
        HkWorld *world = new_world(3);
        hk_world_set_gravity(world, V(0, 0, 0));
        HkBodyDef ball = {.shape = hk_sphere(0.03f), .mass = 0.17f, .material = ELASTIC};
        HkBodyId struck = hk_body_new(world, &ball);
        ball.position = V(-0.2f - 0.001f * trial, 0, 0.06f * sinf(glm_rad(trial)));
        ball.velocity = V(3, 0, 0);
        hk_body_new(world, &ball);
        run_for(world, 0.2);
        error = worst(error, fabsf(glm_deg(atan2f(-hk_body_velocity(struck).z, hk_body_velocity(struck).x)) -
                                   (float)trial));
        hk_world_free(world);
    }
    assert_within("billiard balls at 3 m/s, cut by 0 to 60 degrees: degrees off", error, 2);
}
END_TEST

START_TEST(a_fast_body_passes_a_corner_untouched)
{
    for (int trial = 0; trial < 40; trial++) {
        HkWorld *world = new_world(8);
        hk_world_set_gravity(world, V(0, 0, 0));
        add_cube(world, V(0, 0, 0), 0, ELASTIC);
        HkBodyId shot = (trial % 2 ? add_ball : add_cube)(world, V(-3 - 0.01f * trial, 1.01f, 0), 1, ELASTIC);
        hk_body_set_velocity(shot, V(40, 0, 0));
        run_for(world, 0.2);
        ck_assert_msg(glms_vec3_eqv(hk_body_velocity(shot), V(40, 0, 0)), "trial %d was deflected", trial);
        hk_world_free(world);
    }
}
END_TEST

START_TEST(off_centre_collisions_keep_momentum_and_gain_no_energy)
{
    Random random = {3};
    double momentum_error = 0;
    double angular_error = 0;
    double gain = 0;
    double mean_loss = 0;
    for (int trial = 0; trial < 200; trial++) {
        HkWorld *world = new_world(6);
        hk_world_set_gravity(world, V(0, 0, 0));
        HkBodyId box = hk_body_new(world, &(HkBodyDef){.shape = hk_box(0.5f, 0.7f, 0.9f),
                                                       .mass = 3,
                                                       .orientation = any_orientation(&random)});
        HkBodyId shot = (trial % 2 ? add_ball : add_cube)(
            world, glms_vec3_add(V(-3, 0, 0), any_vector(&random, 0.6f)), 2, ELASTIC);
        hk_body_set_orientation(shot, any_orientation(&random));
        hk_body_set_velocity(shot, V(4, 0, 0));
        HkTotals before = hk_inspect_totals(world);
        run_for(world, 1.5);
        HkTotals after = hk_inspect_totals(world);
        ck_assert_float_gt(speed_of(box), 0.1f);
        momentum_error = worst(momentum_error, glms_vec3_distance(before.momentum, after.momentum) / 8);
        angular_error =
            worst(angular_error, glms_vec3_distance(before.angular_momentum, after.angular_momentum) / 8);
        gain = worst(gain, after.kinetic_energy / before.kinetic_energy - 1);
        mean_loss += (1 - after.kinetic_energy / before.kinetic_energy) / 200;
        hk_world_free(world);
    }
    assert_within("off-centre collisions: % change of momentum", 100 * momentum_error, 0.001);
    assert_within("off-centre collisions: mm of lever lost from the angular momentum", 1000 * angular_error,
                  20);
    assert_within("off-centre collisions, e = 1: most % of energy gained", 100 * gain, 0.1);
    assert_within("off-centre collisions, e = 1: mean % of energy lost", 100 * mean_loss, 1);
}
END_TEST

SUITE(impacts, the_cradle_hands_on_its_speed, a_cradle_on_ropes_swings_to_the_same_height,
      bounces_keep_what_the_restitution_says, bouncing_ends, a_cube_dropped_flat_bounces_without_spin,
      a_fast_ball_stops_at_a_thin_wall, a_glancing_billiard_ball_sends_the_other_along_the_line_of_centres,
      a_fast_body_passes_a_corner_untouched, off_centre_collisions_keep_momentum_and_gain_no_energy)
