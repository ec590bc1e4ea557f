/* The worked examples on sheets 1 to 8, and the answers to their questions. Each is run through the hooks,
 * and the text must state the result. */
#include "worked_examples.h"

static const vec3s zero = {{0, 0, 0}};
static const mat3s no_rotation = {.col = {{{1, 0, 0}}, {{0, 1, 0}}, {{0, 0, 1}}}};
static const mat3s tilted = {.col = {{{0.8f, 0.6f, 0}}, {{-0.6f, 0.8f, 0}}, {{0, 0, 1}}}};
static const mat3s quarter_turn = {.col = {{{0, 1, 0}}, {{-1, 0, 0}}, {{0, 0, 1}}}};

static void assert_states_contact(const HkContact *contact)
{
    assert_states(contact->depth);
    assert_states_vector(contact->normal);
    assert_states_vector(contact->point_a);
    assert_states_vector(contact->point_b);
}

static void assert_states_motion(const HkBody *body)
{
    assert_states_vector(body->velocity);
    assert_states_vector(body->angular_velocity);
}

static mat3s identity_times(float factor)
{
    return glms_mat3_scale(no_rotation, factor);
}

START_TEST(motion)
{
    begin_example("1.1");
    HkBody body = {.position = {{1, 2, 0}}, .velocity = {{3, 4, -1}}};
    integrate_position(&body, 0.5f);
    assert_states_vector(body.position);

    begin_example("1.2");
    body = (HkBody){.velocity = {{10, 0, 0}}, .acceleration = {{2, 0, 4}}, .inverse_mass = 1};
    integrate_velocity(&body, VECTOR(0, -10, 0), 0.25f, 0.5f);
    assert_states_vector(body.velocity);

    begin_example("1.3");
    body = (HkBody){.acceleration = {{1, 0, 0}}, .inverse_mass = 0.25f};
    apply_force(&body, VECTOR(8, -2, 0));
    assert_states_vector(body.acceleration);
}

START_TEST(spheres_and_planes)
{
    begin_example("2.1");
    const HkSphere first = {{{1, 1, 0}}, 2};
    HkContact contact;
    ck_assert(!collide_sphere_sphere(&first, &(HkSphere){{{4, 5, 0}}, 2.9f}, 0.05f, &contact));
    ck_assert(collide_sphere_sphere(&first, &(HkSphere){{{4, 5, 0}}, 2.9f}, 0.2f, &contact));
    assert_states(contact.depth);
    ck_assert(collide_sphere_sphere(&first, &(HkSphere){{{4, 5, 0}}, 4}, 0, &contact));
    assert_states_contact(&contact);

    begin_example("2.3");
    HkBody a = {.position = {{1, 1, 0}}, .inverse_mass = 1};
    HkBody b = {.position = {{4, 5, 0}}, .inverse_mass = 1 / 3.0f};
    resolve_interpenetration(&contact, &a, &b);
    assert_states_vector(a.position);
    assert_states_vector(b.position);

    begin_example("2.2");
    const HkPlane ramp = {{{0, 1, 0}}, {{0.6f, 0.8f, 0}}};
    ck_assert(collide_plane_sphere(&ramp, &(HkSphere){{{1, 1.5f, 2}}, 1.5f}, 0, &contact));
    assert_states_contact(&contact);
}

START_TEST(springs_impulses_and_ropes)
{
    begin_example("3.1");
    HkBody a = {.acceleration = {{1, 0, 0}}, .inverse_mass = 0.5f};
    HkBody b = {.position = {{3, 4, 0}}, .velocity = {{5, 0, 0}}, .inverse_mass = 0.25f};
    spring_update_acceleration(&(HkSpring){.rest_length = 4, .stiffness = 10, .damping = 2}, &a, &b);
    assert_states_vector(a.acceleration);
    assert_states_vector(b.acceleration);

    begin_example("3.2");
    a = (HkBody){.velocity = {{4, 1, 0}}, .inverse_mass = 1};
    b = (HkBody){.velocity = {{-1, 0, 0}}, .inverse_mass = 0.25f};
    HkContact contact = {.normal = {{1, 0, 0}}, .restitution = 0.5f};
    assert_states(apply_collision_impulse(&contact, &a, &b));
    assert_states_vector(a.velocity);
    assert_states_vector(b.velocity);

    begin_example("3.3");
    a.position = VECTOR(1, 8, 0);
    b.position = VECTOR(4, 4, 0);
    ck_assert(!rope_update_collision(&(HkRope){6}, &a, &b, &contact));
    ck_assert(rope_update_collision(&(HkRope){4.5f}, &a, &b, &contact));
    assert_states_contact(&contact);
}

START_TEST(quaternions)
{
    begin_example("3.4");
    HkQuat a;
    HkQuat b;
    quat_set_rotation(&a, VECTOR(0, 0, 1), GLM_PI_2f);
    quat_set_rotation(&b, VECTOR(1, 0, 0), GLM_PI_2f);
    assert_states_quaternion(a);
    assert_states_quaternion(b);
    assert_states_quaternion(quat_multiply(b, a));
    quat_multiply_assign(&a, b);
    assert_states_quaternion(a);
    for (int column = 0; column < 3; column++)
        assert_states_vector(quat_get_rotation_matrix(a).col[column]);
    assert_states_quaternion(quat_multiply((HkQuat){1, 2, 3, 4}, (HkQuat){5, 6, 7, 8}));
}

START_TEST(boxes_against_spheres_and_planes)
{
    begin_example("4.1");
    const HkBox box = {{{1, 0, 0}}, {{2, 1, 3}}, quarter_turn};
    HkContact contact;
    ck_assert(collide_box_sphere(&box, &(HkSphere){{{-0.6f, 2.8f, 1}}, 1.5f}, 0, &contact));
    assert_states_contact(&contact);

    begin_example("4.2");
    collide_box_sphere_inside(&box, &(HkSphere){{{1.7f, 1.5f, 0}}, 0.5f}, &contact);
    assert_states_contact(&contact);

    begin_example("4.3");
    HkManifold manifold;
    collide_plane_box(&(HkPlane){zero, {{0, 1, 0}}}, &(HkBox){{{0, 1.2f, 0}}, {{1, 1, 2}}, tilted}, 0.02f,
                      &manifold);
    assert_states((float)manifold.count);
    for (int i = 0; i < manifold.count; i++) {
        assert_states(manifold.contacts[i].depth);
        assert_states_vector(manifold.contacts[i].point_b);
    }
}

START_TEST(box_against_box)
{
    begin_example("5.1");
    const HkBox a = {zero, {{2, 1, 1}}, no_rotation};
    const HkBox b = {{{-3, 0.5f, 0}}, {{1, 1, 1}}, tilted};
    const HkOverlap overlap = overlap_on_axis(&a, &b, VECTOR(1, 0, 0));
    assert_states_vector(overlap.normal);
    assert_states(overlap.depth);

    begin_example("5.2");
    assert_states_vector(separating_axis(&a, &b, 4));
    assert_states_vector(separating_axis(&a, &b, 9));
    assert_states_vector(separating_axis(&a, &b, 14));

    begin_example("5.3");
    const HkEdge edge = furthest_edge(&b, 2, VECTOR(1, 0, 0));
    assert_states_vector(edge.centre);
    assert_states_vector(edge.direction);
    assert_states(edge.half_length);

    begin_example("5.4");
    static const float half_lengths[] = {3, 1};
    for (int i = 0; i < 2; i++) {
        HkContact contact;
        closest_points_of_edges(&(HkEdge){zero, {{1, 0, 0}}, 2},
                                &(HkEdge){{{2.5f, 1, 2}}, {{0.6f, 0, 0.8f}}, half_lengths[i]}, &contact);
        assert_states_vector(contact.point_a);
        assert_states_vector(contact.point_b);
    }
}

START_TEST(inertia_torque_and_turning)
{
    begin_example("6.1");
    HkBody body = {.inertia = box_inertia(12, VECTOR(0.5f, 1, 1.5f)),
                   .rotation = tilted,
                   .angular_velocity = {{5, 0, 0}}};
    assert_states_vector(sphere_inertia(5, 2));
    assert_states_vector(body.inertia);
    assert_states_vector(angular_momentum(&body));
    assert_states_vector(world_inverse_inertia(&body).col[0]);

    begin_example("6.2");
    body = (HkBody){.inverse_mass = 0.5f, .inverse_inertia = identity_times(0.25f)};
    apply_force_at(&body, VECTOR(4, 0, 0), VECTOR(0, 1, 0));
    apply_impulse_at(&body, VECTOR(4, 0, 0), VECTOR(0, 1, 0));
    assert_states_vector(body.acceleration);
    assert_states_vector(body.torque);
    assert_states_motion(&body);

    begin_example("6.3");
    body.angular_velocity = VECTOR(0, 0, 2);
    body.torque = VECTOR(4, 0, -4);
    quat_set_rotation(&body.orientation, VECTOR(1, 0, 0), GLM_PI_2f);
    integrate_orientation(&body, 0.1f);
    assert_states_quaternion(body.orientation);
    integrate_spin(&body, 0.25f, 0.5f);
    assert_states_vector(body.angular_velocity);
}

START_TEST(the_off_centre_impulse)
{
    begin_example("6.4");
    HkBody floor = {0};
    HkBody b = {.position = {{0, 1, 0}}, .inverse_mass = 0.5f, .inverse_inertia = identity_times(0.5f)};
    const HkContact contact = {.normal = {{0, 1, 0}}, .point_a = {{2, 0, 0}}, .point_b = {{2, 0, 0}}};
    HkAxis axis;
    prepare_axis(&contact, &floor, &b, &axis);
    assert_states_vector(axis.arm_b);
    assert_states_vector(axis.spin_b);
    assert_states(axis.mass);
    static const float speeds[] = {-5, 3};
    for (int pass = 0; pass < 2; pass++) {
        b.velocity.y = speeds[pass];
        apply_axis_impulse(&axis, 0, &floor, &b);
        assert_states(axis.impulse);
        assert_states_motion(&b);
    }
}

START_TEST(anchors)
{
    begin_example("6.5");
    HkBody a = {.position = {{2, 5, 0}}, .rotation = no_rotation};
    HkBody b = {.inverse_mass = 0.5f, .rotation = quarter_turn, .angular_velocity = {{0, 0, 1}}};
    const HkAnchors tied = {.on_b = {{0, -2, 0}}};
    spring_update_anchored(&(HkSpring){.rest_length = 3, .stiffness = 20, .damping = 50}, &tied, 0.25f, &a,
                           &b);
    assert_states_vector(b.acceleration);
    assert_states_vector(b.torque);
    HkContact contact;
    ck_assert(rope_update_anchored(&(HkRope){3}, &tied, &a, &b, &contact));
    assert_states_contact(&contact);
}

START_TEST(sliding_and_sticking)
{
    begin_example("7.1");
    const HkBody floor = {0};
    const HkContact contact = {.normal = {{0, 1, 0}}};
    HkBody ball = {.position = {{0, 0.5f, 0}}, .velocity = {{3, -1, 0}}, .angular_velocity = {{0, 0, -2}}};
    assert_states_vector(sliding_velocity(&contact, &floor, &ball));
    ball.angular_velocity.z = -6;
    assert_states_vector(sliding_velocity(&contact, &floor, &ball));

    begin_example("7.2");
    const HkMaterial rubber = {.static_friction = 0.9f, .kinetic_friction = 0.8f};
    const HkMaterial wood = {.static_friction = 0.4f, .kinetic_friction = 0.2f};
    assert_states(friction_coefficient(&rubber, &wood, 0.001f));
    assert_states(friction_coefficient(&rubber, &wood, 2));
}

START_TEST(friction_impulses)
{
    begin_example("7.3");
    HkBody floor = {0};
    HkBody block = {.velocity = {{3, 0, 4}}, .inverse_mass = 0.5f};
    HkFriction friction = {{{.direction = {{1, 0, 0}}, .mass = 2}, {.direction = {{0, 0, 1}}, .mass = 2}},
                           0.5f};
    for (int pass = 0; pass < 2; pass++) {
        apply_friction(&friction, 10, &floor, &block);
        assert_states_vector(block.velocity);
    }

    begin_example("7.4");
    HkBody ball = {.angular_velocity = {{0, 0, -6}}, .inverse_inertia = identity_times(2.5f)};
    HkAxis axis;
    prepare_turning_axis(VECTOR(0, 0, 1), &floor, &ball, &axis);
    assert_states_vector(axis.spin_b);
    assert_states(axis.mass);
    apply_turning_friction(&axis, 0.1f, &floor, &ball);
    assert_states(axis.impulse);
    assert_states_vector(ball.angular_velocity);
}

START_TEST(the_plane_joint)
{
    begin_example("8.1");
    HkBody body = {.position = {{1, 2, 0.3f}}, .velocity = {{4, 5, 6}}, .angular_velocity = {{7, 8, 9}}};
    hold_in_plane(&body);
    assert_states_vector(body.position);
    assert_states_motion(&body);

    begin_example("8.2");
    assert_states_quaternion(remove_tilt((HkQuat){0.36f, 0.48f, 0.48f, 0.64f}));
    assert_states_quaternion(remove_tilt((HkQuat){0.6f, 0.8f, 0, 0}));

    begin_example("8.3");
    HkBody cart = {
        .inverse_mass = 0.5f, .angular_velocity = {{0, 0, 1}}, .inverse_inertia = identity_times(0.25f)};
    HkPlaneJoint joint = {.x = {.target_speed = 3, .max_force = 4},
                          .angle = {.target_speed = 0.8f, .max_force = 10}};
    for (int pass = 0; pass < 2; pass++) {
        drive_motors(&joint, &cart, 0.5f);
        assert_states(joint.x.impulse);
        assert_states(cart.velocity.x);
        assert_states(joint.angle.impulse);
        assert_states(cart.angular_velocity.z);
    }
}

START_TEST(orbits_and_slewing)
{
    begin_example("8.4");
    HkBody moon = {.position = {{3, 4, 0}}, .velocity = {{0, 0, 3}}, .inverse_mass = 1};
    integrate_orbit_velocity(&moon, &(HkPlanet){zero, 50}, 1, 0.5f);
    assert_states_vector(moon.velocity);

    begin_example("8.5");
    HkBody platform = {.position = {{1, 2, 0}}};
    slew_to(&platform, VECTOR(1.5f, 2, -1), 0.25f);
    assert_states_vector(platform.velocity);
}

static void repair_unit_balls(HkBody *a, HkBody *b)
{
    HkContact contact;
    ck_assert(collide_sphere_sphere(&(HkSphere){a->position, 1}, &(HkSphere){b->position, 1}, 0, &contact));
    resolve_interpenetration(&contact, a, b);
}

START_TEST(three_balls_in_a_row)
{
    HkBody balls[3];
    for (int i = 0; i < 3; i++)
        balls[i] = (HkBody){.position = {{1.92f * (float)i, 0, 0}}, .inverse_mass = 1};
    static const char *const claims[] = {"overlaps by {6} cm again", "which leaves {1.5} cm"};
    for (size_t i = 0; i < COUNT_OF(claims); i++) {
        repair_unit_balls(&balls[0], &balls[1]);
        repair_unit_balls(&balls[1], &balls[2]);
        assert_sheet_states(2, claims[i], 100 * (double)(2 - balls[1].position.x + balls[0].position.x));
    }
}

START_TEST(a_light_ball_on_a_heavy_one)
{
    HkBody floor = {0};
    HkBody heavy = {.velocity = {{0, -1, 0}}, .inverse_mass = 1e-4f};
    HkBody light = {.velocity = {{0, -1, 0}}, .inverse_mass = 1};
    const HkContact contact = {.normal = {{0, 1, 0}}, .restitution = 1};
    apply_collision_impulse(&contact, &floor, &heavy);
    apply_collision_impulse(&contact, &heavy, &light);
    assert_sheet_states(3, "about {9} m high", (double)glms_vec3_norm2(light.velocity));
}

START_TEST(the_corner_of_a_grown_box)
{
    HkContact contact;
    ck_assert(collide_box_sphere(&(HkBox){zero, {{1, 2, 3}}, no_rotation}, &(HkSphere){{{2, 3, 4}}, 1}, 1,
                                 &contact));
    assert_sheet_states(4, "a gap of ${0.73} r$", -(double)contact.depth);
}

START_TEST(the_axes_of_upright_crates)
{
    const HkBox a = {zero, {{1, 1, 1}}, no_rotation}, b = {zero, {{1, 1, 1}}, tilted};
    int different = 0;
    for (int i = 0; i < 15; i++) {
        const vec3s axis = separating_axis(&a, &b, i);
        bool is_new = glms_vec3_norm(axis) > 0;
        for (int earlier = 0; earlier < i; earlier++)
            is_new = is_new && fabsf(glms_vec3_dot(axis, separating_axis(&a, &b, earlier))) < 0.999f;
        different += is_new;
    }
    assert_sheet_states(5, "It needs {5}.", different);
}

START_TEST(turning_on_the_wrong_side)
{
    HkBody body = {.angular_velocity = {{0, 0, GLM_PI_2f}}};
    HkQuat about_z;
    quat_set_rotation(&body.orientation, VECTOR(1, 0, 0), GLM_PI_2f);
    quat_set_rotation(&about_z, VECTOR(0, 0, 1), GLM_PI_2f);
    begin_example_at(6, "the bug gives");
    assert_states_quaternion(quat_multiply(body.orientation, about_z));
    begin_example_at(6, "\n## Question");
    integrate_orientation(&body, 1);
    assert_states_quaternion(body.orientation);
}

static double sideways_impulse_on_tyre(float forward_sliding)
{
    HkBody road = {0};
    HkBody tyre = {.velocity = {{forward_sliding, 0, 1}}, .inverse_mass = 0.5f};
    HkFriction friction = {{{.direction = {{1, 0, 0}}, .mass = 2}, {.direction = {{0, 0, 1}}, .mass = 2}}, 1};
    apply_friction(&friction, 5, &road, &tyre);
    return -(double)friction.tangents[1].impulse;
}

START_TEST(a_skidding_car)
{
    assert_sheet_states(7, "impulse is only {0.25} N s", sideways_impulse_on_tyre(20));
    assert_sheet_states(7, "and the {2} N s that it takes", sideways_impulse_on_tyre(0));
}

START_TEST(an_overloaded_lift)
{
    HkBody lift = {.inverse_mass = 1 / 4.0f};
    HkPlaneJoint joint = {.y = {.target_speed = 0.8f, .max_force = 32}};
    integrate_velocity(&lift, VECTOR(0, -9.81f, 0), 1, 1);
    drive_motors(&joint, &lift, 1);
    assert_sheet_states(8, "an acceleration of {1.8} m/s", -(double)lift.velocity.y);
}

Suite *numbers_suite(void)
{
    Suite *suite = suite_create("numbers");
    TCase *tests = tcase_create("numbers");
    tcase_add_test(tests, motion);
    tcase_add_test(tests, spheres_and_planes);
    tcase_add_test(tests, springs_impulses_and_ropes);
    tcase_add_test(tests, quaternions);
    tcase_add_test(tests, boxes_against_spheres_and_planes);
    tcase_add_test(tests, box_against_box);
    tcase_add_test(tests, inertia_torque_and_turning);
    tcase_add_test(tests, the_off_centre_impulse);
    tcase_add_test(tests, anchors);
    tcase_add_test(tests, sliding_and_sticking);
    tcase_add_test(tests, friction_impulses);
    tcase_add_test(tests, the_plane_joint);
    tcase_add_test(tests, orbits_and_slewing);
    tcase_add_test(tests, three_balls_in_a_row);
    tcase_add_test(tests, a_light_ball_on_a_heavy_one);
    tcase_add_test(tests, the_corner_of_a_grown_box);
    tcase_add_test(tests, the_axes_of_upright_crates);
    tcase_add_test(tests, turning_on_the_wrong_side);
    tcase_add_test(tests, a_skidding_car);
    tcase_add_test(tests, an_overloaded_lift);
    suite_add_tcase(suite, tests);
    return suite;
}
