/* Springs, ropes and rods against a fine integration, closed forms and the conservation of energy. */
#include "rig.h"

#include <stdlib.h>
#include <string.h>

enum {
    ANCHORS = 4,
    NODES = 12,
    LINKS = 14
};

static const float BALL_MASS = 0.5236f;
static const int ENDS[LINKS][2] = {{0, 4},   {1, 5}, {2, 10}, {3, 11}, {4, 5}, {6, 7},  {8, 9},
                                   {10, 11}, {4, 6}, {5, 7},  {6, 8},  {7, 9}, {8, 10}, {9, 11}};

/* The bridge of scenes 7 and 8: four anchors, then eight balls. */
static vec3s start_of(int node)
{
    float side = node % 2 ? 1 : -1;
    int row = node / 2;
    return node < ANCHORS ? V(row ? 10 : -10, 8, 3 * side) : V(4 * row - 14, 2, 2 * side);
}

static float length_of(int link)
{
    return glms_vec3_distance(start_of(ENDS[link][0]), start_of(ENDS[link][1]));
}

static void add_bridge(HkWorld *world, bool springs, HkBodyId nodes[NODES])
{
    hk_body_set_position(add_floor(world, (HkMaterial){0}), V(0, -3, 0));
    for (int i = 0; i < NODES; i++)
        nodes[i] = add_ball(world, start_of(i), i < ANCHORS ? 0 : BALL_MASS, (HkMaterial){0});
    for (int i = 0; i < LINKS; i++) {
        if (springs)
            hk_spring_new(nodes[ENDS[i][0]], nodes[ENDS[i][1]], (HkSpring){length_of(i), 50, 0.5f});
        else
            hk_rope_new(nodes[ENDS[i][0]], nodes[ENDS[i][1]], length_of(i));
    }
}

static void fine_step(double x[NODES][3], double v[NODES][3], double dt)
{
    double force[NODES][3] = {{0}};
    for (int i = 0; i < LINKS; i++) {
        int a = ENDS[i][0];
        int b = ENDS[i][1];
        double length = hypot(hypot(x[b][0] - x[a][0], x[b][1] - x[a][1]), x[b][2] - x[a][2]);
        double tension = 50 * (length - length_of(i));
        for (int k = 0; k < 3; k++)
            tension += 0.5 * (v[b][k] - v[a][k]) * (x[b][k] - x[a][k]) / length;
        for (int k = 0; k < 3; k++) {
            force[a][k] += tension * (x[b][k] - x[a][k]) / length;
            force[b][k] -= tension * (x[b][k] - x[a][k]) / length;
        }
    }
    for (int i = ANCHORS; i < NODES; i++) {
        for (int k = 0; k < 3; k++) {
            v[i][k] += dt * (force[i][k] / BALL_MASS - (k == 1 ? 9.81 : 0));
            x[i][k] += dt * v[i][k];
        }
    }
}

START_TEST(spring_bridge_follows_a_fine_integration)
{
    enum {
        SUBSTEPS = 400
    };
    HkWorld *world = new_world(3);
    allow_sleep(world);
    HkBodyId nodes[NODES];
    add_bridge(world, true, nodes);
    double x[NODES][3];
    double v[NODES][3] = {{0}};
    for (int i = 0; i < 3 * NODES; i++)
        x[i / 3][i % 3] = start_of(i / 3).raw[i % 3];

    double error = 0;
    for (int step = 0; step < 1200; step++) {
        hk_world_step(world);
        for (int i = 0; i < SUBSTEPS; i++)
            fine_step(x, v, 1.0 / 120 / SUBSTEPS);
        for (int i = 0; i < NODES; i++)
            error =
                worst(error, glms_vec3_distance(hk_body_position(nodes[i]), V(x[i][0], x[i][1], x[i][2])));
    }
    assert_within("spring bridge: mm from a fine integration", 1000 * error, 30);
    hk_world_free(world);
}
END_TEST

static bool outward_rope(const HkRope *rope, const HkBody *a, const HkBody *b, HkContact *contact)
{
    bool taut = rope_update_collision(rope, a, b, contact);
    contact->normal = glms_vec3_negate(contact->normal);
    contact->depth = -contact->depth;
    return taut;
}

/* Returns where one ball ends up. */
static vec3s check_rope_bridge(const HkHooks *hooks)
{
    HkWorld *world = world_with(hooks, 3);
    HkBodyId nodes[NODES];
    add_bridge(world, false, nodes);
    double start_energy = total_energy(world);
    double stretch = 0;
    double gain = 0;
    for (int step = 0; step < 1200; step++) {
        hk_world_step(world);
        /* A velocity belongs to the middle of the step that led to a position. Combining it with the height
         * at the end of the step adds a term that follows the vertical momentum, and is not a real gain. */
        double half_step_lag = GRAVITY * hk_inspect_totals(world).momentum.y / 240;
        gain = worst(gain, total_energy(world) - half_step_lag - start_energy);
        HkLinkView rope;
        for (int cursor = 0; hk_inspect_next_link(world, &cursor, &rope);)
            stretch = worst(stretch, glms_vec3_distance(rope.end_a, rope.end_b) / rope.length - 1);
    }
    assert_within("rope bridge: % of stretch", 100 * stretch, 0.1);
    assert_within("rope bridge: most J above its starting energy, of 25 J in motion", gain, 0.002);
    ck_assert_double_lt(total_energy(world), start_energy);
    vec3s end = hk_body_position(nodes[6]);
    hk_world_free(world);
    return end;
}

START_TEST(rope_bridge_holds_with_either_sign)
{
    HkHooks other_sign = answers;
    other_sign.rope_update_collision = outward_rope;
    ck_assert(glms_vec3_eqv(check_rope_bridge(&answers), check_rope_bridge(&other_sign)));
}
END_TEST

/* Releases a pendulum level with its pivot. Returns its change in energy, in % of the energy of the fall. */
static double pendulum_energy_change(HkLinkId (*new_link)(HkBodyId, HkBodyId, float), float length)
{
    HkWorld *world = new_world(3);
    HkBodyId bob = add_ball(world, V(length, length, 0), 2, (HkMaterial){0});
    new_link(add_pivot(world, V(0, length, 0)), bob, length);
    run_for(world, 10);
    double height = 0;
    for (int step = 0; step < 600; step++) {
        hk_world_step(world);
        height = worst(height, hk_body_position(bob).y);
    }
    hk_world_free(world);
    return 100 * (height / length - 1);
}

START_TEST(pendulums_keep_their_energy)
{
    assert_within("1 m rope pendulum: % of energy after 10 s", pendulum_energy_change(hk_rope_new, 1), 1);
    assert_within("5 m rope pendulum: % of energy after 10 s", pendulum_energy_change(hk_rope_new, 5), 1);
    assert_within("2 m rod pendulum: % of energy after 10 s", pendulum_energy_change(hk_rod_new, 2), 1);
}
END_TEST

START_TEST(a_box_hung_by_its_corner_keeps_its_energy)
{
    HkWorld *world = new_world(6);
    HkBodyId box = add_cube(world, V(1.1f, 0.9f, 0.5f), 1, (HkMaterial){0});
    HkLinkId rod = hk_rod_new(add_pivot(world, V(0, 2.2f, 0)), box, 1);
    hk_link_set_anchors(rod, (HkAnchors){.on_b = V(-0.5f, 0.5f, -0.5f)});
    double start = total_energy(world);
    double lowest = GRAVITY * (2.2 - 1 - sqrt(0.75));
    run_for(world, 10);
    assert_within("box hung by a corner: % of energy after 10 s",
                  100 * (total_energy(world) - start) / (start - lowest), 3);
    vec3s corner = hk_body_local_to_world(box, V(-0.5f, 0.5f, -0.5f));
    assert_within("box hung by a corner: m of stretch", glms_vec3_distance(corner, V(0, 2.2f, 0)) - 1, 0.001);
    hk_world_free(world);
}
END_TEST

START_TEST(tension_is_the_weight_carried)
{
    HkWorld *world = new_world(3);
    hk_world_set_damping(world, 0.01f);
    HkBodyId pivot = add_pivot(world, V(0, 0, 0));
    HkLinkId rope = hk_rope_new(pivot, add_ball(world, V(0, -1, 0), 2, (HkMaterial){0}), 1.5f);
    HkLinkId rod = hk_rod_new(pivot, add_ball(world, V(0, 2, 0), 3, (HkMaterial){0}), 2);
    HkBodyId on_spring = add_ball(world, V(0, -4, 0), 4, (HkMaterial){0});
    HkLinkId spring = hk_spring_new(pivot, on_spring, (HkSpring){4, 100, 5});
    run_for(world, 8);
    ck_assert_float_eq_tol(hk_link_tension(rope), 2 * GRAVITY, 0.01f);
    ck_assert_float_eq_tol(hk_link_tension(rod), -3 * GRAVITY, 0.01f);
    ck_assert_float_eq_tol(hk_link_tension(spring), 4 * GRAVITY, 0.01f);
    ck_assert_float_eq_tol(hk_body_position(on_spring).y, -4 - 4 * GRAVITY / 100, 0.001f);
    hk_world_free(world);
}
END_TEST

/* Returns how far a 2 kg ball swings in the end, from 0.01 m at the start. */
static float amplitude(float stiffness, bool explicit_euler, bool *warned)
{
    HkWorld *world = new_world(3);
    HkSettings settings = hk_world_settings(world);
    settings.gravity = V(0, 0, 0);
    settings.explicit_euler = explicit_euler;
    hk_world_set_settings(world, settings);
    HkBodyId ball = add_ball(world, V(10.01f, 0, 0), 2, (HkMaterial){0});
    hk_spring_new(add_pivot(world, V(0, 0, 0)), ball, (HkSpring){10, stiffness, 0});
    *warned = strstr(hk_world_last_message(world), "115200 N/m") != NULL;
    double furthest = 0;
    for (int step = 0; step < 240 && furthest < 2; step++) {
        hk_world_step(world);
        furthest = worst(furthest, fabsf(hk_body_position(ball).x - 10));
    }
    hk_world_free(world);
    return (float)furthest;
}

START_TEST(the_warned_limit_is_where_a_spring_blows_up)
{
    const float limit = 4 * 2 * 120 * 120;
    bool warned = false;
    ck_assert_float_lt(amplitude(0.98f * limit, false, &warned), 0.1f);
    ck_assert(!warned);
    ck_assert_float_gt(amplitude(1.02f * limit, false, &warned), 1);
    ck_assert(warned);
}
END_TEST

START_TEST(the_step_that_a_warning_advises_is_stable_for_the_whole_bridge)
{
    for (int step_set_first = 0; step_set_first < 2; step_set_first++) {
        HkWorld *world = new_world(3);
        if (step_set_first)
            set_step(world, 0.125f);
        HkBodyId nodes[NODES];
        add_bridge(world, true, nodes);
        set_step(world, 0.125f);
        hk_world_step(world);
        const char *advice = strstr(hk_world_last_message(world), "dt below ");
        ck_assert_ptr_nonnull(advice);
        float advised = strtof(advice + strlen("dt below "), NULL);
        ck_assert_float_gt(advised, 0.05f);

        set_step(world, advised);
        run_for(world, 60);
        ck_assert_double_lt(hk_inspect_totals(world).kinetic_energy, 50);
        hk_world_free(world);
    }
}
END_TEST

START_TEST(explicit_euler_grows_as_theory_says)
{
    bool warned = false;
    ck_assert_float_eq_tol(amplitude(400, false, &warned), 0.01f, 0.0002f);
    /* Each step multiplies the energy by 1 + (omega dt)^2. The last turning point is at step 240. */
    ck_assert_float_eq_tol(amplitude(400, true, &warned), 0.01f * powf(1 + 200.0f / 14400, 120), 0.001f);
}
END_TEST

SUITE(links, spring_bridge_follows_a_fine_integration, rope_bridge_holds_with_either_sign,
      pendulums_keep_their_energy, a_box_hung_by_its_corner_keeps_its_energy, tension_is_the_weight_carried,
      the_warned_limit_is_where_a_spring_blows_up,
      the_step_that_a_warning_advises_is_stable_for_the_whole_bridge, explicit_euler_grows_as_theory_says)
