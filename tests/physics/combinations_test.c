/* Joints, convex shapes and soft bodies in one world, as a game may combine them. */
#include "joint_rig.h"
#include "shape_rig.h"
#include "soft_rig.h"

#include <stdio.h>

static const HkMaterial WOOD = {.static_friction = 0.6f, .kinetic_friction = 0.5f};

static HkWorld *full_world(void)
{
    HkWorld *world = with_joints(convex_world());
    ck_assert(hk_world_add_particle_hooks(world, &particle_answers));
    return world;
}

/* Like add_square_cloth, but of any width (m). */
static HkSoftBodyId add_cloth_of(HkWorld *world, vec3s centre, float width, float mass)
{
    return hk_cloth_new(world, &(HkClothDef){.corner = glms_vec3_sub(centre, V(width / 2, 0, width / 2)),
                                             .across = V(width, 0, 0),
                                             .along = V(0, 0, width),
                                             .columns = 7,
                                             .rows = 7,
                                             .mass = mass,
                                             .material = ROUGH});
}

/* ---- Soft bodies on the shapes of sheet 11 ---- */

/* m, from the nearest particle's surface to the body. */
static double clearance(HkSoftBodyId soft, HkBodyId body)
{
    HkSoftBodyView view = view_of(soft);
    HkBodyId gauge = ADD(soft.world, .shape = hk_sphere(view.radius), .no_collisions = true);
    double overlap = -INFINITY;
    for (int i = 0; i < view.particle_count; i++) {
        hk_body_set_position(gauge, view.positions[i]);
        overlap = worst(overlap, -distance_between(body, gauge));
    }
    hk_body_free(gauge);
    return -overlap;
}

/* Its top is at y = 0. The capsule lies on its side, and is so thick that a jelly can stay on it. */
static HkBodyId add_support(HkWorld *world, HkShapeKind kind)
{
    if (kind == HK_CAPSULE)
        return ADD(world, .shape = hk_capsule(2, 1), .position = V(0, -2, 0),
                   .orientation = turn_about(GLMS_XUP, GLM_PI_2f), .material = ROUGH);
    if (kind == HK_COMPOUND)
        return ADD(world, .shape = table_shape(world), .position = V(0, -0.8f, 0), .material = ROUGH);
    return ADD(world, .shape = example_shape(world, kind), .position = V(0, kind == HK_MESH ? 0 : -0.5f, 0),
               .material = ROUGH);
}

START_TEST(cloth_and_jelly_come_to_rest_on_every_new_shape)
{
    const HkShapeKind kinds[] = {HK_MESH, HK_HULL, HK_CAPSULE, HK_COMPOUND};
    double depth = 0, speed = 0;
    for (int trial = 0; trial < 8; trial++) {
        HkWorld *world = full_world();
        hk_world_set_damping(world, 0.01f);
        HkBodyId support = add_support(world, kinds[trial / 2]);
        HkSolidDef def = jelly_at(V(0, 0.6f, 0));
        def.half_size = V(0.3f, 0.2f, 0.3f);
        def.cells[1] = 2;
        HkSoftBodyId soft =
            trial % 2 ? hk_solid_new(world, &def) : add_cloth_of(world, V(0, 0.3f, 0), 1.2f, 1);
        for (int i = 0; i < 10; i++) {
            run_for(world, 0.35);
            depth = worst(depth, -clearance(soft, support));
        }
        ck_assert_float_gt(centre_of_mass(soft).y, -0.5f);
        speed = worst(speed, top_speed_of(soft));
        hk_world_free(world);
    }
    assert_within("cloth and jelly on a mesh, hull, capsule and compound: mm of overlap", 1000 * depth, 3);
    assert_within("the same: mm/s after 3.5 s", 1000 * speed, 20);
}
END_TEST

START_TEST(cloth_and_jelly_slide_over_a_mesh_as_over_a_plane)
{
    double difference = 0;
    for (int is_jelly = 0; is_jelly < 2; is_jelly++) {
        vec3s ends[2];
        for (int on_mesh = 0; on_mesh < 2; on_mesh++) {
            HkWorld *world = full_world();
            hk_world_set_gravity(world, V(6, -8, 1));
            ADD(world, .shape = on_mesh ? level_mesh(world, 24, 8) : hk_plane(0, 1, 0), .material = ROUGH);
            HkSoftBodyId soft =
                is_jelly ? add_jelly(world, V(0, 0.53f, 0)) : add_square_cloth(world, V(0, 0.04f, 0), 8, 1);
            run_for(world, 1);
            ends[on_mesh] = centre_of_mass(soft);
            hk_world_free(world);
        }
        ck_assert_float_gt(ends[0].x, 0.9f);
        difference = worst(difference, glms_vec3_distance(ends[0], ends[1]));
    }
    assert_within("cloth and jelly that slide 1 m over a mesh: mm from the same on a plane",
                  1000 * difference, 1);
}
END_TEST

/* A probe that lies still on a mesh does not search it again, so it must notice when the mesh changes. */
START_TEST(a_resting_cloth_follows_a_mesh_that_is_moved_or_replaced)
{
    HkWorld *world = full_world();
    HkBodyId ground = ADD(world, .shape = level_mesh(world, 6, 8), .material = ROUGH);
    HkSoftBodyId cloth = add_square_cloth(world, V(0, 0.05f, 0), 6, 1);
    const float radius = view_of(cloth).radius, lower[] = {-0.03f, -0.03f, -0.03f, -0.03f};
    run_for(world, 0.4);
    ck_assert_float_eq_tol(centre_of_mass(cloth).y, radius, 0.001f);

    hk_body_set_position(ground, V(0, -0.01f, 0));
    run_for(world, 0.4);
    ck_assert_float_eq_tol(centre_of_mass(cloth).y, radius - 0.01f, 0.001f);

    hk_body_destroy(ground);
    hk_body_init(ground,
                 &(HkBodyDef){.shape = hk_terrain(world, lower, 2, 2, 8), .position = V(0, -0.01f, 0)});
    run_for(world, 0.4);
    ck_assert_float_eq_tol(centre_of_mass(cloth).y, radius - 0.04f, 0.001f);

    hk_body_set_velocity(ground, V(0, 0.1f, 0));
    run_for(world, 0.4);
    ck_assert_float_eq_tol(centre_of_mass(cloth).y, radius, 0.001f);
    hk_world_free(world);
}
END_TEST

START_TEST(a_cloth_settles_on_hills_without_sinking_in)
{
    enum {
        SIDE = 21
    };
    float heights[SIDE * SIDE];
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++)
            heights[row * SIDE + column] = 0.2f * sinf(0.6f * (float)row) * cosf(0.5f * (float)column);
    HkWorld *world = full_world();
    hk_world_set_damping(world, 0.1f);
    HkBodyId hills = ADD(world, .shape = hk_terrain(world, heights, SIDE, SIDE, 0.2f), .material = ROUGH);
    HkSoftBodyId cloth = add_square_cloth(world, V(0, 0.4f, 0), 12, 1);
    double depth = 0;
    for (int i = 0; i < 30; i++) {
        run_for(world, 0.1);
        depth = worst(depth, -clearance(cloth, hills));
    }
    assert_within("cloth on a hilly mesh: mm of overlap", 1000 * depth, 3);
    assert_within("the same: mm/s after 3 s", 1000 * top_speed_of(cloth), 10);
    hk_world_free(world);
}
END_TEST

/* ---- Bodies whose centre of mass is not at their origin ---- */

typedef enum Build {
    AS_BOX,
    AS_HULL,
    AS_COMPOUND
} Build;

/* A level plank of 1.6 m and 10 kg around (0, 1, 0). The hull and the compound are the same solid as the box,
 * but are described around a distant origin and in slanted axes. */
static HkBodyId add_plank(HkWorld *world, Build build)
{
    const vec3s half = V(0.8f, 0.1f, 0.5f), centre = V(0, 1, 0), own_centre = V(1, -2, 0.5f);
    if (build == AS_BOX)
        return ADD(world, .shape = hk_box(half.x, half.y, half.z), .mass = 10, .position = centre,
                   .material = ROUGH);
    const vec3s axis = glms_vec3_normalize(V(1, 2, 3));
    const HkQuat slant = turn_about(axis, 0.7f), back = turn_about(axis, -0.7f);
    const mat3s axes = quat_get_rotation_matrix(slant);
    vec3s corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] = glms_vec3_add(own_centre, glms_mat3_mulv(axes, box_corner(half, i)));
    const HkPart parts[] = {
        {hk_box(0.6f, half.y, half.z), glms_vec3_muladds(axes.col[0], -0.2f, own_centre), slant, 1},
        {hk_box(0.2f, half.y, half.z), glms_vec3_muladds(axes.col[0], 0.6f, own_centre), slant, 1}};
    return ADD(world, .shape = build == AS_HULL ? hk_hull(world, corners, 8) : hk_compound(world, parts, 2),
               .mass = 10, .orientation = back, .material = ROUGH,
               .position = glms_vec3_sub(centre, glms_mat3_mulv(quat_get_rotation_matrix(back), own_centre)));
}

static HkSoftBodyId add_chain_between(HkWorld *world, vec3s from, vec3s to)
{
    return hk_chain_new(world, &(HkChainDef){.from = from, .to = to, .particles = 6, .mass = 2, .group = 1});
}

static const char *const HOLDS[] = {"a ball joint",     "a hinge",           "a slider",
                                    "a weld to a ball", "a wheel joint",     "a rope",
                                    "a spring",         "an attached chain", "a hinge, under a cloth"};

static void hold_plank(HkBodyId plank, int hold)
{
    HkWorld *world = plank.world;
    const vec3s corner = V(0.8f, 1.1f, 0.5f), above = V(0.5f, 2.5f, 0.5f), axis = V(0.3f, 0.5f, 1);
    const HkAnchors anchors = {V(0, 0, 0), hk_body_world_to_local(plank, corner)};
    HkBodyId pivot = add_pivot(world, above);
    if (hold == 0)
        hk_ball_joint_new(pivot, plank, corner);
    else if (hold == 1)
        hk_joint_set_limits(hk_hinge_new(plank, pivot, corner, axis), -1, 1);
    else if (hold == 2)
        hk_joint_set_spring(hk_slider_new(pivot, plank, axis), 0, 1, 0.1f);
    else if (hold == 3) {
        HkBodyId ball = add_ball(world, V(1.3f, 1, 0.5f), 5, WOOD);
        hk_weld_new(plank, ball, corner);
        hk_ball_joint_new(pivot, ball, above);
    } else if (hold == 4)
        hk_joint_set_motor(hk_wheel_joint_new(pivot, plank, axis, V(0, 2, -1)), 5, 4);
    else if (hold == 5)
        hk_link_set_anchors(hk_rope_new(pivot, plank, 1.45f), anchors);
    else if (hold == 6)
        hk_link_set_anchors(hk_spring_new(pivot, plank, (HkSpring){1, 200, 1}), anchors);
    else if (hold == 7) {
        HkSoftBodyId chain = add_chain_between(world, above, corner);
        hk_world_set_group_collisions(world, 0, 1, false);
        hk_particle_pin(chain, 0);
        hk_particle_attach(chain, 5, plank);
    } else {
        hk_joint_set_spring(hk_hinge_new(pivot, plank, V(0.3f, 1, 0), GLMS_ZUP), 0, 1, 0.5f);
        add_square_cloth(world, V(0, 1.15f, 0), 7, 2);
    }
}

START_TEST(a_hull_or_compound_with_a_distant_origin_is_held_just_like_a_box)
{
    for (int hold = 0; hold < 9; hold++) {
        vec3s ends[3];
        const vec3s start = V(-0.8f, 1, -0.5f);
        for (Build build = AS_BOX; build <= AS_COMPOUND; build++) {
            HkWorld *world = full_world();
            HkBodyId plank = add_plank(world, build);
            vec3s mark = hk_body_world_to_local(plank, start);
            hold_plank(plank, hold);
            run_for(world, 0.8);
            ends[build] = hk_body_local_to_world(plank, mark);
            hk_world_free(world);
        }
        char what[100];
        (void)snprintf(what, sizeof what, "hull and compound on %s: mm from the box", HOLDS[hold]);
        ck_assert_float_gt(glms_vec3_distance(ends[AS_BOX], start), 0.05f);
        assert_within(what,
                      1000 * worst(glms_vec3_distance(ends[AS_BOX], ends[AS_HULL]),
                                   glms_vec3_distance(ends[AS_BOX], ends[AS_COMPOUND])),
                      1);
    }
}
END_TEST

/* ---- Soft bodies on joints ---- */

static HkSoftBodyId add_load(HkBodyId plank, int kind)
{
    HkWorld *world = plank.world;
    if (kind == 0) {
        HkSoftBodyId chain = add_chain_between(world, V(0.5f, 0.9f, 0), V(0.5f, 0, 0));
        hk_particle_attach(chain, 0, plank);
        return chain;
    }
    if (kind == 1)
        return add_cloth_of(world, V(0.4f, 1.12f, 0), 0.6f, 3);
    HkSolidDef def = jelly_at(V(0.4f, 1.26f, 0));
    def.half_size = V(0.15f, 0.15f, 0.15f);
    def.cells[0] = def.cells[1] = def.cells[2] = 2;
    return hk_solid_new(world, &def);
}

/* The plank is hinged at its centre of mass. Its motor, its stop or its spring holds the load up. */
START_TEST(a_hinge_carries_the_weight_of_a_soft_body_as_statics_says)
{
    double force_error = 0, torque_error = 0, angle_error = 0, gap = 0;
    for (int trial = 0; trial < 9; trial++) {
        HkWorld *world = full_world();
        hk_world_set_damping(world, 0.05f);
        HkBodyId plank = add_plank(world, (Build)((trial + trial / 3) % 3));
        HkLinkId hinge = hk_hinge_new(add_pivot(world, V(0, 1, 0)), plank, V(0, 1, 0), GLMS_ZUP);
        const float inertia = 10 * (0.8f * 0.8f + 0.1f * 0.1f) / 3, frequency = 3;
        if (trial / 3 == 0)
            hk_joint_set_motor(hinge, 0, 1000);
        else if (trial / 3 == 1)
            hk_joint_set_limits(hinge, 0, 1);
        else
            hk_joint_set_spring(hinge, 0, frequency, 1);
        HkSoftBodyId load = add_load(plank, trial % 3);
        run_for(world, 1.5);

        float weight = view_of(load).mass * GRAVITY, torque = weight * centre_of_mass(load).x;
        float angle = trial / 3 == 2 ? -torque / (inertia * glm_pow2(2 * GLM_PIf * frequency)) : 0;
        force_error = worst(force_error, fabsf(hk_joint_force(hinge).y / (weight + 10 * GRAVITY) - 1));
        torque_error = worst(torque_error, fabsf(hk_joint_torque(hinge).z / torque - 1));
        angle_error = worst(angle_error, fabsf(hk_joint_angle(hinge) - angle));
        gap = worst(gap, widest_gap(world));
        hk_world_free(world);
    }
    assert_within("chain, cloth or jelly on a hinged plank: % error in the joint's force", 100 * force_error,
                  2);
    assert_within("the same: % error in its torque", 100 * torque_error, 2);
    assert_within("the same: mrad of error in its angle", 1000 * angle_error, 5);
    assert_within("the same: mm of opening", 1000 * gap, 2);
}
END_TEST

START_TEST(a_rope_carries_the_weight_of_a_chain_on_its_body)
{
    HkWorld *world = full_world();
    HkBodyId ball = add_ball(world, V(0, 0, 0), 3, WOOD);
    HkLinkId rope = hk_rope_new(add_pivot(world, V(0, 2, 0)), ball, 2);
    hk_particle_attach(add_chain_between(world, V(0, -0.6f, 0), V(0, -1.6f, 0)), 0, ball);
    run_for(world, 1);
    assert_within("ball and chain on a rope: % error in its tension",
                  100 * (hk_link_tension(rope) / (5 * GRAVITY) - 1), 1);
    hk_world_free(world);
}
END_TEST

/* Each push of a soft body makes the solver go over the joints again, which must not repeat their work. Every
 * ball has 10 kg and 1 kg m^2, and a chain of 2 kg hangs from its centre. */
START_TEST(a_soft_load_adds_nothing_to_the_strength_of_a_motor_or_a_spring)
{
    HkWorld *world = full_world();
    hk_world_set_group_collisions(world, 0, 1, false);
    HkBodyId frame = add_pivot(world, V(0, 3, 0)), balls[3];
    for (int i = 0; i < 3; i++) {
        balls[i] = add_ball(world, V(3 * i, 0, 0), 10, WOOD);
        hk_particle_attach(add_chain_between(world, V(3 * i, 0, 0), V(3 * i, -1, 0)), 0, balls[i]);
    }
    HkLinkId wheel = hk_wheel_joint_new(frame, balls[0], GLMS_XUP, GLMS_YUP);
    HkLinkId slider = hk_slider_new(frame, balls[1], GLMS_YUP);
    HkLinkId hinge = hk_hinge_new(frame, balls[2], V(6, 0, 0), GLMS_XUP);
    hk_joint_set_motor(wheel, 100, 5);
    hk_joint_set_motor(slider, 100, 12 * (GRAVITY + 1));
    hk_joint_set_motor(hinge, 100, 30);
    run_for(world, 2);
    double error = worst(fabsf(hk_joint_speed(wheel) / 10 - 1), fabsf(hk_joint_speed(slider) / 2 - 1));
    error = worst(error, fabsf(hk_joint_speed(hinge) / 60 - 1));
    assert_within("wheel, slider and hinge that carry chains: % error in their speed", 100 * error, 1);
    float sag = 1.2f * GRAVITY / glm_pow2(2 * GLM_PIf * 2);
    assert_within("the same: % error in the wheel's sag", 100 * (hk_joint_travel(wheel) / -sag - 1), 2);
    hk_world_free(world);
}
END_TEST

/* ---- Ragdolls of other shapes ---- */

/* The capsule lies along the box's longest side, and is as long. */
static void make_capsule(HkWorld *world, HkBodyDef *def)
{
    (void)world;
    vec3s half = def->shape.half_size;
    float radius = half.z;
    def->shape = hk_capsule(radius, fmaxf(half.x, half.y) - radius);
    def->orientation = turn_about(GLMS_ZUP, half.x > half.y ? GLM_PI_2f : 0);
}

static void make_hull(HkWorld *world, HkBodyDef *def)
{
    def->shape = box_as_hull(world, def->shape.half_size);
}

/* Like add_jointed_ragdoll, but `reshape` changes each part that would be a box. */
static HkBodyId add_reshaped_ragdoll(HkWorld *world, vec3s feet, vec3s velocity, float friction,
                                     void (*reshape)(HkWorld *world, HkBodyDef *def))
{
    HkBodyId bodies[RAGDOLL_PARTS];
    for (int i = 0; i < RAGDOLL_PARTS; i++) {
        HkBodyDef def = describe_ragdoll_part(&RAGDOLL[i], feet, velocity);
        if (def.shape.kind == HK_BOX)
            reshape(world, &def);
        bodies[i] = hk_body_new(world, &def);
    }
    for (int i = 1; i < RAGDOLL_PARTS; i++)
        hk_joint_set_friction(join_ragdoll_part(bodies[RAGDOLL[i].parent], bodies[i], &RAGDOLL[i], feet),
                              friction);
    return bodies[RAGDOLL_HEAD];
}

/* The same steps as those of add_stairs, and a floor, as a single mesh. */
static void add_mesh_stairs(HkWorld *world, HkMaterial material)
{
    enum {
        CORNERS = 22
    };
    vec3s vertices[2 * CORNERS];
    int triangles[6 * (CORNERS - 1)];
    for (int i = 0; i < CORNERS; i++) {
        int treads = (i + 1) / 2, risers = i / 2;
        float z = i == 0 ? -5 : i == CORNERS - 1 ? 20 : 0.28f * (float)treads - 0.14f;
        int left = 2 * i;
        vertices[left] = V(-10, 2 - 0.2f * (float)risers, z);
        vertices[left + 1] = V(10, 2 - 0.2f * (float)risers, z);
    }
    const int square[] = {0, 2, 1, 1, 2, 3};
    for (int i = 0; i < 6 * (CORNERS - 1); i++)
        triangles[i] = 2 * (i / 6) + square[i % 6];
    ADD(world, .shape = hk_mesh(world, vertices, 2 * CORNERS, triangles, 2 * (CORNERS - 1)),
        .material = material);
}

START_TEST(ragdolls_of_capsules_or_hulls_stay_whole_on_stairs_and_go_to_sleep)
{
    Random random = {2};
    Falls falls = {0};
    for (int trial = 0; trial < 12; trial++) {
        HkWorld *world = full_world();
        (trial % 4 < 2 ? add_stairs : add_mesh_stairs)(world, WOOD);
        HkBodyId head =
            add_reshaped_ragdoll(world, V(0, 2.1f, 0), glms_vec3_add(V(0, 0, 2), any_vector(&random, 1)), 1,
                                 trial % 2 ? make_hull : make_capsule);
        follow_fall(&falls, head);
        hk_world_free(world);
    }
    assert_falls_are_sound("12 ragdolls of capsules or hulls, on boxes or a mesh: mm of opening", &falls);
}
END_TEST

/* ---- Everything at once ---- */

START_TEST(the_three_tables_of_hooks_may_be_added_in_any_order)
{
    const char *const orders[] = {"jcp", "jpc", "cjp", "cpj", "pjc", "pcj"};
    vec3s first = {0};
    for (int trial = 0; trial < 6; trial++) {
        HkWorld *world = default_world();
        for (const char *table = orders[trial]; *table; table++)
            ck_assert(*table == 'j'   ? hk_world_add_joint_hooks(world, &joint_answers)
                      : *table == 'c' ? hk_world_add_convex_hooks(world, &convex_answers)
                                      : hk_world_add_particle_hooks(world, &particle_answers));
        ADD(world, .shape = level_mesh(world, 6, 8), .material = ROUGH);
        HkBodyId head = add_reshaped_ragdoll(world, V(0, 0.05f, 0), V(0, 0, 1), 1, make_capsule);
        HkSoftBodyId cloth = add_square_cloth(world, V(0, 1.9f, 0.3f), 6, 1);
        run_for(world, 1);
        vec3s end = centre_of_mass(cloth);
        first = trial == 0 ? end : first;
        ck_assert_mem_eq(&end, &first, sizeof end);
        ck_assert(end.y > 0 && end.y < 1 && hk_body_position(head).y > 0.1f && widest_gap(world) < 0.005f);
        hk_world_free(world);
    }
}
END_TEST

SUITE(combinations, cloth_and_jelly_come_to_rest_on_every_new_shape,
      cloth_and_jelly_slide_over_a_mesh_as_over_a_plane,
      a_resting_cloth_follows_a_mesh_that_is_moved_or_replaced, a_cloth_settles_on_hills_without_sinking_in,
      a_hull_or_compound_with_a_distant_origin_is_held_just_like_a_box,
      a_hinge_carries_the_weight_of_a_soft_body_as_statics_says,
      a_rope_carries_the_weight_of_a_chain_on_its_body,
      a_soft_load_adds_nothing_to_the_strength_of_a_motor_or_a_spring,
      ragdolls_of_capsules_or_hulls_stay_whole_on_stairs_and_go_to_sleep,
      the_three_tables_of_hooks_may_be_added_in_any_order)
