/* Carts and cars, with a chassis that is 10 to 50 times as heavy as a wheel. They face +z. */
#include "joint_rig.h"

#define WHEEL_RADIUS 0.35f
#define WHEEL_MASS 20.0f
#define WHEELBASE 2.6f
#define TRACK 1.6f

static const HkMaterial TYRE = {.static_friction = 1};
static const float MASS_RATIOS[] = {10, 25, 50};

typedef struct Car {
    HkWorld *world;
    HkBodyId chassis;
    HkLinkId wheels[4]; /* the front ones first, and the left (+x) before the right */
    float mass;         /* kg, with the wheels */
} Car;

static Car new_car(float mass_ratio, bool sprung, float height)
{
    Car car = {.world = with_joints(default_world()), .mass = (mass_ratio + 4) * WHEEL_MASS};
    add_floor(car.world, TYRE);
    car.chassis = ADD(car.world, .shape = hk_box(0.7f, 0.2f, 1.8f), .mass = mass_ratio * WHEEL_MASS,
                      .position = V(0, height + 0.55f, 0));
    for (int i = 0; i < 4; i++) {
        vec3s centre =
            V(i % 2 ? -TRACK / 2 : TRACK / 2, height + WHEEL_RADIUS, i < 2 ? WHEELBASE / 2 : -WHEELBASE / 2);
        HkBodyId wheel = ADD(car.world, .shape = hk_sphere(WHEEL_RADIUS), .mass = WHEEL_MASS,
                             .position = centre, .material = TYRE);
        car.wheels[i] = sprung ? hk_wheel_joint_new(car.chassis, wheel, V(1, 0, 0), V(0, 1, 0))
                               : hk_hinge_new(car.chassis, wheel, centre, V(1, 0, 0));
    }
    return car;
}

/* Drives the rear wheels toward `spin`, with the torque that gives the car this acceleration. */
static void drive(const Car *car, float spin, float acceleration)
{
    float rolling_mass = car->mass + 4 * 0.4f * WHEEL_MASS;
    for (int i = 2; i < 4; i++)
        hk_joint_set_motor(car->wheels[i], spin, rolling_mass * acceleration * WHEEL_RADIUS / 2);
}

START_TEST(a_cart_accelerates_as_its_closed_form_says)
{
    double acceleration_error = 0, speed_error = 0, drift = 0;
    for (int trial = 0; trial < 6; trial++) {
        Car car = new_car(MASS_RATIOS[trial % 3], trial >= 3, 0);
        run_for(car.world, 1);
        drive(&car, 60, 3);
        run_for(car.world, 5);
        acceleration_error = worst(acceleration_error, fabsf(hk_body_velocity(car.chassis).z / 15 - 1));
        run_for(car.world, 5);
        speed_error = worst(speed_error, fabsf(speed_of(car.chassis) / (60 * WHEEL_RADIUS) - 1));
        drift = worst(drift, fabsf(hk_body_position(car.chassis).x));
        hk_world_free(car.world);
    }
    assert_within("carts on hinges and on wheel joints: % error in the acceleration",
                  100 * acceleration_error, 0.5);
    assert_within("the same: % error in the top speed, at 60 rad/s", 100 * speed_error, 0.5);
    assert_within("the same: m off course after 136 m", drift, 0.5);
}
END_TEST

START_TEST(a_car_that_is_dropped_settles_on_its_springs_and_sleeps)
{
    double sag_error = 0, overshoot = 0;
    for (int trial = 0; trial < 3; trial++) {
        Car car = new_car(MASS_RATIOS[trial], true, 2);
        for (int i = 0; i < 4; i++) {
            hk_joint_set_spring(car.wheels[i], 0, 1.5f, 0.5f);
            hk_joint_set_limits(car.wheels[i], -0.1f, 0.2f);
        }
        while (hk_world_time(car.world) < 5) {
            drive(&car, 0, 5); /* the brakes, which must not keep it awake */
            hk_joint_set_steering(car.wheels[0], 0.2f);
            hk_world_step(car.world);
            overshoot = worst(overshoot, hk_joint_travel(car.wheels[3]) - 0.2f);
        }
        ck_assert(hk_body_is_asleep(car.chassis));
        sag_error =
            worst(sag_error, fabs(hk_joint_travel(car.wheels[3]) * pow(2 * M_PI * 1.5, 2) / GRAVITY - 1));
        drive(&car, 0.01f, 5);
        run_for(car.world, 2);
        ck_assert(!hk_body_is_asleep(car.chassis));
        hk_world_free(car.world);
    }
    assert_within("cars dropped from 2 m: % error in the sag of their springs", 100 * sag_error, 2);
    assert_within("the same: mm beyond the suspension's stop", 1000 * overshoot, 5);
}
END_TEST

START_TEST(a_wheel_looks_open_only_if_it_leaves_the_line_of_its_suspension)
{
    Car car = new_car(10, true, 0);
    run_for(car.world, 1);
    ck_assert_float_gt(hk_joint_travel(car.wheels[0]), 0.05f);
    ck_assert_float_lt(widest_gap(car.world), 0.002f);
    hk_body_set_position(car.chassis, glms_vec3_add(hk_body_position(car.chassis), V(0.3f, 1, 0.4f)));
    ck_assert_float_eq_tol(widest_gap(car.world), 0.5f, 0.005f);
    hk_world_free(car.world);
}
END_TEST

/* Each front wheel points at right angles to the line from the centre of the turn, which lies on the rear
 * axle. */
static void steer_round(const Car *car, float radius)
{
    hk_joint_set_steering(car->wheels[0], atanf(WHEELBASE / (radius - TRACK / 2)));
    hk_joint_set_steering(car->wheels[1], atanf(WHEELBASE / (radius + TRACK / 2)));
}

START_TEST(a_steered_car_follows_the_circle_of_its_geometry)
{
    const float radii[] = {8, -100}, spins[] = {15, 60};
    double radius_error = 0;
    for (int trial = 0; trial < 6; trial++) {
        Car car = new_car(MASS_RATIOS[trial % 3], true, 0);
        float radius = radii[trial / 3];
        steer_round(&car, radius);
        for (int i = 2; i < 4; i++)
            hk_joint_set_motor(car.wheels[i], spins[trial / 3] * (1 + (i == 2 ? -TRACK : TRACK) / 2 / radius),
                               car.mass * 0.5f);
        run_for(car.world, 10);
        for (int step = 0; step < 120; step++) {
            hk_world_step(car.world);
            float forward =
                glms_vec3_dot(hk_body_velocity(car.chassis), hk_body_rotation(car.chassis).col[2]);
            radius_error =
                worst(radius_error, fabsf(forward / hk_body_angular_velocity(car.chassis).y / radius - 1));
        }
        ck_assert_float_eq_tol(hk_joint_speed(car.wheels[0]), spins[trial / 3], 2);
        hk_world_free(car.world);
    }
    assert_within("cars that turn at 5 and 21 m/s: % error in the radius", 100 * radius_error, 3);
}
END_TEST

START_TEST(a_car_stays_whole_and_upright_on_a_bumpy_slalom)
{
    double lean = 0, off_rail = 0;
    for (int trial = 0; trial < 3; trial++) {
        Car car = new_car(MASS_RATIOS[trial], true, 0);
        for (int i = 0; i < 20; i++)
            ADD(car.world, .shape = hk_box(40, 0.05f, 0.3f), .position = V(0, 0, 10 + 6 * (float)i),
                .orientation = turn_about(V(0, 1, 0), i % 2 ? 0.05f : -0.05f), .material = TYRE);
        drive(&car, 60, 3);
        for (int step = 0; step < 1200; step++) {
            for (int i = 0; i < 2; i++)
                hk_joint_set_steering(car.wheels[i], step / 60 % 2 ? 0.02f : -0.02f);
            hk_world_step(car.world);
            vec3s up = hk_body_rotation(car.chassis).col[1];
            lean = worst(lean, glms_vec3_angle(up, V(0, 1, 0)));
            off_rail = worst(off_rail, widest_gap(car.world));
        }
        ck_assert_float_gt(hk_body_position(car.chassis).z, 60);
        hk_world_free(car.world);
    }
    assert_within("cars that weave over 5 cm bumps at up to 21 m/s: degrees of lean", lean * 180 / M_PI, 15);
    assert_within("the same: mm by which a wheel leaves its rail", 1000 * off_rail, 5);
}
END_TEST

SUITE(wheels, a_cart_accelerates_as_its_closed_form_says,
      a_car_that_is_dropped_settles_on_its_springs_and_sleeps,
      a_wheel_looks_open_only_if_it_leaves_the_line_of_its_suspension,
      a_steered_car_follows_the_circle_of_its_geometry, a_car_stays_whole_and_upright_on_a_bumpy_slalom)
