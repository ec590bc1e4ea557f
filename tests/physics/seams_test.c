/* A floor or a wall that is built of fixed boxes is as smooth as one of a single piece. */
#include "rig.h"

static const HkMaterial ICE = {0};

static HkQuat turn_about(vec3s axis, float angle)
{
    HkQuat q;
    quat_set_rotation(&q, axis, angle);
    return q;
}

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

SUITE(seams, a_body_slides_and_lands_on_tiles_without_losing_speed,
      a_player_who_presses_against_a_wall_of_tiles_falls_freely, a_step_of_one_centimetre_is_no_seam,
      a_marble_rests_on_a_crack_between_two_tiles, both_sides_of_a_groove_carry_an_edge_that_has_sunk_in)
