/* Soft bodies against rigid ones. */
#include "soft_rig.h"

/* m, from the surface of a sphere or a box; negative inside it. */
static float distance_from(const HkBody *body, HkShape shape, vec3s point)
{
    vec3s local = glms_mat3_mulv(glms_mat3_transpose(body->rotation), glms_vec3_sub(point, body->position));
    if (shape.kind == HK_SPHERE)
        return glms_vec3_norm(local) - shape.radius;
    vec3s beyond = glms_vec3_sub(glms_vec3_abs(local), shape.half_size);
    return glms_vec3_norm(glms_vec3_maxv(beyond, V(0, 0, 0))) + glm_min(glms_vec3_max(beyond), 0);
}

/* m, how far the body pokes through the surface that is drawn, which is sampled at `samples` points along
 * each side of each triangle. It is negative if there is a gap. */
static double poke_of(HkSoftBodyId soft, HkBodyId body, HkShape shape, int samples)
{
    HkSoftBodyView view = view_of(soft);
    HkBody state = hk_body_state(body);
    double poke = -INFINITY;
    for (int t = 0; t < view.triangle_count; t++) {
        mat3s corners;
        for (int i = 0; i < 3; i++)
            corners.col[i] = view.positions[view.triangles[3 * t + i]];
        for (int i = 0; i < samples; i++) {
            for (int j = 0; i + j < samples; j++) {
                vec3s weights = glms_vec3_divs(V(i, j, samples - 1 - i - j), (float)(samples - 1));
                poke = worst(poke, -distance_from(&state, shape, glms_mat3_mulv(corners, weights)));
            }
        }
    }
    return poke;
}

/* Runs for a while, and returns the worst poke (m) of every tenth step. */
static double run_watching(HkSoftBodyId soft, HkBodyId body, HkShape shape, int samples, double seconds)
{
    double poke = -INFINITY;
    for (long looks = lround(12 * seconds); looks > 0; looks--) {
        run_for(soft.world, 1.0 / 12);
        poke = worst(poke, poke_of(soft, body, shape, samples));
    }
    return poke;
}

/* m, the furthest that any particle moves in this time. */
static double movement_in(HkSoftBodyId soft, double seconds)
{
    static vec3s before[1000];
    int count = hk_soft_body_particle_count(soft);
    ck_assert_int_le(count, 1000);
    for (int i = 0; i < count; i++)
        before[i] = hk_particle_position(soft, i);
    run_for(soft.world, seconds);
    double movement = 0;
    for (int i = 0; i < count; i++)
        movement = worst(movement, glms_vec3_distance(before[i], hk_particle_position(soft, i)));
    return movement;
}

/* ---- Cloth ---- */

START_TEST(a_fine_cloth_drapes_over_a_sphere_and_hardly_stretches)
{
    const int side = 64;
    HkWorld *world = soft_world();
    hk_world_set_damping(world, 0.2f);
    HkBodyId ball = add_ball(world, V(0, 1, 0), 0, ROUGH);
    HkSoftBodyId cloth = add_square_cloth(world, V(0, 1.8f, 0), side, 0.8f);
    double poke = run_watching(cloth, ball, hk_sphere(0.5f), 3, 2);
    ck_assert_double_lt(poke, -0.9 * view_of(cloth).radius);
    ck_assert_double_gt(poke, -1.1 * view_of(cloth).radius);
    ck_assert_float_lt(hk_particle_position(cloth, 0).y, 0.7f);

    const vec3s *at = view_of(cloth).positions;
    double most = 0, mean = 0;
    for (int line = 0; line < side; line++) {
        for (int i = 0; i + 1 < side; i++) {
            float lengths[] = {glms_vec3_distance(at[line * side + i], at[line * side + i + 1]),
                               glms_vec3_distance(at[i * side + line], at[(i + 1) * side + line])};
            for (int j = 0; j < 2; j++) {
                double strain = fabs(lengths[j] * (side - 1.0) / 2 - 1);
                most = worst(most, strain);
                mean += strain / (2 * side * (side - 1));
            }
        }
    }
    assert_within("the mean stretch of a 64 x 64 cloth on a sphere (%)", 100 * mean, 0.7);
    assert_within("its worst thread (%)", 100 * most, 5);
    hk_world_free(world);
}
END_TEST

START_TEST(a_coarse_cloth_comes_to_rest_on_a_sphere_or_a_box_and_nothing_pokes_through)
{
    const HkShape shapes[] = {hk_sphere(0.5f), hk_box(0.5f, 0.4f, 0.3f)};
    double poke = -INFINITY, jitter = 0, creep = 0;
    for (int i = 0; i < 2; i++) {
        HkWorld *world = soft_world();
        hk_world_set_damping(world, 0.05f);
        HkBodyId body = ADD(world, .shape = shapes[i], .orientation = turn_about(V(0.28f, 0.96f, 0), 0.4f),
                            .material = ROUGH);
        HkSoftBodyId cloth = add_square_cloth(world, V(0.02f, 1, 0), 12, 0.8f);
        poke = worst(poke, run_watching(cloth, body, shapes[i], 9, 2));
        run_for(world, 4);
        jitter = worst(jitter, movement_in(cloth, 1.0 / 120));
        creep = worst(creep, movement_in(cloth, 1));
        ck_assert_float_gt(centre_of_mass(cloth).y, -0.2f);
        hk_world_free(world);
    }
    ck_assert_double_lt(poke, 0);
    assert_within("a draped 12 x 12 cloth's movement in one step, after 6 s (mm)", 1000 * jitter, 0.1);
    assert_within("its movement in the next second (mm)", 1000 * creep, 1);
}
END_TEST

static HkSoftBodyId add_hammock(HkWorld *world, int side)
{
    HkSoftBodyId cloth = add_square_cloth(world, V(0, 0, 0), side, 2);
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            if (row % (side - 1) == 0 || column % (side - 1) == 0)
                hk_particle_pin(cloth, row * side + column);
        }
    }
    for (int i = 0; i < side * side; i++)
        hk_particle_set_position(cloth, i, glms_vec3_scale(hk_particle_position(cloth, i), 0.95f));
    return cloth;
}

START_TEST(a_ball_lands_in_a_hammock_and_stays)
{
    HkWorld *world = soft_world();
    hk_world_set_damping(world, 0.3f);
    HkSoftBodyId hammock = add_hammock(world, 10);
    HkBodyId ball =
        ADD(world, .shape = hk_sphere(0.25f), .mass = 5, .position = V(0.1f, 1, 0), .material = ROUGH);
    ck_assert_double_lt(run_watching(hammock, ball, hk_sphere(0.25f), 5, 2), 0);
    run_for(world, 8);
    ck_assert_double_gt(poke_of(hammock, ball, hk_sphere(0.25f), 5), -1.1 * view_of(hammock).radius);
    assert_within("the speed of a ball in a hammock after 10 s (mm/s)", 1000 * speed_of(ball), 10);
    hk_world_free(world);
}
END_TEST

/* Boxes this small divide the step, and the upper one is held up only through the lower one. */
START_TEST(a_stack_of_small_boxes_lies_still_in_a_hammock)
{
    HkWorld *world = soft_world();
    hk_world_set_damping(world, 0.01f);
    add_hammock(world, 8);
    HkBodyId boxes[2];
    for (int i = 0; i < 2; i++)
        boxes[i] = ADD(world, .shape = hk_box(0.3f, 0.03f, 0.3f), .mass = 1,
                       .position = V(0, 0.06f * (i + 1), 0), .material = ROUGH);
    run_for(world, 4);
    ck_assert_float_lt(speed_of(boxes[1]), 0.001f);
    ck_assert_float_eq_tol(hk_body_world_to_local(boxes[0], hk_body_position(boxes[1])).y, 0.06f, 0.001f);
    hk_world_free(world);
}
END_TEST

START_TEST(a_fast_ball_does_not_pass_through_a_cloth_nor_a_fast_cloth_through_a_plate)
{
    HkWorld *world = weightless_soft_world();
    add_hammock(world, 14);
    HkBodyId ball = ADD(world, .shape = hk_sphere(0.05f), .mass = 0.06f, .position = V(0.03f, 1, 0.02f),
                        .velocity = V(0, -40, 0));
    ADD(world, .shape = hk_box(2, 0.005f, 2), .position = V(10, 0, 0));
    HkSoftBodyId cloth = add_square_cloth(world, V(10, 1, 0), 6, 1);
    set_all_velocities(cloth, V(0, -60, 0), V(0, 0, 0));
    run_for(world, 0.3);
    ck_assert_float_gt(hk_body_position(ball).y, -0.5f);
    for (int i = 0; i < 36; i++)
        ck_assert_float_gt(hk_particle_position(cloth, i).y, 0);
    hk_world_free(world);
}
END_TEST

START_TEST(a_box_dropped_on_a_rug_stays_on_top_of_it)
{
    HkWorld *world = soft_world();
    add_floor(world, ROUGH);
    HkSoftBodyId rug = add_square_cloth(world, V(0, 0.03f, 0), 16, 2);
    HkBodyId box = add_cube(world, V(0, 1, 0), 10, ROUGH);
    run_for(world, 1.5);
    float radius = view_of(rug).radius;
    ck_assert_float_gt(hk_body_position(box).y, 0.5f + radius);
    ck_assert_float_lt(speed_of(box), 0.001f);
    for (int i = 0; i < hk_soft_body_particle_count(rug); i++)
        ck_assert_float_gt(hk_particle_position(rug, i).y, 0.9f * radius);
    hk_world_free(world);
}
END_TEST

START_TEST(a_cloth_that_is_made_inside_a_floor_comes_out_gently)
{
    HkWorld *world = soft_world();
    add_floor(world, ROUGH);
    HkSoftBodyId cloth = add_square_cloth(world, V(0, -0.1f, 0), 5, 1);
    double speed = 0;
    for (int step = 0; step < 60; step++) {
        hk_world_step(world);
        speed = worst(speed, top_speed_of(cloth));
    }
    ck_assert_double_lt(speed, 0.01);
    ck_assert_float_eq_tol(centre_of_mass(cloth).y, view_of(cloth).radius, 0.001f);
    hk_world_free(world);
}
END_TEST

/* ---- Friction ---- */

/* m, how far a cloth slides in one second down a slope whose tangent is `steepness` times the coefficient. */
static double slide_on_slope(float steepness)
{
    HkWorld *world = soft_world();
    float angle = atanf(steepness * ROUGH.static_friction);
    hk_world_set_gravity(world,
                         glms_vec3_scale(V(0.6f * sinf(angle), -cosf(angle), 0.8f * sinf(angle)), GRAVITY));
    HkSoftBodyId cloth = add_square_cloth(world, V(0, 0, 0), 5, 1);
    ADD(world, .shape = hk_plane(0, 1, 0), .position = V(0, -view_of(cloth).radius, 0), .material = ROUGH);
    run_for(world, 1);
    double distance = glms_vec3_norm(centre_of_mass(cloth));
    hk_world_free(world);
    return distance;
}

START_TEST(a_cloth_on_a_slope_obeys_coulombs_law)
{
    assert_within("a cloth's slide on a slope 5% below its limit (mm)", 1000 * slide_on_slope(0.95f), 0.1);
    double angle = atan(1.2 * 0.5);
    double expected = 0.5 * GRAVITY * (sin(angle) - 0.5 * cos(angle));
    assert_within("its slide 20% above the limit (%)", 100 * (slide_on_slope(1.2f) / expected - 1), 1);
}
END_TEST

START_TEST(a_moving_and_turning_platform_carries_a_cloth)
{
    HkWorld *world = soft_world();
    HkBodyId platform =
        ADD(world, .shape = hk_box(3, 0.5f, 3), .position = V(0, -0.53f, 0), .velocity = V(0.4f, 0.1f, 0),
            .angular_velocity = V(0, 0.7f, 0), .material = ROUGH);
    HkSoftBodyId cloth = add_square_cloth(world, V(0, 0, 0), 5, 1);
    run_for(world, 1);
    vec3s before = hk_body_world_to_local(platform, hk_particle_position(cloth, 0));
    run_for(world, 1);
    vec3s after = hk_body_world_to_local(platform, hk_particle_position(cloth, 0));
    assert_within("a cloth's slip on a turning platform in 1 s (mm)",
                  1000 * glms_vec3_distance(before, after), 5);
    hk_world_free(world);
}
END_TEST

/* ---- Solids ---- */

START_TEST(a_dropped_jelly_gains_no_energy_and_comes_to_rest)
{
    HkWorld *world = soft_world();
    add_floor(world, ROUGH);
    HkSolidDef def = jelly_at(V(0, 1.5f, 0));
    def.damping_time = 0.06f;
    HkSoftBodyId jelly = hk_solid_new(world, &def);
    set_all_velocities(jelly, V(0.5f, 0, 0), V(1, 0.5f, 2));
    double start = total_energy(world), lowest = start, regained = 0;
    for (int look = 0; look < 160; look++) {
        run_for(world, 0.05);
        double energy = total_energy(world);
        regained = worst(regained, energy - lowest);
        lowest = fmin(lowest, energy);
    }
    assert_within("the energy that a tumbling jelly regains (%)", 100 * regained / start, 0.1);
    assert_within("its speed after 8 s (mm/s)", 1000 * top_speed_of(jelly), 5);
    ck_assert_float_eq_tol(centre_of_mass(jelly).y, 0.5f, 0.02f);
    hk_world_free(world);
}
END_TEST

START_TEST(a_ball_or_a_box_lands_on_a_jelly_and_stays)
{
    const HkShape shapes[] = {hk_sphere(0.2f), hk_box(0.3f, 0.1f, 0.2f)};
    const float masses[] = {30, 2};
    double speed = 0;
    for (int i = 0; i < 2; i++) {
        HkWorld *world = soft_world();
        add_floor(world, ROUGH);
        HkSoftBodyId jelly = add_jelly(world, V(0, 0.52f, 0));
        HkBodyId body = ADD(world, .shape = shapes[i], .mass = masses[i], .position = V(0.03f, 1.5f, 0),
                            .orientation = turn_about(V(0.6f, 0.8f, 0), 0.4f), .material = ROUGH);
        ck_assert_double_lt(run_watching(jelly, body, shapes[i], 9, 1), 0.005);
        run_for(world, 4);
        ck_assert_float_gt(hk_body_position(body).y, 1);
        speed = worst(speed, speed_of(body));
        hk_world_free(world);
    }
    assert_within("the speed of a ball or a box on a jelly after 5 s (mm/s)", 1000 * speed, 20);
}
END_TEST

START_TEST(a_light_crate_hands_a_jellys_weight_on_to_the_floor)
{
    HkWorld *world = soft_world();
    add_floor(world, ROUGH);
    HkBodyId crate = ADD(world, .shape = hk_box(0.6f, 0.2f, 0.6f), .mass = 10, .position = V(0, 0.2f, 0),
                         .material = ROUGH);
    HkSoftBodyId jelly = add_jelly(world, V(0, 1, 0));
    run_for(world, 3);
    assert_within("how far 1,000 kg of jelly moves a 10 kg crate (mm)",
                  1000 * glms_vec3_distance(hk_body_position(crate), V(0, 0.2f, 0)), 2);
    ck_assert_float_lt(glms_vec3_distance(centre_of_mass(jelly), V(0, 0.9f, 0)), 0.03f);
    ck_assert_double_lt(top_speed_of(jelly), 0.05);
    hk_world_free(world);
}
END_TEST

/* ---- All kinds ---- */

START_TEST(a_collision_conserves_momentum_and_gains_no_energy)
{
    double linear = 0, angular = 0;
    for (int trial = 0; trial < 4; trial++) {
        HkWorld *world = weightless_soft_world();
        HkSoftBodyId soft =
            trial < 2 ? add_square_cloth(world, V(0, 0, 0), 12, 3) : add_jelly(world, V(0, 0, 0));
        HkBodyId body =
            (trial % 2 ? add_cube : add_ball)(world, V(0.3f, 1.3f, 0.1f), view_of(soft).mass / 2, ROUGH);
        hk_body_set_velocity(body, V(0.3f, -3, 0));
        hk_body_set_angular_velocity(body, V(1, 0, -2));
        HkTotals before = hk_inspect_totals(world);
        run_for(world, 0.7);
        HkTotals after = hk_inspect_totals(world);
        ck_assert_float_gt(hk_body_velocity(body).y, -2);
        ck_assert_double_lt(total_energy(world), before.kinetic_energy);
        linear = worst(linear,
                       glms_vec3_distance(before.momentum, after.momentum) / glms_vec3_norm(before.momentum));
        angular = worst(angular, glms_vec3_distance(before.angular_momentum, after.angular_momentum) /
                                     glms_vec3_norm(before.angular_momentum));
        hk_world_free(world);
    }
    assert_within("the momentum of a ball or box that hits a cloth or jelly (%)", 100 * linear, 0.01);
    assert_within("their angular momentum (%)", 100 * angular, 1);
}
END_TEST

START_TEST(a_soft_body_wakes_and_pushes_what_it_hits_and_leaves_the_rest_asleep)
{
    HkWorld *world = soft_world();
    add_floor(world, (HkMaterial){0});
    HkBodyId near = add_cube(world, V(2, 0.5f, 0), 100, ROUGH);
    HkBodyId behind = add_cube(world, V(3, 0.5f, 0), 100, ROUGH);
    HkBodyId far = add_cube(world, V(0, 0.5f, 5), 100, ROUGH);
    run_for(world, 1);
    ck_assert(hk_body_is_asleep(near) && hk_body_is_asleep(behind));

    set_all_velocities(add_jelly(world, V(0, 0.52f, 0)), V(2, 0, 0), V(0, 0, 0));
    run_for(world, 1);
    ck_assert_float_gt(hk_body_velocity(behind).x, 1.5f);
    ck_assert_float_gt(hk_body_position(behind).x - hk_body_position(near).x, 0.99f);
    ck_assert_float_eq_tol(hk_inspect_totals(world).momentum.x, 2000, 1);
    ck_assert(hk_body_is_asleep(far));
    hk_world_free(world);
}
END_TEST

START_TEST(a_soft_body_passes_through_sensors_and_groups_that_it_ignores)
{
    HkWorld *world = soft_world();
    const HkShape slab = hk_box(2, 0.1f, 2);
    ADD(world, .shape = slab, .position = V(0, 1.5f, 0), .sensor = true);
    ADD(world, .shape = slab, .position = V(0, 1, 0), .no_collisions = true);
    ADD(world, .shape = slab, .position = V(0, 0.5f, 0), .group = 3);
    HkBodyId shelf = ADD(world, .shape = slab, .position = V(0, -0.1f, 0), .group = 4);
    HkSoftBodyId chain = hk_chain_new(
        world, &(HkChainDef){.from = V(-1, 2, 0), .to = V(1, 2, 0), .particles = 5, .mass = 1, .group = 7});
    hk_world_set_group_collisions(world, 3, 7, false);
    run_for(world, 1);
    ck_assert_float_eq_tol(centre_of_mass(chain).y, view_of(chain).radius, 0.001f);

    hk_body_free(shelf);
    run_for(world, 0.5);
    ck_assert_float_lt(centre_of_mass(chain).y, -1);
    hk_world_free(world);
}
END_TEST

SUITE_WITH_LONG_RUNS(soft_contacts,
                     (a_coarse_cloth_comes_to_rest_on_a_sphere_or_a_box_and_nothing_pokes_through,
                      a_ball_lands_in_a_hammock_and_stays, a_dropped_jelly_gains_no_energy_and_comes_to_rest,
                      a_ball_or_a_box_lands_on_a_jelly_and_stays),
                     a_fine_cloth_drapes_over_a_sphere_and_hardly_stretches,
                     a_stack_of_small_boxes_lies_still_in_a_hammock,
                     a_fast_ball_does_not_pass_through_a_cloth_nor_a_fast_cloth_through_a_plate,
                     a_box_dropped_on_a_rug_stays_on_top_of_it,
                     a_cloth_that_is_made_inside_a_floor_comes_out_gently,
                     a_cloth_on_a_slope_obeys_coulombs_law, a_moving_and_turning_platform_carries_a_cloth,
                     a_light_crate_hands_a_jellys_weight_on_to_the_floor,
                     a_collision_conserves_momentum_and_gains_no_energy,
                     a_soft_body_wakes_and_pushes_what_it_hits_and_leaves_the_rest_asleep,
                     a_soft_body_passes_through_sensors_and_groups_that_it_ignores)
