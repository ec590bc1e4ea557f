/* Joints against closed forms and conservation laws. */
#include "joint_rig.h"

static HkWorld *joint_world(void)
{
    return with_joints(new_world(HK_LAST_SHEET));
}

static HkWorld *joint_world_in_space(void)
{
    HkWorld *world = joint_world();
    hk_world_set_gravity(world, V(0, 0, 0));
    return world;
}

/* Finds the mean period of a signal, and how fast it dies away, from its upward crossings of 0. */
typedef struct Oscillation {
    double last_time, last_value;
    int crossings;
    double first_time, final_time;   /* s, of the crossings */
    double first_slope, final_slope; /* at them */
} Oscillation;

static void add_sample(Oscillation *signal, double time, double value)
{
    if (signal->last_value < 0 && value >= 0) {
        signal->final_slope = (value - signal->last_value) / (time - signal->last_time);
        signal->final_time = time - value / signal->final_slope;
        if (signal->crossings++ == 0) {
            signal->first_time = signal->final_time;
            signal->first_slope = signal->final_slope;
        }
    }
    signal->last_time = time;
    signal->last_value = value;
}

static double period_of(const Oscillation *signal)
{
    return (signal->final_time - signal->first_time) / (signal->crossings - 1);
}

/* The exact period of a pendulum divided by that for small swings, from the arithmetic-geometric mean. */
static double large_swing_factor(double amplitude)
{
    double arithmetic = 1, geometric = cos(amplitude / 2);
    for (int i = 0; i < 10; i++) {
        double mean = (arithmetic + geometric) / 2;
        geometric = sqrt(arithmetic * geometric);
        arithmetic = mean;
    }
    return 1 / arithmetic;
}

START_TEST(a_hinged_pendulum_keeps_its_period_and_its_energy)
{
    const float amplitudes[] = {0.2f, 0.7f, 1.57f, 2.6f};
    /* A rod, a plank, a small bob on a long arm, and a short bar. */
    const vec3s half_sizes[] = {V(0.03f, 0.5f, 0.03f), V(0.4f, 0.9f, 0.05f), V(0.02f, 0.02f, 0.02f),
                                V(0.02f, 0.15f, 0.01f)};
    const float arms[] = {0.5f, 0.7f, 1.5f, 0.15f};
    Random random = {1};
    double period_error = 0, energy_change = 0;
    for (int trial = 0; trial < 16; trial++) {
        HkWorld *world = joint_world();
        float amplitude = amplitudes[trial % 4], arm = arms[trial / 4],
              mass = random_between(&random, 0.5f, 20);
        vec3s half = half_sizes[trial / 4], pivot = any_vector(&random, 2);

        /* The hinge is level, but askew to the box's own axes, so it must also hold it against tumbling. */
        float heading = random_between(&random, -3, 3);
        vec3s axis = V(sinf(heading), 0, cosf(heading));
        HkQuat swing = turn_about(axis, amplitude);
        vec3s centre = glms_vec3_add(pivot, glms_mat3_mulv(quat_get_rotation_matrix(swing), V(0, -arm, 0)));
        HkBodyId bob = ADD(world, .shape = hk_box(half.x, half.y, half.z), .mass = mass, .position = centre,
                           .orientation = swing);
        HkLinkId hinge = hk_hinge_new(add_pivot(world, V(0, 0, 0)), bob, pivot, axis);

        double resting = mass * GRAVITY * (pivot.y - arm), start = total_energy(world) - resting;
        Oscillation angle = {0};
        while (hk_world_time(world) < 10) {
            hk_world_step(world);
            add_sample(&angle, hk_world_time(world), hk_joint_angle(hinge) + amplitude);
            energy_change = worst(energy_change, fabs((steady_energy(world) - resting) / start - 1));
        }
        double inertia =
            mass * (arm * arm + (half.y * half.y + pow(half.x * axis.z, 2) + pow(half.z * axis.x, 2)) / 3);
        double exact = 2 * M_PI * sqrt(inertia / (mass * GRAVITY * arm)) * large_swing_factor(amplitude);
        period_error = worst(period_error, fabs(period_of(&angle) / exact - 1));
        hk_world_free(world);
    }
    assert_within("hinged pendulums that swing by 11 to 149 degrees: % error in the period",
                  100 * period_error, 0.5);
    assert_within("the same, 10 s: % of energy lost or gained", 100 * energy_change, 1);
}
END_TEST

START_TEST(bodies_that_swing_and_tumble_on_ball_joints_keep_their_energy)
{
    Random random = {2};
    double changes[2] = {0};
    for (int trial = 0; trial < 12; trial++) {
        HkWorld *world = joint_world();
        HkBodyId previous = add_pivot(world, V(0, 0, 0));
        double resting = 0;
        for (int i = 0; i <= trial % 2; i++) {
            HkBodyId box = ADD(world, .shape = hk_box(0.4f, 0.1f, 0.2f),
                               .mass = random_between(&random, 1, 3), .position = V(0.5f + (float)i, 0, 0),
                               .angular_velocity = V(random_between(&random, -6, 6), 0, 0));
            hk_ball_joint_new(previous, box, V((float)i, 0, 0));
            resting -= hk_body_mass(box) * GRAVITY * (0.5f + (float)i);
            previous = box;
        }
        double start = total_energy(world) - resting;
        run_for(world, 10);
        changes[trial % 2] = worst(changes[trial % 2], fabs((steady_energy(world) - resting) / start - 1));
        hk_world_free(world);
    }
    assert_within("a spinning box on a ball joint, 10 s: % of energy lost or gained", 100 * changes[0], 1);
    assert_within("two such boxes in a chain: the same", 100 * changes[1], 8);
}
END_TEST

START_TEST(joints_of_every_kind_conserve_momentum)
{
    Random random = {3};
    double linear = 0, angular = 0;
    for (int trial = 0; trial < 6; trial++) {
        HkWorld *world = joint_world_in_space();
        HkBodyId bodies[6];
        for (int i = 0; i < 6; i++)
            bodies[i] = ADD(world, .shape = hk_box(0.3f, 0.2f, 0.25f), .mass = random_between(&random, 1, 5),
                            .position = V((float)i - 2.5f, 0, 0), .orientation = any_orientation(&random),
                            .velocity = glms_vec3_add(V(0.3f, (float)i - 2.5f, 0), any_vector(&random, 1)),
                            .angular_velocity = any_vector(&random, 3), .no_collisions = true);
        hk_joint_set_cone(hk_ball_joint_new(bodies[0], bodies[1], V(-2, 0, 0)),
                          (HkCone){.limb = V(1, 0, 0), .max_swing = 0.5f, .max_twist = 0.3f});
        hk_joint_set_motor(hk_hinge_new(bodies[1], bodies[2], V(-1, 0, 0), V(1, 0.3f, 0.1f)), 3, 2);
        hk_joint_set_limits(hk_slider_new(bodies[2], bodies[3], any_vector(&random, 1)), -0.2f, 0.3f);
        hk_weld_new(bodies[3], bodies[4], V(1, 0, 0));
        hk_wheel_joint_new(bodies[4], bodies[5], V(1, 0, 0), V(0, 1, 0));

        HkTotals before = hk_inspect_totals(world);
        run_for(world, 5);
        HkTotals after = hk_inspect_totals(world);
        linear = worst(linear,
                       glms_vec3_distance(after.momentum, before.momentum) / glms_vec3_norm(before.momentum));
        angular = worst(angular, glms_vec3_distance(after.angular_momentum, before.angular_momentum) /
                                     glms_vec3_norm(before.angular_momentum));
        hk_world_free(world);
    }
    assert_within("a free chain with all five kinds of joint, 5 s: % change of momentum", 100 * linear, 0.01);
    assert_within("the same: % change of angular momentum", 100 * angular, 1);
}
END_TEST

START_TEST(a_slider_crank_moves_as_its_closed_form_says)
{
    const float radius = 0.3f, length = 1, speed = 8;
    HkWorld *world = joint_world();
    HkBodyId frame = add_pivot(world, V(0, 0, 0));
    HkBodyId crank = ADD(world, .shape = hk_box(0.35f, 0.35f, 0.05f), .mass = 8, .no_collisions = true);
    HkBodyId rod = ADD(world, .shape = hk_box(length / 2, 0.04f, 0.04f), .mass = 1.5f,
                       .position = V(radius + length / 2, 0, 0));
    HkBodyId piston =
        ADD(world, .shape = hk_box(0.15f, 0.1f, 0.1f), .mass = 3, .position = V(radius + length, 0, 0));
    HkLinkId shaft = hk_hinge_new(frame, crank, V(0, 0, 0), V(0, 0, 1));
    hk_hinge_new(crank, rod, V(radius, 0, 0), V(0, 0, 1));
    hk_hinge_new(rod, piston, V(radius + length, 0, 0), V(0, 0, 1));
    HkLinkId cylinder = hk_slider_new(frame, piston, V(1, 0, 0));
    hk_joint_set_motor(shaft, speed, 1000);

    double place_error = 0, speed_error = 0;
    while (hk_world_time(world) < 5) {
        hk_world_step(world);
        double angle = hk_joint_angle(shaft);
        double exact = radius * cos(angle) + sqrt(length * length - pow(radius * sin(angle), 2));
        place_error = worst(place_error, fabs(radius + length + hk_joint_travel(cylinder) - exact));
        if (hk_world_time(world) > 0.2)
            speed_error = worst(speed_error, fabsf(hk_joint_speed(shaft) / speed - 1));
    }
    assert_within("slider-crank at 8 rad/s: mm of error in the piston's place", 1000 * place_error, 3);
    assert_within("the same: % error in the motor's speed", 100 * speed_error, 1);
    ck_assert_float_eq_tol(hk_joint_angle(shaft), 5 * speed, 0.2f);
    hk_world_free(world);
}
END_TEST

START_TEST(a_slider_on_a_turning_rail_flies_outward_as_its_closed_form_says)
{
    const float spin = 2, start = 0.2f, mass = 3;
    HkWorld *world = joint_world_in_space();
    HkBodyId rail = add_pivot(world, V(0, 0, 0));
    hk_body_set_angular_velocity(rail, V(0, spin, 0));
    HkBodyId bead = ADD(world, .shape = hk_box(0.1f, 0.2f, 0.15f), .mass = mass, .position = V(start, 0, 0));
    HkLinkId slider = hk_slider_new(rail, bead, V(1, 0, 0));
    run_for(world, 1.5);
    assert_within("a slider on a turning rail: % error in its distance",
                  100 * ((start + hk_joint_travel(slider)) / (start * coshf(spin * 1.5f)) - 1), 1);
    float coriolis = 2 * mass * spin * start * spin * sinhf(spin * 1.5f);
    assert_within("the same: % error in the Coriolis force", 100 * (hk_link_tension(slider) / coriolis - 1),
                  3);
    hk_world_free(world);
}
END_TEST

/* A door on a hinge, or a box on a slider. Its other body is fixed if `mass` is 0. */
static HkLinkId add_door_or_drawer(HkWorld *world, bool drawer, float mass)
{
    HkBodyId frame = ADD(world, .shape = hk_box(0.3f, 1, 0.3f), .mass = mass);
    HkBodyId door = ADD(world, .shape = hk_box(0.45f, 1, 0.03f), .mass = 20, .position = V(0.5f, 0, 0));
    return drawer ? hk_slider_new(frame, door, V(1, 0, 0))
                  : hk_hinge_new(frame, door, V(0, 0, 0), V(0, 1, 0));
}

/* kg m^2 */
#define DOOR_INERTIA (20 * (0.5f * 0.5f + (0.45f * 0.45f + 0.03f * 0.03f) / 3))

static float position_of(HkLinkId joint, bool drawer)
{
    return drawer ? hk_joint_travel(joint) : hk_joint_angle(joint);
}

START_TEST(a_soft_joint_has_its_frequency_and_its_damping_ratio)
{
    const float frequencies[] = {0.5f, 1, 3}, ratios[] = {0, 0.05f, 0.3f};
    const float rest = 0.2f;
    double frequency_error = 0, ratio_error = 0;
    for (int trial = 0; trial < 36; trial++) {
        float frequency = frequencies[trial % 3], ratio = ratios[trial / 3 % 3];
        bool drawer = trial / 9 % 2;
        HkWorld *world = joint_world_in_space();
        HkLinkId joint = add_door_or_drawer(world, drawer, trial < 18 ? 0 : 30);
        hk_joint_set_spring(joint, rest, frequency, ratio);
        Oscillation signal = {0};
        while (hk_world_time(world) < 3.5 / frequency) {
            hk_world_step(world);
            add_sample(&signal, hk_world_time(world), position_of(joint, drawer) - rest);
        }
        double decay = log(signal.first_slope / signal.final_slope) / (signal.final_time - signal.first_time);
        double undamped = hypot(2 * M_PI / period_of(&signal), decay);
        frequency_error = worst(frequency_error, fabs(undamped / (2 * M_PI * frequency) - 1));
        ratio_error = worst(ratio_error, fabs(decay / undamped - ratio));
        hk_world_free(world);
    }
    assert_within("soft joints of 0.5 to 3 Hz: % error in the frequency", 100 * frequency_error, 5);
    assert_within("the same: error in damping ratios of 0 to 0.3", ratio_error, 0.015);
}
END_TEST

START_TEST(a_soft_joint_holds_its_energy_and_is_stable_however_stiff)
{
    HkWorld *world = joint_world_in_space();
    HkLinkId hinge = add_door_or_drawer(world, false, 0);
    hk_joint_set_spring(hinge, 0.5f, 0.5f, 0);
    double start = 0.5 * DOOR_INERTIA * pow(M_PI * 0.5, 2), change = 0;
    ck_assert_double_eq_tol(total_energy(world), start, 1e-4 * start);
    for (int step = 0; step < 1200; step++) {
        hk_world_step(world);
        change = worst(change, fabs(total_energy(world) / start - 1));
    }
    assert_within("an undamped soft hinge, 10 s: % change of energy", 100 * change, 2);

    for (int doubling = 0; doubling < 10; doubling++) {
        float rest = doubling % 2 ? 0.1f : -0.1f;
        hk_joint_set_spring(hinge, rest, 15 * powf(2, (float)doubling), 0);
        run_for(world, 1);
        ck_assert_float_eq_tol(hk_joint_angle(hinge), rest, 1e-3f);
    }
    hk_world_free(world);
}
END_TEST

START_TEST(a_motor_and_friction_give_their_force_and_no_more)
{
    for (int drawer = 0; drawer < 2; drawer++) {
        HkWorld *world = joint_world();
        HkLinkId joint = add_door_or_drawer(world, drawer, 0);
        float inertia = drawer ? 20 : DOOR_INERTIA;
        hk_joint_set_motor(joint, -1.5f, 1.25f * inertia);
        hk_joint_set_friction(joint, 0.25f * inertia);
        run_for(world, 1);
        ck_assert_float_eq_tol(hk_joint_speed(joint), -1, 1e-3f);
        ck_assert_float_eq_tol(drawer ? hk_joint_force(joint).x : hk_joint_torque(joint).y, -inertia,
                               0.01f * inertia);
        run_for(world, 1);
        ck_assert_float_eq_tol(hk_joint_speed(joint), -1.5f, 1e-3f);
        hk_joint_set_motor(joint, 0, 0);
        run_for(world, 2);
        ck_assert_float_eq_tol(hk_joint_speed(joint), -1, 1e-3f);
        run_for(world, 4.1);
        ck_assert_float_eq_tol(hk_joint_speed(joint), 0, 1e-5f);
        hk_world_free(world);
    }
}
END_TEST

START_TEST(limits_hold_against_slams_and_motors)
{
    const float lower = -0.4f, upper = 4; /* more than half a turn */
    double overshoot = 0;
    for (int trial = 0; trial < 12; trial++) {
        bool drawer = trial % 2;
        HkWorld *world = joint_world();
        hk_world_set_gravity(world, V(0, trial % 4 < 2 ? -GRAVITY : 0, 0));
        HkLinkId joint = add_door_or_drawer(world, drawer, trial % 4 < 2 ? 0 : 30);
        hk_joint_set_limits(joint, lower, upper);
        for (int way = 0; way < 2; way++) {
            hk_joint_set_motor(joint, (way ? -1.0f : 1.0f) * (float)(4 + 3 * trial), 5000);
            for (int step = 0; step < 180; step++) {
                hk_world_step(world);
                float position = position_of(joint, drawer);
                overshoot = worst(overshoot, fmaxf(position - upper, lower - position));
            }
            ck_assert_float_eq_tol(position_of(joint, drawer), way ? lower : upper, 0.005f);
        }
        hk_world_free(world);
    }
    assert_within("doors and drawers that slam at up to 37 rad/s or m/s: mrad or mm beyond a stop",
                  1000 * overshoot, 5);
}
END_TEST

/* The limb points along its own x. The twist comes from the quaternion, which the engine does not use for it.
 */
START_TEST(a_cone_limits_the_swing_and_the_twist)
{
    const HkCone cone = {V(1, 0, 0), V(1, 0, 0), 1.2f, 0.4f};
    Random random = {4};
    double most_swing = 0, most_twist = 0, most_from_centre = 0;
    for (int trial = 0; trial < 2; trial++) {
        HkWorld *world = joint_world();
        HkBodyId limb =
            ADD(world, .shape = hk_box(0.2f, 0.05f, 0.07f), .mass = 2, .position = V(0.25f, 0, 0));
        HkCone leaning = {V(2, 0, 0), V(1, 0.5f, 0.3f), 0.8f, INFINITY};
        hk_joint_set_cone(hk_ball_joint_new(add_pivot(world, V(0, 0, 0)), limb, V(0, 0, 0)),
                          trial ? leaning : cone);
        for (int step = 0; step < 2400; step++) {
            if (step % 40 == 0)
                hk_body_set_angular_velocity(limb, any_vector(&random, 40));
            hk_world_step(world);
            HkQuat q = hk_body_orientation(limb);
            if (trial == 0) {
                most_swing = worst(most_swing, 2 * asinf(hypotf(q.y, q.z)));
                most_twist = worst(most_twist, 2 * fabsf(atanf(q.x / q.w)));
            } else {
                most_from_centre =
                    worst(most_from_centre, glms_vec3_angle(hk_body_rotation(limb).col[0], leaning.centre));
            }
        }
        hk_world_free(world);
    }
    assert_within("a limb that is flung about in its cone: mrad beyond its swing",
                  1000 * (most_swing - cone.max_swing), 10);
    assert_within("the same: mrad beyond its twist", 1000 * (most_twist - cone.max_twist), 10);
    ck_assert_double_eq_tol(most_from_centre, 0.8, 0.01);
}
END_TEST

START_TEST(a_welded_cantilever_stays_straight_and_bears_the_loads_of_statics)
{
    enum {
        BOXES = 5
    };
    const float length = 0.5f, mass = 4;
    HkWorld *world = joint_world();
    HkBodyId last = add_pivot(world, V(0, 0, 0));
    HkLinkId welds[BOXES];
    for (int i = 0; i < BOXES; i++) {
        HkBodyId box = ADD(world, .shape = hk_box(length / 2, 0.1f, 0.1f), .mass = mass,
                           .position = V(length * ((float)i + 0.5f), 0, 0));
        welds[i] = hk_weld_new(last, box, V(length * (float)i, 0, 0));
        last = box;
    }
    double sag = 0, load_error = 0;
    while (hk_world_time(world) < 10) {
        hk_world_step(world);
        sag = worst(sag, fabsf(hk_body_position(last).y));
    }
    for (int i = 0; i < BOXES; i++) {
        float weight = (float)(BOXES - i) * mass * GRAVITY, moment = weight * (float)(BOXES - i) * length / 2;
        load_error =
            worst(load_error, glms_vec3_distance(hk_joint_force(welds[i]), V(0, weight, 0)) / weight);
        load_error =
            worst(load_error, glms_vec3_distance(hk_joint_torque(welds[i]), V(0, 0, moment)) / moment);
    }
    assert_within("a cantilever of five welded boxes, 2.5 m long: mm of sag", 1000 * sag, 40);
    assert_within("the same: % error in the welds' forces and torques", 100 * load_error, 2);
    hk_world_free(world);
}
END_TEST

START_TEST(a_light_chain_carries_a_heavy_weight)
{
    enum {
        LINKS = 10
    };
    HkWorld *world = joint_world();
    HkBodyId last = add_pivot(world, V(0, 0, 0));
    double resting = 0, gap = 0, gain = 0;
    for (int i = 0; i <= LINKS; i++) {
        HkBodyId link = ADD(world, .shape = i < LINKS ? hk_box(0.15f, 0.04f, 0.04f) : hk_sphere(0.15f),
                            .mass = i < LINKS ? 1 : 30, .position = V(0.3f * (float)i + 0.15f, 0, 0),
                            .no_collisions = true);
        hk_ball_joint_new(last, link, V(0.3f * (float)i, 0, 0));
        resting -= hk_body_mass(link) * GRAVITY * hk_body_position(link).x;
        last = link;
    }
    while (hk_world_time(world) < 10) {
        hk_world_step(world);
        gap = worst(gap, widest_gap(world));
        gain = worst(gain, steady_energy(world) / -resting);
    }
    assert_within("30 kg that swing on ten links of 1 kg, 10 s: mm of opening", 1000 * gap, 5);
    assert_within("the same: % of energy gained", 100 * gain, 1);
    assert_within("the same: % of energy lost", 100 * steady_energy(world) / resting, 50);
    hk_world_free(world);
}
END_TEST

SUITE(joints, a_hinged_pendulum_keeps_its_period_and_its_energy,
      bodies_that_swing_and_tumble_on_ball_joints_keep_their_energy, joints_of_every_kind_conserve_momentum,
      a_slider_crank_moves_as_its_closed_form_says,
      a_slider_on_a_turning_rail_flies_outward_as_its_closed_form_says,
      a_soft_joint_has_its_frequency_and_its_damping_ratio,
      a_soft_joint_holds_its_energy_and_is_stable_however_stiff,
      a_motor_and_friction_give_their_force_and_no_more, limits_hold_against_slams_and_motors,
      a_cone_limits_the_swing_and_the_twist,
      a_welded_cantilever_stays_straight_and_bears_the_loads_of_statics, a_light_chain_carries_a_heavy_weight)
