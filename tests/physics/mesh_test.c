/* Bodies on triangle meshes: no ghost bumps, no false steps, no energy from nowhere, and no way through. */
#include "joint_rig.h"
#include "shape_rig.h"

#include "physics/vector.h"

static const HkQuat LYING = {0, 0, GLM_SQRT1_2f, GLM_SQRT1_2f};
static const HkShapeKind MOVABLE[] = {HK_SPHERE, HK_BOX, HK_CAPSULE, HK_HULL, HK_COMPOUND};

/* A strip 6 m wide along z, whose profile runs through the points from left to right. */
static HkBodyId add_strip(HkWorld *world, const vec3s *profile, int count, HkMaterial material)
{
    enum {
        ACROSS = 7,
        MAX_PROFILE = 100
    };
    vec3s vertices[MAX_PROFILE * ACROSS];
    int triangles[6 * MAX_PROFILE * ACROSS], used = 0;
    const int square[6] = {0, 1, ACROSS, 1, ACROSS + 1, ACROSS};
    for (int i = 0; i < count * ACROSS; i++) {
        vertices[i] = glms_vec3_add(profile[i / ACROSS], V(0, 0, i % ACROSS - 3.1f));
        for (int j = 0; i % ACROSS + 1 < ACROSS && i / ACROSS + 1 < count && j < 6; j++)
            triangles[used++] = i + square[j];
    }
    return ADD(world, .shape = hk_mesh(world, vertices, count * ACROSS, triangles, used / 3),
               .material = material);
}

/* m/s, the most by which the velocity of any point ever differs from that of the same body on a plane. */
static double bump_on_level_mesh(HkShapeKind kind, float speed, float cell, float sunk, Random *random)
{
    HkWorld *worlds[2];
    HkBodyId bodies[2];
    float heading = random_between(random, 0, 2 * GLM_PIf);
    vec3s velocity = V(speed * cosf(heading), 0, speed * sinf(heading));
    HkMaterial material = {.static_friction = kind == HK_SPHERE ? 0.5f : 0};
    HkQuat turn = quat_multiply(turn_about(GLMS_YUP, random_between(random, 0, 3)),
                                kind == HK_CAPSULE ? LYING : (HkQuat){.w = 1});
    for (int i = 0; i < 2; i++) {
        HkWorld *world = worlds[i] = convex_world();
        ADD(world, .shape = i ? hk_plane(0, 1, 0) : level_mesh(world, (int)(10 / cell), 10),
            .material = material);
        bodies[i] = ADD(
            world, .shape = example_shape(world, kind), .mass = 2, .material = material,
            .position = add_scaled(V(0, (kind == HK_CAPSULE ? 0.3f : 0.5f) - sunk, 0), velocity, -3 / speed),
            .orientation = turn, .velocity = velocity,
            .angular_velocity = kind == HK_SPHERE ? V(2 * velocity.z, 0, -2 * velocity.x) : V(0, 0, 0));
    }
    double bump = 0;
    while (hk_world_time(worlds[0]) < fminf(6 / speed, 1.5f)) {
        hk_world_step(worlds[0]);
        hk_world_step(worlds[1]);
        bump = worst(bump, glms_vec3_distance(hk_body_velocity(bodies[0]), hk_body_velocity(bodies[1])) +
                               0.5f * glms_vec3_distance(hk_body_angular_velocity(bodies[0]),
                                                         hk_body_angular_velocity(bodies[1])));
    }
    hk_world_free(worlds[0]);
    hk_world_free(worlds[1]);
    return bump;
}

START_TEST(every_shape_crosses_a_level_mesh_as_it_does_a_plane)
{
    const char *figures[] = {"ball rolling on a level mesh at 1 to 30 m/s: mm/s from one on a plane",
                             "the same, a sliding box", "the same, a capsule", "the same, a hull",
                             "the same, a compound"};
    const float speeds[] = {1, 6, 30}, cells[] = {2.5f, 0.8f, 0.3f};
    Random random = {1};
    for (int shape = 0; shape < 5; shape++) {
        double bump = 0;
        for (int i = 0; i < 9; i++)
            bump = worst(bump, bump_on_level_mesh(MOVABLE[shape], speeds[i % 3], cells[i / 3],
                                                  i % 2 ? 0.0003f : 0, &random));
        assert_within(figures[shape], 1000 * bump, shape == 0 ? 0.1 : 5);
    }
}
END_TEST

/* Where the floor bends upward, a ball loses the part of its velocity that points into the slope. */
START_TEST(a_ball_runs_onto_a_slope_without_sinking_or_tripping)
{
    double error = 0, depth = 0;
    for (int trial = 0; trial < 12; trial++) {
        float bend = 0.01f * powf(4, (float)(trial % 4)), speed = 4 + 1.5f * (float)trial;
        HkWorld *world = convex_world();
        hk_world_set_gravity(world, V(0, 0, 0));
        const vec3s profile[] = {V(-5, 0, 0), V(0, 0, 0), V(9 * cosf(bend), 9 * sinf(bend), 0)};
        HkBodyId track = add_strip(world, profile, 3, (HkMaterial){0});
        HkBodyId ball = ADD(world, .shape = hk_sphere(0.5f), .mass = 1, .position = V(-2, 0.4992f, 0.3f),
                            .velocity = V(speed, 0, 0));
        while (hk_world_time(world) < 5 / speed) {
            hk_world_step(world);
            depth = worst(depth, -distance_between(track, ball));
        }
        vec3s expected = glms_vec3_scale(V(cosf(bend), sinf(bend), 0), speed * cosf(bend));
        error = worst(error, glms_vec3_distance(hk_body_velocity(ball), expected) / speed);
        hk_world_free(world);
    }
    assert_within("ball onto slopes of 0.01 to 0.64 rad: % from the velocity in closed form", 100 * error, 1);
    assert_within("the same: mm of overlap", 1000 * depth, 4);
}
END_TEST

START_TEST(a_step_stops_what_slides_against_it_and_lets_go_what_slides_off_it)
{
    const vec3s profile[] = {V(-9, 0, 0),       V(0, 0, 0),       V(0, 0.1f, 0),
                             V(0.03f, 0.1f, 0), V(0.3f, 0.1f, 0), V(9, 0.1f, 0)};
    double lifted = 0, lost = 0;
    for (int trial = 0; trial < 9; trial++) {
        HkWorld *world = convex_world();
        add_strip(world, profile, 6, (HkMaterial){0});
        const HkPart halves[] = {{hk_box(0.4f, 0.1f, 0.5f), .position = V(-0.6f, 0, 0)},
                                 {hk_box(0.4f, 0.1f, 0.5f), .position = V(0.6f, 0, 0)}};
        const HkShape shapes[] = {hk_box(1, 0.1f, 0.5f), box_as_hull(world, V(1, 0.1f, 0.5f)),
                                  hk_compound(world, halves, 2)};
        HkShape shape = shapes[trial % 3];
        float speed = 1 + 2 * (float)trial;
        HkBodyId against = ADD(world, .shape = shape, .mass = 1, .position = V(-1.5f, 0.1f, -1.3f),
                               .velocity = V(speed, 0, 0));
        HkBodyId off = ADD(world, .shape = shape, .mass = 1, .position = V(1.5f, 0.2f, 1.3f),
                           .velocity = V(-speed, 0, 0));
        while (hk_body_position(off).x > -0.1f && hk_world_time(world) < 3)
            hk_world_step(world);
        lost = worst(lost, fabsf(hk_body_velocity(off).x / speed + 1));
        run_for(world, 0.3);
        ck_assert_float_lt(hk_body_position(against).x, -0.99f);
        lifted = worst(lifted, hk_body_position(against).y - 0.1f);
        hk_world_free(world);
    }
    assert_within("slabs that slide off a step: % of their speed lost at its edge", 100 * lost, 0.1);
    assert_within("slabs that slide against it: mm by which they are lifted", 1000 * lifted, 1);
}
END_TEST

/* A ball without friction swings in a trough of flat strips, and loses only what the bends take. */
START_TEST(a_ball_in_a_faceted_trough_loses_only_what_the_bends_take)
{
    enum {
        STRIPS = 64
    };
    const float radius = 4, ball_radius = 0.5f, bend = 2.0f / STRIPS;
    vec3s profile[STRIPS + 1];
    for (int i = 0; i <= STRIPS; i++)
        profile[i] = V(radius * sinf(bend * i - 1), -radius * cosf(bend * i - 1), 0);
    HkWorld *world = convex_world();
    hk_world_set_gravity(world, V(0, 0, 0));
    add_strip(world, profile, STRIPS + 1, (HkMaterial){0});
    float angle = 4.5f * bend - 1, reach = radius * cosf(bend / 2) - ball_radius;
    HkBodyId ball = ADD(world, .shape = hk_sphere(ball_radius), .mass = 1,
                        .position = V(reach * sinf(angle), -reach * cosf(angle), 0),
                        .velocity = V(5 * cosf(angle), 5 * sinf(angle), 0));
    while (hk_body_position(ball).x < -reach * sinf(angle) && hk_world_time(world) < 5)
        hk_world_step(world);
    assert_within("ball through 55 bends of a trough: % from the speed in closed form",
                  100 * (speed_of(ball) / (5 * pow(cosf(bend), STRIPS - 9)) - 1), 0.5);
    hk_world_free(world);
}
END_TEST

/* In 10 s it crosses about 190 bends of 1/60 rad, which alone take some 3% of its energy. */
START_TEST(a_ball_that_rolls_in_a_bowl_keeps_its_energy)
{
    enum {
        SIDE = 71
    };
    static float heights[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int row = i / SIDE;
        heights[i] = 6 - sqrtf(36 - 0.01f * glms_vec3_distance2(V(i % SIDE, 0, row), V(35, 0, 35)));
    }
    HkWorld *world = convex_world();
    const HkMaterial rough = {.static_friction = 0.8f};
    HkBodyId bowl = ADD(world, .shape = hk_terrain(world, heights, SIDE, SIDE, 0.1f), .material = rough);
    HkBodyId ball =
        ADD(world, .shape = hk_sphere(0.3f), .mass = 1, .position = V(2.5f, 0.885f, 0.3f), .material = rough);
    run_for(world, 0.2);
    const double at_rest = 0.3 * GRAVITY, start = steady_energy(world) - at_rest;
    double lowest = start, regained = 0, depth = 0;
    for (int step = 0; step < 1200; step++) {
        hk_world_step(world);
        lowest = fmin(lowest, steady_energy(world) - at_rest);
        regained = worst(regained, steady_energy(world) - at_rest - lowest);
        depth = worst(depth, fabsf(distance_between(bowl, ball)));
    }
    assert_within("ball in a bowl of 9,800 triangles: % of its energy lost in 10 s",
                  100 * (1 - lowest / start), 6);
    assert_within("the same: % regained", 100 * regained / start, 0.5);
    assert_within("the same: mm from the surface", 1000 * depth, 2);
    hk_world_free(world);
}
END_TEST

static HkShape rough_terrain(HkWorld *world, Random *random, float *heights, int side, float roughness)
{
    for (int i = 0; i < side * side; i++)
        heights[i] = random_between(random, -roughness, roughness);
    return hk_terrain(world, heights, side, side, 0.5f);
}

START_TEST(fast_bodies_do_not_pass_through_a_mesh)
{
    Random random = {2};
    double depth = 0;
    for (int trial = 0; trial < 100; trial++) {
        HkWorld *world = convex_world();
        float heights[41 * 41];
        HkBodyId ground =
            ADD(world, .shape = rough_terrain(world, &random, heights, 41, trial % 2 ? 0.2f : 0),
                .material = {.static_friction = 0.5f});
        HkBodyDef def = {.shape = example_shape(world, MOVABLE[trial / 2 % 5]),
                         .mass = 1,
                         .material = {.static_friction = 0.5f}};
        def.position = glms_vec3_add(V(0, 2.5f, 0), any_vector(&random, 1));
        def.orientation = any_orientation(&random);
        def.angular_velocity = any_vector(&random, 20);
        def.velocity = glms_vec3_scale_as(glms_vec3_add(V(0, -1, 0), any_vector(&random, 0.6f)),
                                          10 + 2.0f * (float)trial);
        HkBodyId body = hk_body_new(world, &def);
        while (hk_world_time(world) < 7 / glms_vec3_norm(def.velocity)) {
            hk_world_step(world);
            depth = worst(depth, -distance_between(ground, body));
            ck_assert_msg(hk_body_centre(body).y > -0.1f, "trial %d has passed through", trial);
        }
        hk_world_free(world);
    }
    assert_within("spinning bodies that hit a mesh at 10 to 208 m/s: mm of overlap", 1000 * depth, 100);
}
END_TEST

START_TEST(every_shape_comes_to_rest_on_rough_ground_even_if_it_starts_half_buried)
{
    Random random = {3};
    HkWorld *world = convex_world();
    float heights[41 * 41];
    const HkMaterial sticky = {.static_friction = 0.7f, .rolling_resistance = 0.05f};
    HkBodyId ground =
        ADD(world, .shape = rough_terrain(world, &random, heights, 41, 0.08f), .material = sticky);
    HkBodyId bodies[25];
    for (int i = 0; i < 25; i++) {
        int row = i / 5;
        bodies[i] = ADD(world, .shape = example_shape(world, MOVABLE[i % 5]), .mass = 1, .material = sticky,
                        .position = V(3 * (i % 5) - 6, row < 2 ? 0.2f : 1.2f, 3 * row - 6),
                        .orientation = any_orientation(&random));
    }
    run_for(world, 8);
    double depth = 0;
    for (int i = 0; i < 25; i++) {
        ck_assert_msg(hk_body_is_asleep(bodies[i]), "body %d moves at %g m/s", i, speed_of(bodies[i]));
        depth = worst(depth, fabsf(distance_between(ground, bodies[i])));
    }
    assert_within("25 bodies asleep on rough ground: mm from its surface", 1000 * depth, 5);
    hk_world_free(world);
}
END_TEST

START_TEST(a_table_whose_legs_are_driven_through_a_mesh_climbs_out)
{
    HkWorld *world = convex_world();
    ADD(world, .shape = example_shape(world, HK_MESH), .material = GRIPPY);
    HkBodyId table =
        ADD(world, .shape = table_shape(world), .mass = 9, .position = V(0, -0.5f, 0), .material = GRIPPY);
    run_for(world, 2);
    assert_within("table that starts 0.5 m deep in a mesh: mm deep after 2 s",
                  1000 * hk_body_position(table).y, 2);
    hk_world_free(world);
}
END_TEST

/* Every ray goes through a vertex, an edge or a diagonal, where it could slip between the triangles. */
START_TEST(rays_hit_the_front_of_a_terrain_at_its_height)
{
    Random random = {4};
    HkWorld *world = convex_world();
    float heights[21 * 21];
    HkBodyId ground = ADD(world, .shape = rough_terrain(world, &random, heights, 21, 0.1f),
                          .position = V(3, 2, 1), .orientation = turn_about(GLMS_YUP, 0.4f));
    const int neighbours[] = {0, 1, 21, 20};
    double error = 0;
    for (int trial = 0; trial < 4000; trial++) {
        int ends[2] = {22 + 21 * (trial % 18) + (int)random_below(&random, 18)};
        ends[1] = ends[0] + neighbours[trial / 18 % 4];
        vec3s points[2];
        for (int i = 0; i < 2; i++) {
            int row = ends[i] / 21;
            points[i] = hk_body_local_to_world(
                ground, V(0.5f * (ends[i] % 21) - 5, heights[ends[i]], 0.5f * row - 5));
        }
        vec3s target = glms_vec3_lerp(points[0], points[1], random_between(&random, 0, 1));
        vec3s direction = glms_vec3_add(V(0, -1, 0), any_vector(&random, trial % 2 ? 0.4f : 0));
        HkRayHit hit = {.point = V(NAN, NAN, NAN)};
        bool from_below =
            hk_world_ray_cast(world, add_scaled(target, direction, 5), glms_vec3_negate(direction), 20, &hit);
        hk_world_ray_cast(world, add_scaled(target, direction, -5), direction, 20, &hit);
        error =
            worst(error, !from_below && hit.normal.y > 0.8f ? glms_vec3_distance(hit.point, target) : NAN);
    }
    assert_within("4,000 rays at a terrain's edges and vertices: mm from their targets", 1000 * error, 0.02);
    hk_world_free(world);
}
END_TEST

static const HkMaterial RUBBER = {.static_friction = 1};

/* 10,082 triangles over 142 m, with hills that are 2 m high. Sets `start` to a point near the left edge. */
static HkBodyId add_hills(HkWorld *world, vec3s *start)
{
    float heights[72 * 72];
    for (int row = 0; row < 72; row++) {
        for (int column = 0; column < 72; column++)
            heights[72 * row + column] = sinf(0.12f * (float)column) * cosf(0.1f * (float)row);
    }
    HkBodyId ground = ADD(world, .shape = hk_terrain(world, heights, 72, 72, 2), .material = RUBBER);
    HkRayHit hit;
    ck_assert(hk_world_ray_cast(world, V(-65, 9, 3.3f), V(0, -1, 0), 20, &hit));
    *start = hit.point;
    return ground;
}

/* It rolls along x at 20 m/s, just above `bottom`. */
static HkBodyId add_wheel(HkWorld *world, bool is_ball, vec3s bottom)
{
    return ADD(world, .shape = is_ball ? hk_sphere(0.35f) : hk_cylinder(world, 0.35f, 0.15f), .mass = 20,
               .material = RUBBER, .position = glms_vec3_add(bottom, V(0, 0.36f, 0)),
               .orientation = turn_about(GLMS_XUP, GLM_PI_2f), .velocity = V(20, 0, 0),
               .angular_velocity = V(0, 0, -20 / 0.35f));
}

START_TEST(wheels_roll_over_hills_at_20_metres_a_second_and_keep_their_energy)
{
    double lost = 0, depth = 0;
    for (int is_ball = 0; is_ball < 2; is_ball++) {
        HkWorld *world = convex_world();
        vec3s place;
        HkBodyId ground = add_hills(world, &place);
        HkBodyId wheel = add_wheel(world, is_ball, place);
        double start = total_energy(world);
        for (int step = 0; step < 720; step++) {
            hk_world_step(world);
            depth = worst(depth, -distance_between(ground, wheel));
        }
        lost = worst(lost, fabs(1 - total_energy(world) / start));
        hk_world_free(world);
    }
    assert_within("ball and cylinder over 120 m of hills at 20 m/s: % of their energy lost", 100 * lost, 1);
    assert_within("the same: mm of overlap", 1000 * depth, 5);
}
END_TEST

/* Its cabin and its heavy engine put its centre of mass and its principal axes askew. */
START_TEST(a_car_drives_over_hills_at_20_metres_a_second)
{
    double speed_error = 0, depth = 0, tilt = 0;
    for (int on_balls = 0; on_balls < 2; on_balls++) {
        HkWorld *world = with_joints(convex_world());
        vec3s place;
        HkBodyId ground = add_hills(world, &place), wheels[4];
        place.y += 0.2f;
        const HkPart parts[] = {
            {hk_box(1.9f, 0.15f, 0.7f), .position = V(0, 0.6f, 0)},
            {box_as_hull(world, V(0.8f, 0.3f, 0.6f)), .position = V(-0.4f, 1.05f, 0), .density = 0.3f},
            {hk_sphere(0.25f), .position = V(1.2f, 0.6f, 0), .density = 6}};
        HkBodyId chassis = ADD(world, .shape = hk_compound(world, parts, 3), .mass = 800, .position = place,
                               .velocity = V(20, 0, 0));
        for (int i = 0; i < 4; i++) {
            wheels[i] = add_wheel(world, on_balls,
                                  glms_vec3_add(place, box_corner(V(1.3f, 0, 0.9f), i % 2 + i / 2 * 4)));
            hk_joint_set_motor(hk_wheel_joint_new(chassis, wheels[i], GLMS_ZUP, GLMS_YUP), -20 / 0.35f, 300);
        }
        for (int step = 0; step < 720; step++) {
            hk_world_step(world);
            depth = worst(depth, -distance_between(ground, wheels[step % 4]));
            speed_error = worst(speed_error, fabsf(speed_of(chassis) / 20 - 1));
            tilt = worst(tilt, acosf(fminf(hk_body_rotation(chassis).col[1].y, 1)));
        }
        ck_assert_float_gt(hk_body_position(chassis).x, 50);
        hk_world_free(world);
    }
    assert_within("car on cylinders or balls, 120 m of hills: % from the motors' 20 m/s", 100 * speed_error,
                  3);
    assert_within("the same: mm by which a wheel sinks in", 1000 * depth, 5);
    assert_within("the same: rad of tilt, on slopes of up to 0.06", tilt, 0.15);
}
END_TEST

START_TEST(a_moving_mesh_carries_what_lies_on_it)
{
    HkWorld *world = convex_world();
    HkBodyId table = ADD(world, .shape = level_mesh(world, 8, 8), .material = GRIPPY,
                         .velocity = V(0, 0.5f, 0), .angular_velocity = V(0, 0.5f, 0));
    HkBodyId crate =
        ADD(world, .shape = example_shape(world, HK_HULL), .mass = 1, .material = GRIPPY,
            .position = V(2, 0.5f, 0), .velocity = V(0, 0.5f, -1), .angular_velocity = V(0, 0.5f, 0));
    run_for(world, 3);
    assert_within(
        "hull on a rising, turning mesh: mm that it slips in 3 s",
        1000 * glms_vec3_distance(hk_body_world_to_local(table, hk_body_position(crate)), V(2, 0.5f, 0)), 15);
    hk_world_free(world);
}
END_TEST

SUITE(mesh, every_shape_crosses_a_level_mesh_as_it_does_a_plane,
      a_ball_runs_onto_a_slope_without_sinking_or_tripping,
      a_step_stops_what_slides_against_it_and_lets_go_what_slides_off_it,
      a_ball_in_a_faceted_trough_loses_only_what_the_bends_take, a_ball_that_rolls_in_a_bowl_keeps_its_energy,
      fast_bodies_do_not_pass_through_a_mesh,
      every_shape_comes_to_rest_on_rough_ground_even_if_it_starts_half_buried,
      a_table_whose_legs_are_driven_through_a_mesh_climbs_out, rays_hit_the_front_of_a_terrain_at_its_height,
      wheels_roll_over_hills_at_20_metres_a_second_and_keep_their_energy,
      a_car_drives_over_hills_at_20_metres_a_second, a_moving_mesh_carries_what_lies_on_it)
