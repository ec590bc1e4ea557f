/* A floor, a ramp or a wall that is built of fixed boxes is as smooth as one of a single piece. */
#include "rig.h"

static const HkMaterial ICE = {0};

/* Without friction nothing can change the velocity along the floor. */
START_TEST(a_body_slides_and_lands_on_tiles_without_losing_speed)
{
    Random random = {4};
    double change = 0;
    for (int trial = 0; trial < 24; trial++) {
        HkWorld *world = new_world(8);
        vec3s start = V(random_between(&random, 0, 1), 0.5f + trial % 3, random_between(&random, 0, 1));
        vec3s velocity = glms_vec3_scale(V(1, 0, 0.2f), random_between(&random, 1, 10));
        HkBodyId body = trial % 2 ? add_ball(world, start, 70, (HkMaterial){.restitution = 0.5f})
                                  : add_cube(world, start, 70, ICE);
        hk_body_set_velocity(body, velocity);
        for (int row = -1; row < 7; row++) {
            for (int column = -1; column < 23; column++)
                add_cube(world, V(column, -0.5f, row), 0, ICE);
        }
        run_for(world, 2);
        vec3s now = hk_body_velocity(body);
        change = worst(change, hypotf(now.x - velocity.x, now.z - velocity.z) / velocity.x);
        ck_assert_float_gt(hk_body_position(body).y, 0.49f);
        hk_world_free(world);
    }
    assert_within("floor of tiles: % change of the velocity along it", 100 * change, 1);
}
END_TEST

START_TEST(a_player_who_presses_against_a_wall_of_tiles_falls_freely)
{
    HkWorld *world = new_world(8);
    for (int i = 0; i < 22; i++)
        add_cube(world, V(1, -i, 0), 0, ICE);
    HkBodyId player = hk_body_new(world, &(HkBodyDef){.shape = hk_box(0.3f, 0.5f, 0.3f), .mass = 70});
    hk_body_set_inertia(player, V(0, 0, 0));
    hk_plane_joint_add(player);
    hk_plane_joint_set_motor(player, HK_MOTOR_X, 5, 2000);
    run_for(world, 2);
    ck_assert_float_eq_tol(hk_body_velocity(player).y, -2 * GRAVITY, 1e-3f);
    ck_assert_float_eq_tol(hk_body_position(player).x, 0.2f, 0.01f);
    hk_world_free(world);
}
END_TEST

START_TEST(a_step_of_one_centimetre_is_no_seam)
{
    HkWorld *world = new_world(8);
    add_cube(world, V(0, -0.5f, 0), 0, ICE);
    add_cube(world, V(1, -0.49f, 0), 0, ICE);
    HkBodyId crate = add_cube(world, V(-0.2f, 0.5f, 0), 1, ICE);
    hk_body_set_inertia(crate, V(0, 0, 0));
    hk_body_set_velocity(crate, V(1, 0, 0));
    run_for(world, 1);
    ck_assert_float_eq_tol(hk_body_position(crate).x, 0, 0.006f);
    hk_world_free(world);
}
END_TEST

START_TEST(a_marble_rests_on_a_crack_between_two_tiles)
{
    HkWorld *world = new_world(8);
    add_cube(world, V(-0.5005f, -0.5f, 0), 0, ICE);
    add_cube(world, V(0.5005f, -0.5f, 0), 0, ICE);
    HkBodyId marble =
        hk_body_new(world, &(HkBodyDef){.shape = hk_sphere(0.05f), .mass = 1, .position = V(0, 0.05f, 0)});
    run_for(world, 1);
    ck_assert_float_eq_tol(hk_body_position(marble).y, 0.05f, 0.002f);
    hk_world_free(world);
}
END_TEST

/* Each of the two slopes continues underneath the other, which must not be mistaken for a seam. */
START_TEST(both_sides_of_a_groove_carry_an_edge_that_has_sunk_in)
{
    HkWorld *world = new_world(8);
    for (int side = -1; side <= 1; side += 2) {
        HkQuat tilt = turn_about(GLMS_ZUP, 0.5f * (float)side);
        vec3s centre = glms_mat3_mulv(quat_get_rotation_matrix(tilt), V(0, -0.5f, 0));
        hk_body_new(world,
                    &(HkBodyDef){.shape = hk_box(3, 0.5f, 3), .position = centre, .orientation = tilt});
    }
    HkBodyId cube = add_cube(world, V(0, sqrtf(0.5f) - 0.004f, 0), 1, ICE);
    hk_body_set_orientation(cube, turn_about(GLMS_ZUP, GLM_PI_4f));
    hk_body_set_inertia(cube, V(0, 0, 0));
    run_for(world, 3);
    ck_assert_float_lt(speed_of(cube), 1e-3f);
    hk_world_free(world);
}
END_TEST

/* Adds a floor that ends at x = 0, and a ramp that starts there and rises by `slope` (rad). Returns a cube.
 */
static HkBodyId add_floor_and_ramp(HkWorld *world, float width, float slope, bool on_plane)
{
    float length = 50 * width;
    vec3s along = V(cosf(slope), sinf(slope), 0), up = V(-sinf(slope), cosf(slope), 0);
    if (on_plane)
        add_floor(world, ICE);
    else
        ADD(world, .shape = hk_box(length, 2 * width, 5 * width), .position = V(-length, -2 * width, 0));
    ADD(world, .shape = hk_box(length, width / 2, 5 * width), .orientation = turn_about(GLMS_ZUP, slope),
        .position = glms_vec3_sub(glms_vec3_scale(along, length), glms_vec3_scale(up, width / 2)));
    return ADD(world, .shape = hk_box(width / 2, width / 2, width / 2), .mass = 1,
               .position = V(0, width / 2, 0));
}

/* Going over a crest costs nothing. In a hollow, the cube loses the part of its speed that points into the
 * new surface. */
START_TEST(a_cube_crosses_from_a_floor_to_a_flush_ramp_and_back_without_tripping)
{
    enum {
        TRIALS = 480
    };
    const float slopes[] = {-20, -5, -1, 1, 5, 20};
    Random random = {8};
    double excess_loss = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        float width = trial < TRIALS / 2 ? 0.2f : width_for(trial - TRIALS / 2, TRIALS / 2);
        float slope = glm_rad(slopes[trial % 6]);
        bool from_ramp = trial / 6 % 2;
        HkWorld *world = default_world();
        HkBodyId cube = add_floor_and_ramp(world, width, slope, slope > 0 && trial / 12 % 2);
        float speed = random_between(&random, 2, 4.5f) * sqrtf(GRAVITY * width);
        float start = random_between(&random, 1, 2) * width;
        float tilt = from_ramp ? slope : 0;
        vec3s heading = glms_vec3_scale(V(cosf(tilt), sinf(tilt), 0), from_ramp ? -1 : 1);
        hk_body_set_orientation(cube, turn_about(GLMS_ZUP, tilt));
        hk_body_set_position(cube, glms_vec3_sub(V(-sinf(tilt) * width / 2, cosf(tilt) * width / 2, 0),
                                                 glms_vec3_scale(heading, start)));
        hk_body_set_velocity(cube, glms_vec3_scale(heading, speed));
        if (trial / 24 % 2)
            hk_plane_joint_add(cube);

        hk_world_step(world);
        double energy = steady_energy(world);
        while (hk_body_position(cube).x * heading.x < 1.5f * width && hk_world_time(world) < 20)
            hk_world_step(world);
        double lost = (energy - steady_energy(world)) / (0.5 * speed * speed);
        excess_loss = worst(excess_loss, lost - 2 * sinf(slope) * sinf(slope));
        hk_world_free(world);
    }
    assert_within(
        "cubes of 1 cm to 10 m on flush ramps: % of kinetic energy lost beyond what the bend explains",
        100 * excess_loss, 5);
}
END_TEST

/* At each joint the ball loses the part of its velocity that points into the next box. Returns the error in
 * percent. */
static double loop_error(int boxes, float speed, float scale)
{
    HkWorld *world = weightless_world();
    for (int i = 0; i < boxes; i++) {
        float angle = 2 * GLM_PIf * (float)i / (float)boxes;
        ADD(world, .shape = hk_box(1.05f * scale * tanf(GLM_PIf / (float)boxes), 0.05f * scale, 0.3f * scale),
            .position = V(1.05f * scale * sinf(angle), -1.05f * scale * cosf(angle), 0),
            .orientation = turn_about(GLMS_ZUP, angle));
    }
    HkBodyId ball = ADD(world, .shape = hk_sphere(0.05f * scale), .mass = 1,
                        .position = V(0, -0.95f * scale, 0), .velocity = V(speed, 0, 0));
    bool in_second_half = false;
    while (!(in_second_half && hk_body_position(ball).x >= 0) && hk_world_time(world) < 20) {
        hk_world_step(world);
        in_second_half |= hk_body_position(ball).x < 0;
    }
    double error = speed_of(ball) / (speed * pow(cos(2 * M_PI / boxes), boxes)) - 1;
    hk_world_free(world);
    return 100 * error;
}

START_TEST(a_ball_in_a_loop_of_boxes_loses_only_what_the_joints_take)
{
    assert_within("loop of 96 boxes, entered at 7 m/s: % from 5.70 m/s after a lap", loop_error(96, 7, 1),
                  10);
    double error = 0;
    for (int boxes = 48; boxes <= 384; boxes *= 2) {
        error = worst(error, fabs(loop_error(boxes, 14, 1)));
        error = worst(error, fabs(loop_error(boxes, 2, 0.1f)));
        error = worst(error, fabs(loop_error(boxes, 40, 10)));
    }
    assert_within("other loops of 48 to 384 boxes: % from the closed form", error, 10);
}
END_TEST

SUITE(seams, a_cube_crosses_from_a_floor_to_a_flush_ramp_and_back_without_tripping,
      a_ball_in_a_loop_of_boxes_loses_only_what_the_joints_take,
      a_body_slides_and_lands_on_tiles_without_losing_speed,
      a_player_who_presses_against_a_wall_of_tiles_falls_freely, a_step_of_one_centimetre_is_no_seam,
      a_marble_rests_on_a_crack_between_two_tiles, both_sides_of_a_groove_carry_an_edge_that_has_sunk_in)
