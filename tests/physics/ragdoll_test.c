/* A ragdoll that tumbles down stairs, which puts joints, limits and contacts to work together. */
#include "joint_rig.h"

#include <stdlib.h>

static const HkMaterial WOOD = {.static_friction = 0.6f, .kinetic_friction = 0.5f};
static const float JOINT_FRICTION = 1; /* N m */

START_TEST(a_ragdoll_on_stairs_stays_whole_gains_no_energy_and_goes_to_sleep)
{
    Random random = {1};
    Falls falls = {0};
    for (int trial = 0; trial < 40; trial++) {
        HkWorld *world = with_joints(default_world());
        add_stairs(world, WOOD);
        HkBodyId head = add_jointed_ragdoll(
            world, V(0, 2.1f, 0), glms_vec3_add(V(0, 0, 2), any_vector(&random, 1)), JOINT_FRICTION);
        follow_fall(&falls, head);
        hk_world_free(world);
    }
    assert_falls_are_sound("40 jointed ragdolls on stairs: mm of opening", &falls);
}
END_TEST

START_TEST(a_limb_that_lies_across_an_edge_touches_it_at_both_sides)
{
    HkWorld *world = with_joints(default_world());
    ADD(world, .shape = hk_box(1, 0.5f, 0.5f), .position = V(0, -0.5f, -0.5f));
    HkQuat lying = quat_multiply(turn_about(V(1, 0, 0), 0.5f), turn_about(V(0, 0, 1), 0.004f));
    HkBodyId limb = ADD(world, .shape = hk_box(0.05f, 0.05f, 0.2f), .mass = 4, .orientation = lying,
                        .position = glms_mat3_mulv(quat_get_rotation_matrix(lying), V(0, 0.0495f, 0)));
    hk_ball_joint_new(add_pivot(world, V(0, 0, 0)), limb, hk_body_local_to_world(limb, V(0, 0, -0.2f)));
    hk_world_step(world);
    float left = 0, right = 0;
    HkContactView contact;
    for (int cursor = 0; hk_inspect_next_contact(world, &cursor, &contact);) {
        left = fminf(left, contact.point.x);
        right = fmaxf(right, contact.point.x);
    }
    ck_assert_float_eq_tol(right - left, 0.1f, 0.002f);
    hk_world_free(world);
}
END_TEST

/* A ragdoll on stairs, and a motor that swings a sprung drawer against its stop. */
static HkWorld *busy_world(const HkJointHooks *hooks)
{
    HkWorld *world = new_world(HK_LAST_SHEET);
    ck_assert(hk_world_add_joint_hooks(world, hooks));
    add_stairs(world, WOOD);
    add_jointed_ragdoll(world, V(0, 2.1f, 0), V(0.3f, 0, 2), JOINT_FRICTION);
    HkBodyId arm = add_cube(world, V(5, 2, 0), 3, WOOD);
    HkBodyId drawer = add_cube(world, V(6, 2, 0), 2, WOOD);
    hk_joint_set_motor(hk_hinge_new(add_pivot(world, V(0, 0, 0)), arm, V(5, 2, 0), V(0, 1, 0.1f)), 3, 50);
    HkLinkId slider = hk_slider_new(arm, drawer, V(1, 0, 0));
    hk_joint_set_spring(slider, 0, 1, 0.3f);
    hk_joint_set_limits(slider, -0.1f, 0.3f);
    hk_wheel_joint_new(drawer, add_ball(world, V(6, 2, 1), 1, WOOD), V(0, 0, 1), V(0, 1, 0));
    return world;
}

/* Runs the world and frees it. */
static uint64_t hash_of_run(HkWorld *world, double seconds)
{
    run_for(world, seconds);
    uint64_t hash = 0;
    HkBodyView body;
    for (int cursor = 0; hk_inspect_next_body(world, &cursor, &body);)
        hash = hash_bytes(hash, &body.state, sizeof body.state);
    hk_world_free(world);
    return hash;
}

static int retries;
static float largest_force;

static void look_at_joints(HkWorld *world, HkPhase phase, float substep)
{
    (void)substep;
    retries += phase == HK_PHASE_RETRY;
    hk_inspect_totals(world);
    HkLinkView link;
    for (int cursor = 0; hk_inspect_next_link(world, &cursor, &link);) {
        float force = hk_inspect_solver_tension(world, link.id);
        largest_force = fmaxf(largest_force, force);
        if (!(force >= 0) || (phase == HK_PHASE_RETRY && force != 0))
            abort(); /* an assertion here would be too slow, as Check records each one */
    }
}

START_TEST(a_run_with_joints_repeats_bit_for_bit_even_while_it_is_observed)
{
    uint64_t first = hash_of_run(busy_world(&joint_answers), 2.5);
    HkWorld *other = busy_world(&joint_answers);
    HkWorld *observed = busy_world(&joint_answers);
    hk_inspect_observe(observed, look_at_joints);
    ck_assert_uint_eq(hash_of_run(observed, 2.5), first);
    ck_assert_uint_ne(hash_of_run(other, 2), first);
    ck_assert_float_gt(largest_force, 700);
}
END_TEST

/* A blow makes the plan for a step fail, and the motor must not give its impulse in both plans. */
START_TEST(a_plan_that_is_dropped_leaves_no_trace_in_a_joint)
{
    HkWorld *world = with_joints(weightless_world());
    HkBodyId wheel = add_ball(world, V(0, 0, 0), 10, WOOD); /* 1 kg m^2 */
    HkLinkId hinge = hk_hinge_new(add_pivot(world, V(0, 0, 0)), wheel, V(0, 0, 0), V(0, 0, 1));
    hk_joint_set_motor(hinge, 100, 2);
    ADD(world, .shape = hk_plane(0, 1, 0), .position = V(0, -10, 0));
    ADD(world, .shape = hk_sphere(0.02f), .mass = 1, .position = V(5, 0, 0), .velocity = V(0, -40, 0));
    hk_inspect_observe(world, look_at_joints);
    retries = 0;
    run_for(world, 1);
    ck_assert_int_gt(retries, 0);
    ck_assert_float_eq_tol(hk_joint_speed(hinge), 2, 1e-4f);
    ck_assert_float_eq_tol(hk_joint_torque(hinge).z, 2, 1e-4f);
    hk_world_free(world);
}
END_TEST

static void move_as_usual(HkBodyId body, float dt)
{
    hk_body_update_position(body, dt);
}

static void float_upward(HkBodyId body, vec3s gravity, float damping, float dt)
{
    hk_body_update_velocity(body, glms_vec3_scale(gravity, -20), damping, dt);
}

START_TEST(joints_hold_with_other_settings_and_with_functions_of_the_users)
{
    static const char *const CASES[] = {"a ragdoll without warm starting: mm of opening",
                                        "the same with explicit Euler",
                                        "the same with a step of 1/60 s",
                                        "the same with one pass",
                                        "the same with a position function",
                                        "the same, lifted by a velocity function"};
    for (int trial = 0; trial < 6; trial++) {
        HkWorld *world = with_joints(new_world(HK_LAST_SHEET));
        HkSettings settings = hk_world_settings(world);
        settings.warm_starting = trial != 0;
        settings.explicit_euler = trial == 1;
        settings.dt = trial == 2 ? 1.0f / 60 : settings.dt;
        settings.passes = trial == 3 ? 1 : settings.passes;
        hk_world_set_settings(world, settings);
        add_stairs(world, WOOD);
        HkBodyId head = add_jointed_ragdoll(world, V(0, 2.1f, 0), V(0.3f, 0, 2), JOINT_FRICTION);
        hk_body_set_position_function(head, trial == 4 ? move_as_usual : NULL);
        hk_body_set_velocity_function(head, trial == 5 ? float_upward : NULL);
        double gap = 0;
        while (hk_world_time(world) < 3) {
            hk_world_step(world);
            gap = worst(gap, widest_gap(world));
        }
        assert_within(CASES[trial], 1000 * gap, 5);
        ck_assert(trial == 5 ? hk_body_position(head).y > 10 : hk_body_position(head).y < 2);
        hk_world_free(world);
    }
}
END_TEST

START_TEST(a_ragdoll_follows_a_head_that_is_teleported)
{
    HkWorld *world = with_joints(weightless_world());
    HkBodyId head = add_jointed_ragdoll(world, V(0, 0, 0), V(0, 0, 0), JOINT_FRICTION);
    hk_body_set_position(head, V(3, 4, -2));
    hk_body_set_axis_angle(head, V(1, 2, 3), 3);
    run_for(world, 0.5);
    assert_within("a ragdoll whose head is moved by 4 m: mm of opening after 0.5 s", 1000 * widest_gap(world),
                  2);
    ck_assert_double_lt(total_energy(world), 1e-6);
    hk_world_free(world);
}
END_TEST

static void forbidden(void)
{
    abort();
}

#define FORBID(hook) hook = (__typeof__(hook))forbidden

/* Students solve the tasks in order, and each scene must work once its own tasks are done. */
START_TEST(a_joint_calls_no_hook_of_a_later_task)
{
    for (int task = 2; task <= 4; task++) {
        HkJointHooks hooks = joint_answers;
        FORBID(hooks.softness_from_frequency);
        FORBID(hooks.soft_row_impulse);
        if (task < 4) {
            FORBID(hooks.limit_row_impulse);
            FORBID(hooks.motor_row_impulse);
        }
        if (task < 3) {
            FORBID(hooks.find_hinge_axes);
            FORBID(hooks.measure_hinge_angle);
            FORBID(hooks.locked_row_impulse);
        }
        HkWorld *world = new_world(HK_LAST_SHEET);
        ck_assert(hk_world_add_joint_hooks(world, &hooks));
        HkBodyId first = add_cube(world, V(1, 0, 0), 2, WOOD);
        hk_ball_joint_new(add_pivot(world, V(0, 0, 0)), first, V(0, 0, 0));
        if (task >= 3)
            hk_hinge_new(first, add_cube(world, V(2.5f, 0, 0), 1, WOOD), V(2, 0, 0), V(0, 1, 1));
        if (task >= 4) {
            add_floor(world, WOOD);
            add_jointed_ragdoll(world, V(9, 0.1f, 0), V(0, 0, 1), JOINT_FRICTION);
        }
        run_for(world, 1);
        ck_assert(isfinite(total_energy(world)) && widest_gap(world) < 0.005f);
        hk_world_free(world);
    }
}
END_TEST

static float no_limit(const HkJointRow *row, float lower, float upper, float dt)
{
    (void)row, (void)lower, (void)upper, (void)dt;
    return 0;
}

START_TEST(the_engine_has_no_limit_of_its_own_to_hide_a_missing_hook)
{
    HkJointHooks hooks = joint_answers;
    hooks.limit_row_impulse = no_limit;
    HkWorld *world = new_world(HK_LAST_SHEET);
    ck_assert(hk_world_add_joint_hooks(world, &hooks));
    HkLinkId slider =
        hk_slider_new(add_pivot(world, V(0, 0, 0)), add_cube(world, V(0, 0, 0), 1, WOOD), V(0, 1, 0));
    hk_joint_set_limits(slider, -0.1f, 0.1f);
    run_for(world, 1);
    ck_assert_float_eq_tol(hk_joint_travel(slider), -GRAVITY / 2, 0.1f);
    hk_world_free(world);
}
END_TEST

static mat3s corrupt_mass(const HkBody *a, vec3s offset_a, const HkBody *b, vec3s offset_b)
{
    mat3s mass = joint_mass_matrix(a, offset_a, b, offset_b);
    corrupt(&mass, sizeof mass);
    return mass;
}

static void corrupt_ball_joint(HkBallJoint *joint, vec3s target_velocity, HkBody *a, HkBody *b)
{
    solve_ball_joint(joint, target_velocity, a, b);
    corrupt(joint, sizeof *joint);
    corrupt(b, sizeof *b);
}

static void corrupt_axes(const HkHinge *hinge, const HkBody *a, const HkBody *b, HkHingeAxes *axes)
{
    find_hinge_axes(hinge, a, b, axes);
    corrupt(axes, sizeof *axes);
}

static float corrupt_angle(const HkHinge *hinge, const HkBody *a, const HkBody *b)
{
    float angle = measure_hinge_angle(hinge, a, b);
    corrupt(&angle, sizeof angle);
    return angle;
}

static float backward_lock(const HkJointRow *row, float target_speed)
{
    return -locked_row_impulse(row, target_speed);
}

/* A hang or a crash fails this test in any build. Memory errors need the sanitizers to show up. */
START_TEST(the_step_survives_joint_hooks_that_return_anything)
{
    uint64_t right = hash_of_run(busy_world(&joint_answers), 1);
    int broken = 0;
    for (int trial = 0; trial < 15; trial++) {
        corruption = (Random){trial};
        HkJointHooks hooks = joint_answers;
        hooks.joint_mass_matrix = trial % 5 == 0 ? corrupt_mass : hooks.joint_mass_matrix;
        hooks.solve_ball_joint = trial % 5 == 1 ? corrupt_ball_joint : hooks.solve_ball_joint;
        hooks.find_hinge_axes = trial % 5 <= 2 ? corrupt_axes : hooks.find_hinge_axes;
        hooks.measure_hinge_angle = trial % 5 <= 3 ? corrupt_angle : hooks.measure_hinge_angle;
        hooks.locked_row_impulse = trial % 5 == 4 ? backward_lock : hooks.locked_row_impulse;
        broken += hash_of_run(busy_world(&hooks), 1) != right;
    }
    ck_assert_int_gt(broken, 10);
}
END_TEST

SUITE(ragdoll, a_ragdoll_on_stairs_stays_whole_gains_no_energy_and_goes_to_sleep,
      a_limb_that_lies_across_an_edge_touches_it_at_both_sides,
      a_run_with_joints_repeats_bit_for_bit_even_while_it_is_observed,
      a_plan_that_is_dropped_leaves_no_trace_in_a_joint,
      joints_hold_with_other_settings_and_with_functions_of_the_users,
      a_ragdoll_follows_a_head_that_is_teleported, a_joint_calls_no_hook_of_a_later_task,
      the_engine_has_no_limit_of_its_own_to_hide_a_missing_hook,
      the_step_survives_joint_hooks_that_return_anything)
