/* Stacks and piles that should stand still, even with sleeping switched off. */
#include "rig.h"

static const HkMaterial WOOD = {.static_friction = 0.5f};

static float sideways(HkBodyId body, vec3s start)
{
    vec3s moved = glms_vec3_sub(hk_body_position(body), start);
    return hypotf(moved.x, moved.z);
}

/* mm by which the top of a column of 20 spheres has sunk after 10 s. */
static double column_sinking(bool warm_starting, double *top_speed)
{
    HkWorld *world = new_world(3);
    HkSettings settings = hk_world_settings(world);
    settings.warm_starting = warm_starting;
    hk_world_set_settings(world, settings);
    add_floor(world, WOOD);
    HkBodyId balls[20];
    for (int i = 0; i < 20; i++)
        balls[i] = add_ball(world, V(0, 0.5f + 1.05f * i, 0), 1, WOOD);
    run_for(world, 10);
    *top_speed = 0;
    for (int i = 0; i < 20; i++)
        *top_speed = worst(*top_speed, speed_of(balls[i]));
    double sunk = 1000 * (19.5 - hk_body_position(balls[19]).y);
    hk_world_free(world);
    return sunk;
}

START_TEST(a_column_of_spheres_comes_to_rest_thanks_to_warm_starting)
{
    double speed = 0;
    assert_within("column of 20 spheres: mm sunk", column_sinking(true, &speed), 30);
    assert_within("column of 20 spheres: mm/s after 10 s", 1000 * speed, 1);
    double cold = column_sinking(false, &speed);
    assert_within("column of 20 spheres without warm starting: mm sunk", cold, INFINITY);
    ck_assert_double_gt(cold, 100);
}
END_TEST

START_TEST(the_pyramid_stands)
{
    HkWorld *world = new_world(7);
    add_floor(world, WOOD);
    HkBodyId top = {0};
    for (int row = 0; row < 20; row++) {
        for (int i = 0; i < 20 - row; i++)
            top = add_cube(world, V(1.05f * (i - 0.5f * (19 - row)), 0.5f + row, 0), 1, WOOD);
    }
    run_for(world, 10);
    assert_within("pyramid of 210 boxes: mm that the top drifts in 10 s", 1000 * sideways(top, V(0, 0, 0)),
                  10);
    assert_within("pyramid of 210 boxes: mm sunk", 1000 * (19.5 - hk_body_position(top).y), 50);
    hk_world_free(world);
}
END_TEST

/* Each box is turned by `twist` relative to the one below, and dropped onto it from `gap`. */
static double tower_sway(float twist, float gap)
{
    HkWorld *world = new_world(7);
    add_floor(world, WOOD);
    HkBodyId top = {0};
    for (int i = 0; i < 10; i++) {
        top = add_cube(world, V(0, 0.5f + (1 + gap) * i, 0), 1, WOOD);
        hk_body_set_axis_angle(top, GLMS_YUP, twist * (float)i);
    }
    double sway = 0;
    for (int step = 0; step < 3600; step++) {
        hk_world_step(world);
        sway = worst(sway, sideways(top, V(0, 0, 0)));
    }
    ck_assert_float_eq_tol(hk_body_position(top).y, 9.5f, 0.05f);
    hk_world_free(world);
    return 1000 * sway;
}

START_TEST(towers_hardly_sway)
{
    assert_within("tower of 10 boxes: mm of sway in 30 s", tower_sway(0, 0), 25);
    assert_within("tower of 10 boxes, each dropped 5 cm: mm of sway", tower_sway(0, 0.05f), 25);
    assert_within("tower of 10 boxes, each turned by 0.3 rad: mm of sway", tower_sway(0.3f, 0), 25);
}
END_TEST

START_TEST(the_sway_of_a_crooked_tower_dies_down)
{
    double speed = 0;
    for (int seed = 0; seed < 4; seed++) {
        Random random = {seed};
        HkWorld *world = new_world(7);
        add_floor(world, WOOD);
        HkBodyId top = {0};
        for (int i = 0; i < 10; i++) {
            vec3s off = any_vector(&random, 0.1f);
            top = add_cube(world, V(off.x, 0.6f + 1.1f * i, off.z), (float)(1 + (i + seed) % 3), WOOD);
        }
        run_for(world, 25);
        for (int step = 0; step < 600; step++) {
            hk_world_step(world);
            speed = worst(speed, speed_of(top));
        }
        ck_assert_float_eq_tol(hk_body_position(top).y, 9.5f, 0.05f);
        hk_world_free(world);
    }
    assert_within("crooked towers of 10 unequal boxes, dropped: mm/s at the top after 25 s", 1000 * speed,
                  50);
}
END_TEST

START_TEST(a_heavy_box_stays_on_a_light_one)
{
    HkWorld *world = new_world(7);
    add_floor(world, WOOD);
    add_cube(world, V(0, 0.5f, 0), 1, WOOD);
    HkBodyId heavy = add_cube(world, V(0, 1.5f, 0), 100, WOOD);
    double sunk = 0;
    for (int step = 0; step < 1200; step++) {
        hk_world_step(world);
        sunk = worst(sunk, 1.5f - hk_body_position(heavy).y);
    }
    assert_within("100 kg on 1 kg: most mm sunk in 10 s", 1000 * sunk, 15);
    assert_within("100 kg on 1 kg: mm sideways", 1000 * sideways(heavy, V(0, 0, 0)), 25);
    hk_world_free(world);
}
END_TEST

START_TEST(sheet_2_pushes_overlapping_spheres_apart_around_their_centre_of_mass)
{
    HkWorld *world = new_world(2);
    hk_world_set_gravity(world, V(0, 0, 0));
    HkBodyId light = add_ball(world, V(0, 0, 0), 1, WOOD);
    HkBodyId heavy = add_ball(world, V(0.6f, 0, 0), 3, WOOD);
    run_for(world, 0.5);
    ck_assert_float_eq_tol(hk_body_position(light).x, -0.3f, 1e-5f);
    ck_assert_float_eq_tol(hk_body_position(heavy).x, 0.7f, 1e-5f);
    ck_assert_float_eq(speed_of(light) + speed_of(heavy), 0);
    hk_world_free(world);
}
END_TEST

SUITE(stacks, a_column_of_spheres_comes_to_rest_thanks_to_warm_starting, the_pyramid_stands,
      towers_hardly_sway, the_sway_of_a_crooked_tower_dies_down, a_heavy_box_stays_on_a_light_one,
      sheet_2_pushes_overlapping_spheres_apart_around_their_centre_of_mass)
