/* Friction against Coulomb's law and the closed forms that follow from it. */
#include "rig.h"

/* How far a box gets in 3 s on a slope of that tangent, which falls toward `heading`. The slope is made by
 * tilting gravity, so that every direction over the box and the tangents is easy to try. */
static float slide(HkMaterial material, float tangent, float heading)
{
    HkWorld *world = new_world(7);
    vec3s down = glms_vec3_normalize(V(tangent * cosf(heading), -1, tangent * sinf(heading)));
    hk_world_set_gravity(world, glms_vec3_scale(down, GRAVITY));
    add_floor(world, material);
    HkBodyId box = hk_body_new(world, &(HkBodyDef){.shape = hk_box(0.5f, 0.3f, 0.8f),
                                                   .mass = 2,
                                                   .position = V(0, 0.3f, 0),
                                                   .material = material});
    run_for(world, 3);
    float distance = hk_body_position(box).x * cosf(heading) + hk_body_position(box).z * sinf(heading);
    hk_world_free(world);
    return distance;
}

static float closed_form_slide(float kinetic, float tangent)
{
    return 0.5f * GRAVITY * (tangent - kinetic) / hypotf(1, tangent) * 3 * 3;
}

START_TEST(a_box_slips_at_the_friction_angle_in_any_direction)
{
    double creep = 0;
    double error = 0;
    for (int degrees = 0; degrees < 360; degrees += 15) {
        for (int tenths = 2; tenths <= 8; tenths += 3) {
            HkMaterial material = {.static_friction = 0.1f * (float)tenths};
            float mu = material.static_friction;
            creep = worst(creep, fabsf(slide(material, 0.99f * mu, glm_rad((float)degrees))));
            error = worst(error, fabsf(slide(material, 1.01f * mu, glm_rad((float)degrees)) /
                                           closed_form_slide(mu, 1.01f * mu) -
                                       1));
        }
    }
    assert_within("slope 1% below mu: mm of creep in 3 s", 1000 * creep, 0.1);
    assert_within("slope 1% above mu: % error of the distance slid", 100 * error, 5);
}
END_TEST

START_TEST(static_friction_holds_what_kinetic_friction_would_not)
{
    HkMaterial material = {.static_friction = 0.6f, .kinetic_friction = 0.3f};
    ck_assert_float_eq_tol(slide(material, 0.594f, 1), 0, 1e-4f);
    ck_assert_float_eq_tol(slide(material, 0.7f, 1) / closed_form_slide(0.3f, 0.7f), 1, 0.01f);
}
END_TEST

START_TEST(a_sliding_ball_ends_up_rolling_at_five_sevenths)
{
    HkWorld *world = new_world(7);
    HkMaterial material = {.static_friction = 0.3f};
    add_floor(world, material);
    HkBodyId ball = add_ball(world, V(0, 0.5f, 0), 2, material);
    hk_body_set_velocity(ball, V(4.2f, 0, 5.6f));
    run_for(world, 5);
    assert_within("sliding ball: % from 5/7 of its speed", 100 * (speed_of(ball) / 5 - 1), 0.1);
    ck_assert_float_eq_tol(spin_of(ball) * 0.5f, speed_of(ball), 1e-3f);
    hk_world_free(world);
}
END_TEST

START_TEST(rolling_resistance_stops_a_ball_where_it_should)
{
    HkWorld *world = new_world(7);
    HkMaterial material = {.static_friction = 0.5f, .rolling_resistance = 0.02f};
    add_floor(world, material);
    HkBodyId ball = add_ball(world, V(0, 0.5f, 0), 2, material);
    hk_body_set_velocity(ball, V(1.2f, 0, 1.6f));
    hk_body_set_angular_velocity(ball, V(3.2f, 0, -2.4f));
    run_for(world, 10);
    float deceleration = 5.0f / 7 * GRAVITY * 0.02f / 0.5f;
    ck_assert_float_eq_tol(glms_vec3_distance(hk_body_position(ball), V(0, 0.5f, 0)),
                           2 * 2 / (2 * deceleration), 0.03f);
    ck_assert_float_lt(speed_of(ball) + spin_of(ball), 1e-4f);
    hk_world_free(world);
}
END_TEST

START_TEST(a_spun_box_is_braked_at_its_corners)
{
    HkWorld *world = new_world(7);
    HkMaterial material = {.static_friction = 0.2f};
    add_floor(world, material);
    HkBodyId box = add_cube(world, V(0, 0.5f, 0), 2, material);
    run_for(world, 0.1);
    hk_body_set_angular_velocity(box, V(0, 6, 0));
    run_for(world, 0.5);
    /* The torque is mu m g times the half diagonal, and the moment m / 6. */
    ck_assert_float_eq_tol(spin_of(box), 6 - 0.5f * 0.2f * GRAVITY * sqrtf(0.5f) * 6, 0.05f);
    hk_world_free(world);
}
END_TEST

START_TEST(a_bounce_has_friction_in_proportion_to_its_impulse)
{
    HkWorld *world = new_world(7);
    hk_world_set_gravity(world, V(0, 0, 0));
    HkMaterial material = {.restitution = 0.5f, .static_friction = 0.1f};
    add_floor(world, material);
    HkBodyId ball = add_ball(world, V(0, 1.01f, 0), 2, material);
    hk_body_set_velocity(ball, V(10, -4, 0));
    run_for(world, 0.5);
    ck_assert_float_eq_tol(hk_body_velocity(ball).y, 2, 1e-4f);
    ck_assert_float_eq_tol(hk_body_velocity(ball).x, 10 - 0.1f * 6, 1e-4f);
    hk_world_free(world);
}
END_TEST

SUITE(friction, a_box_slips_at_the_friction_angle_in_any_direction,
      static_friction_holds_what_kinetic_friction_would_not, a_sliding_ball_ends_up_rolling_at_five_sevenths,
      rolling_resistance_stops_a_ball_where_it_should, a_spun_box_is_braked_at_its_corners,
      a_bounce_has_friction_in_proportion_to_its_impulse)
