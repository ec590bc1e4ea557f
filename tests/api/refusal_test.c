/* Every bad argument is refused with a message that names it, and leaves the world unchanged. */
#include "fixture.h"

static const vec3s zero = {{0, 0, 0}}, up = {{0, 1, 0}};
static const float bad_numbers[] = {NAN, INFINITY, -INFINITY};
static const float bad_amounts[] = {NAN, INFINITY, -1};

/* A swinging brick, on which the bad calls are tried. */
static HkBodyId ground, hook, brick;
static HkLinkId rope;

static void hang_brick(void)
{
    hk_world_set_gravity(world, VECTOR(0, -10, 0));
    ground = add_floor();
    hook = add_ball(0, VECTOR(0, 5, 0));
    brick = add_brick(VECTOR(3, 5, 0));
    rope = hk_rope_new(hook, brick, 3);
}

static void assert_unharmed(void)
{
    run_steps(60);
    const HkBody after_bad_calls = hk_body_state(brick);
    ck_assert_int_eq(refusals, 0);
    start_world(HK_LAST_SHEET);
    hang_brick();
    run_steps(60);
    ASSERT_NEAR(after_bad_calls.position, hk_body_position(brick), 0);
    ASSERT_NEAR(after_bad_calls.angular_velocity, hk_body_angular_velocity(brick), 0);
}

#define NO_BODY(word, ...) assert_refused(hk_body_is_valid(HK_BODY(world, __VA_ARGS__)), #__VA_ARGS__, (word))
#define NO_LINK(word, call) assert_refused(hk_link_is_valid(call), #call, (word))
#define NO_SETTING(field, value)                                                \
    do {                                                                        \
        HkSettings settings = hk_world_settings(world);                         \
        settings.field = (value);                                               \
        assert_refused(hk_world_set_settings(world, settings), #value, #field); \
    } while (0)

START_TEST(amounts_must_be_finite_and_not_negative)
{
    const float bad = bad_amounts[_i];
    NO_BODY("mass", .shape = hk_sphere(1), .mass = bad);
    NO_BODY("radius", .shape = hk_sphere(bad));
    NO_BODY("half_size", .shape = hk_box(1, bad, 1));
    NO_BODY("restitution", .shape = hk_sphere(1), .material = {.restitution = bad});
    REFUSED("mass", hk_body_set_mass(brick, bad));
    REFUSED("inertia", hk_body_set_inertia(brick, VECTOR(1, 1, bad)));
    REFUSED("static_friction", hk_body_set_material(brick, (HkMaterial){.static_friction = bad}));
    REFUSED("kinetic_friction", hk_body_set_material(brick, (HkMaterial){.kinetic_friction = bad}));
    REFUSED("rolling_resistance", hk_body_set_material(brick, (HkMaterial){.rolling_resistance = bad}));
    REFUSED("dt", hk_body_slew(brick, up, bad));
    NO_LINK("length", hk_rope_new(hook, brick, bad));
    NO_LINK("length", hk_rod_new(hook, brick, bad));
    NO_LINK("rest_length", hk_spring_new(hook, brick, (HkSpring){.rest_length = bad}));
    NO_LINK("stiffness", hk_spring_new(hook, brick, (HkSpring){.stiffness = bad}));
    REFUSED("damping", hk_apply_damped_spring(hook, brick, (HkSpring){.damping = bad}, (HkAnchors){up, up}));
    REFUSED("length", hk_link_set_length(rope, bad));
    REFUSED("damping", hk_world_set_damping(world, bad));
    NO_SETTING(dt, bad);
    assert_unharmed();
}

START_TEST(vectors_must_be_finite)
{
    const float number = bad_numbers[_i];
    const vec3s bad = {{1, number, 1}};
    HkRayHit hit;
    NO_BODY("position", .shape = hk_sphere(1), .position = bad);
    NO_BODY("velocity", .shape = hk_sphere(1), .velocity = bad);
    NO_BODY("angular_velocity", .shape = hk_sphere(1), .angular_velocity = bad);
    NO_BODY("orientation", .shape = hk_sphere(1), .orientation = {.w = number});
    NO_BODY("normal", .shape = hk_plane(0, number, 0));
    REFUSED("position", hk_body_set_position(brick, bad));
    REFUSED("velocity", hk_body_set_velocity(brick, bad));
    REFUSED("angular_velocity", hk_body_set_angular_velocity(brick, bad));
    REFUSED("force", hk_body_set_force(brick, bad));
    REFUSED("torque", hk_body_set_torque(brick, bad));
    REFUSED("orientation", hk_body_set_orientation(brick, (HkQuat){.x = number}));
    REFUSED("axis", hk_body_set_axis_angle(brick, bad, 1));
    REFUSED("angle", hk_body_set_axis_angle(brick, up, number));
    REFUSED("force", hk_body_apply_force(brick, bad));
    REFUSED("impulse", hk_body_apply_impulse(brick, bad));
    REFUSED("offset", hk_body_apply_force_at(brick, up, bad));
    REFUSED("offset", hk_body_apply_impulse_at(brick, up, bad));
    REFUSED("torque", hk_body_apply_torque(brick, bad));
    REFUSED("force", hk_body_apply_couple(brick, bad, up));
    REFUSED("angular_impulse", hk_body_apply_angular_impulse(brick, bad));
    REFUSED("target", hk_body_slew(brick, bad, 1));
    REFUSED("on_b", hk_link_set_anchors(rope, (HkAnchors){up, bad}));
    REFUSED("gravity", hk_world_set_gravity(world, bad));
    REFUSED("origin", hk_world_ray_cast(world, bad, up, 1, &hit));
    REFUSED("direction", hk_world_ray_cast(world, up, bad, 1, &hit));
    assert_unharmed();
}

START_TEST(some_things_must_not_be_zero_or_out_of_range)
{
    HkRayHit hit;
    NO_BODY("radius", .mass = 1);
    NO_BODY("half_size", .shape = hk_box(1, 1, 0));
    NO_BODY("normal", .shape = hk_plane(0, 0, 0));
    NO_BODY("kind", .shape = {.kind = (HkShapeKind)7});
    NO_BODY("mass", .shape = hk_plane(0, 1, 0), .mass = 1);
    NO_BODY("name", .shape = hk_sphere(1), .name = "a name of thirty-two bytes, or so");
    NO_BODY("restitution", .shape = hk_sphere(1), .material = {.restitution = 1.5f});
    REFUSED("def", hk_body_is_valid(hk_body_new(world, NULL)));
    REFUSED("mass", hk_body_set_mass(ground, 1));
    REFUSED("axis", hk_body_set_axis_angle(brick, zero, 1));
    REFUSED("orientation", hk_body_set_orientation(brick, (HkQuat){0}));
    REFUSED("dt", hk_body_slew(brick, up, 0));
    REFUSED("direction", hk_world_ray_cast(world, up, zero, 1, &hit));
    REFUSED("max_distance", hk_world_ray_cast(world, up, up, NAN, &hit));
    REFUSED("damping", hk_world_set_damping(world, 1.5f));
    NO_SETTING(dt, 0);
    NO_SETTING(passes, 0);
    NO_SETTING(passes, 1001);
    NO_LINK("same", hk_rope_new(brick, brick, 1));
    assert_unharmed();
}

START_TEST(a_motor_needs_a_joint_and_valid_settings)
{
    REFUSED("joint", hk_plane_joint_set_motor(brick, HK_MOTOR_X, 1, 1));
    REFUSED("joint", hk_plane_joint_remove(brick));
    ck_assert(hk_plane_joint_add(brick));
    REFUSED("motor", hk_plane_joint_set_motor(brick, (HkMotorKind)3, 1, 1));
    REFUSED("target_speed", hk_plane_joint_set_motor(brick, HK_MOTOR_X, NAN, 1));
    REFUSED("max_force", hk_plane_joint_set_motor(brick, HK_MOTOR_X, 1, -1));
    ck_assert(hk_plane_joint_remove(brick));
    assert_unharmed();
}

START_TEST(an_id_of_something_freed_is_refused_even_when_its_place_is_taken)
{
    const HkBodyId gone = add_ball(1, VECTOR(50, 5, 0));
    const HkLinkId cut = hk_rope_new(hook, gone, 100);
    hk_body_free(gone);
    hk_rope_new(hook, add_ball(1, VECTOR(50, 5, 0)), 100);
    NO_LINK("removed", hk_rope_new(hook, gone, 1));
    NO_LINK("removed", hk_spring_new(gone, hook, (HkSpring){1, 1, 1}));
    REFUSED("removed", hk_plane_joint_add(gone));
    REFUSED("removed", hk_body_set_velocity(gone, up));
    REFUSED("removed", hk_body_mass(gone) != 0);
    REFUSED("removed", hk_body_free(gone));
    REFUSED("removed", hk_link_set_length(cut, 1));
    REFUSED("removed", hk_link_free(cut));
    REFUSED("hk_body_init", hk_body_set_velocity(hk_body_alloc(world), up));
    REFUSED("already", hk_body_init(brick, &(HkBodyDef){.shape = hk_sphere(1)}));
    /* There is no world to leave a message in. */
    ck_assert(!hk_body_set_velocity((HkBodyId){0}, up) && !hk_link_free((HkLinkId){0}));
    assert_unharmed();
}

START_TEST(a_link_cannot_join_two_worlds)
{
    const HkHooks hooks = HK_LINKED_HOOKS;
    HkWorld *other = hk_world_new(&hooks, HK_LAST_SHEET);
    NO_LINK("world", hk_rope_new(hook, HK_BODY(other, .shape = hk_sphere(1), .mass = 1), 1));
    hk_world_free(other);
    assert_unharmed();
}

START_TEST(a_world_has_only_the_hooks_and_calls_of_its_sheet)
{
    HkHooks hooks = HK_LINKED_HOOKS;
    ck_assert(hk_world_new(NULL, 1) == NULL && hk_world_new(&hooks, 0) == NULL &&
              hk_world_new(&hooks, HK_LAST_SHEET + 1) == NULL);
    hooks.apply_friction = NULL;
    ck_assert_ptr_null(hk_world_new(&hooks, 7));

    start_world(2);
    const HkBodyId a = add_ball(1, zero), b = add_ball(1, VECTOR(3, 0, 0));
    NO_LINK("sheet 3", hk_rope_new(a, b, 1));
    REFUSED("sheet 6", hk_body_apply_torque(a, up));
    REFUSED("sheet 8", hk_plane_joint_add(a));
    run_steps(1);
}

static void meddle_with_velocity(HkBodyId body, vec3s gravity, float damping, float dt)
{
    REFUSED("step", hk_body_free(body));
    NO_BODY("step", .shape = hk_sphere(1));
    NO_LINK("step", hk_rod_new(hook, body, 1));
    REFUSED("step", hk_link_free(rope));
    REFUSED("step", hk_world_step(world));
    hk_body_update_velocity(body, gravity, damping, dt);
}

static void step_again(const HkTouch *touch, void *calls)
{
    REFUSED("step", hk_world_step(touch->a.world));
    ++*(int *)calls;
}

START_TEST(callbacks_cannot_make_calls_that_would_break_the_step)
{
    int calls = 0;
    hk_body_set_velocity_function(add_ball(1, VECTOR(50, 0.5f, 0)), meddle_with_velocity);
    hk_world_on_contact(world, step_again, &calls);
    assert_unharmed();
    ck_assert_int_ge(calls, 60);
}

static void meddle_with_message(HkMessageKind kind, const char *message, void *calls)
{
    (void)kind;
    ++*(int *)calls;
    ck_assert_str_eq(hk_body_name(hk_body_find(world, "nobody")), "");
    ck_assert(!hk_world_step(world));
    hk_world_free(world);
    ASSERT_HAS(message, "mass is -1");
}

START_TEST(a_message_function_is_not_called_for_its_own_mistakes)
{
    int calls = 0;
    hk_world_on_message(world, meddle_with_message, &calls);
    ck_assert(!hk_body_set_mass(brick, -1));
    ck_assert_int_eq(calls, 1);
    assert_unharmed();
}

Suite *refusal_suite(void)
{
    Suite *suite = suite_create("refusals");
    TCase *tests = world_case(suite);
    tcase_add_checked_fixture(tests, hang_brick, NULL);
    tcase_add_loop_test(tests, amounts_must_be_finite_and_not_negative, 0, COUNT_OF(bad_amounts));
    tcase_add_loop_test(tests, vectors_must_be_finite, 0, COUNT_OF(bad_numbers));
    tcase_add_test(tests, some_things_must_not_be_zero_or_out_of_range);
    tcase_add_test(tests, a_motor_needs_a_joint_and_valid_settings);
    tcase_add_test(tests, an_id_of_something_freed_is_refused_even_when_its_place_is_taken);
    tcase_add_test(tests, a_link_cannot_join_two_worlds);
    tcase_add_test(tests, a_world_has_only_the_hooks_and_calls_of_its_sheet);
    tcase_add_test(tests, callbacks_cannot_make_calls_that_would_break_the_step);
    tcase_add_test(tests, a_message_function_is_not_called_for_its_own_mistakes);
    return suite;
}
