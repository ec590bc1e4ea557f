/* A step that is divided into substeps still looks like one step from outside, and the engine says when it
 * cannot cope. */
#include "rig.h"

#include <string.h>

static const HkMaterial WOOD = {.static_friction = 0.5f};
static const float DT = 1.0f / 120;

static int moves;

static void count_move(HkBody *body, float dt)
{
    moves += body->id == 2;
    integrate_position(body, dt);
}

/* Its second body is a die of 1 cm that lies on the floor, which divides every step. */
static HkWorld *divided_world(HkBodyId *die)
{
    HkHooks hooks = answers;
    hooks.integrate_position = count_move;
    HkWorld *world = world_with(&hooks, HK_LAST_SHEET);
    add_floor(world, WOOD);
    *die = ADD(world, .shape = hk_box(0.005f, 0.005f, 0.005f), .mass = 0.001f, .position = V(0, 0.005f, 0),
               .material = WOOD);
    run_for(world, 0.1);
    moves = 0;
    hk_world_step(world);
    ck_assert_int_ge(moves, 3);
    return world;
}

/* A ball in flight under a force of its own, and a bob on a spring. Returns where they are after 2 s. */
static void fly_and_oscillate(HkWorld *world, vec3s ends[2])
{
    HkBodyId ball = add_ball(world, V(5, 30, 0), 2, WOOD);
    HkBodyId bob = add_ball(world, V(-5, 7, 0), 1, WOOD);
    hk_spring_new(add_pivot(world, V(-5, 10, 1)), bob, (HkSpring){2, 50, 0});
    for (int step = 0; step < 240; step++) {
        hk_body_apply_force(ball, V(-3 * hk_body_position(ball).x, 0, 1));
        hk_world_step(world);
    }
    ends[0] = hk_body_position(ball);
    ends[1] = hk_body_position(bob);
    hk_world_free(world);
}

START_TEST(bodies_in_flight_move_the_same_however_the_step_is_divided)
{
    HkBodyId die;
    vec3s whole[2], divided[2];
    fly_and_oscillate(new_world(HK_LAST_SHEET), whole);
    fly_and_oscillate(divided_world(&die), divided);
    for (int i = 0; i < 2; i++)
        ck_assert_float_lt(glms_vec3_distance(whole[i], divided[i]), 1e-3f);
}
END_TEST

START_TEST(a_force_acts_for_one_whole_step_and_friction_holds_against_it)
{
    HkBodyId die;
    HkWorld *world = divided_world(&die);
    float weight = 0.001f * GRAVITY;
    for (int step = 0; step < 120; step++) {
        hk_body_apply_force(die, V(0.45f * weight, 0, 0));
        hk_world_step(world);
    }
    ck_assert_float_eq_tol(hk_body_position(die).x, 0, 1e-5f);

    hk_body_set_material(die, (HkMaterial){0});
    hk_body_apply_force(die, V(0.012f, 0, 0));
    hk_world_step(world);
    ck_assert_float_eq_tol(hk_body_velocity(die).x, 12 * DT, 1e-4f);
    hk_world_free(world);
}
END_TEST

static int velocity_calls, position_calls;

static void count_velocity_call(HkBodyId body, vec3s gravity, float damping, float dt)
{
    velocity_calls += dt == DT ? 1 : 1000;
    hk_body_update_velocity(body, gravity, damping, dt);
}

static void count_position_call(HkBodyId body, float dt)
{
    position_calls += dt == DT ? 1 : 1000;
    hk_body_update_position(body, dt);
}

START_TEST(velocity_and_position_functions_are_called_once_with_the_whole_step)
{
    HkBodyId die;
    HkWorld *world = divided_world(&die);
    hk_body_set_velocity_function(die, count_velocity_call);
    hk_body_set_position_function(die, count_position_call);
    hk_body_set_velocity(die, V(1, 0, 0));
    run_for(world, 0.5);
    ck_assert_int_eq(velocity_calls, 60);
    ck_assert_int_eq(position_calls, 60);
    ck_assert_float_eq_tol(hk_body_position(die).x, 1 / (2 * 0.5f * GRAVITY), 0.002f);
    ck_assert_float_eq_tol(hk_body_position(die).y, 0.005f, 1e-4f);
    hk_world_free(world);
}
END_TEST

static void slew_in_a_circle(HkBodyId body, vec3s gravity, float damping, float dt)
{
    (void)gravity, (void)damping;
    float angle = (float)hk_world_time(body.world) + dt;
    hk_body_slew(body, V(cosf(angle), 5 + sinf(angle), 0), dt);
}

START_TEST(a_fixed_body_has_its_velocity_function_called)
{
    for (int divided = 0; divided < 2; divided++) {
        HkBodyId die;
        HkWorld *world = divided ? divided_world(&die) : default_world();
        HkBodyId platform = add_cube(world, V(1, 5, 0), 0, WOOD);
        hk_body_set_velocity_function(platform, slew_in_a_circle);
        run_for(world, 2);
        float angle = (float)hk_world_time(world);
        ck_assert_float_lt(glms_vec3_distance(hk_body_position(platform), V(cosf(angle), 5 + sinf(angle), 0)),
                           1e-4f);
        hk_world_free(world);
    }
}
END_TEST

typedef struct Touches {
    int count, began;
    float impulse;
} Touches;

static void add_up_touch(const HkTouch *touch, void *total)
{
    Touches *touches = total;
    touches->count++;
    touches->began += touch->began;
    touches->impulse += touch->impulse;
}

START_TEST(a_touch_and_a_tension_cover_the_whole_step)
{
    HkBodyId die;
    HkWorld *world = divided_world(&die);
    HkLinkId rope = hk_rope_new(add_pivot(world, V(3, 5, 0)), add_ball(world, V(3, 3, 0), 2, WOOD), 2);
    Touches touches = {0};
    hk_world_on_contact(world, add_up_touch, &touches);
    run_for(world, 1);
    ck_assert(touches.count == 120 && touches.began == 0);
    ck_assert_float_eq_tol(touches.impulse, 0.001f * GRAVITY, 1e-5f);
    ck_assert_float_eq_tol(hk_link_tension(rope), 2 * GRAVITY, 0.01f);
    hk_world_free(world);
}
END_TEST

START_TEST(a_bounce_early_in_a_divided_step_is_reported_once)
{
    HkWorld *world = weightless_world();
    add_floor(world, WOOD);
    ADD(world, .shape = hk_sphere(0.01f), .mass = 1, .position = V(0, 0.05f, 0), .velocity = V(0, -30, 0),
        .material.restitution = 1);
    Touches touches = {0};
    hk_world_on_contact(world, add_up_touch, &touches);
    hk_world_step(world);
    ck_assert(touches.count == 1 && touches.began == 1);
    ck_assert_float_eq_tol(touches.impulse, 60, 0.01f);
    HkContactView contact;
    int cursor = 0;
    ck_assert(hk_inspect_next_contact(world, &cursor, &contact));
    ck_assert_float_eq_tol(contact.impulse, 60, 0.01f);
    ck_assert(!hk_inspect_next_contact(world, &cursor, &contact));
    hk_world_free(world);
}
END_TEST

START_TEST(a_tower_does_not_notice_a_ball_that_rattles_elsewhere)
{
    HkWorld *world = new_world(HK_LAST_SHEET);
    add_floor(world, WOOD);
    HkBodyId top = {0};
    for (int i = 0; i < 10; i++)
        top = add_cube(world, V(0, 0.5f + (float)i, 0), 1, WOOD);
    run_for(world, 2);
    vec3s start = hk_body_position(top);
    for (int side = 0; side < 2; side++)
        add_cube(world, V(5 + 4 * (float)side, 0.5f, 0), 0, (HkMaterial){0});
    ADD(world, .shape = hk_sphere(0.02f), .mass = 1, .position = V(7, 0.5f, 0), .velocity = V(40, 0, 0),
        .material.restitution = 1);
    double moved = 0;
    for (int step = 0; step < 600; step++) {
        hk_world_step(world);
        moved = worst(moved, glms_vec3_distance(hk_body_position(top), start));
    }
    assert_within("tower of 10 boxes in substeps of changing length: mm that the top moves", 1000 * moved, 5);
    hk_world_free(world);
}
END_TEST

static int warnings;

static void count_warning(HkMessageKind kind, const char *message, void *expected)
{
    ck_assert(kind == HK_WARNING);
    warnings += strstr(message, expected) != NULL && strstr(message, "\"culprit\"") != NULL;
}

static int warnings_about(const char *words, HkBodyDef def)
{
    HkWorld *world = new_world(HK_LAST_SHEET);
    warnings = 0;
    hk_world_on_message(world, count_warning, (void *)words);
    add_floor(world, WOOD);
    def.name = "culprit";
    def.mass = 1;
    for (int i = 0; i < 2; i++) {
        def.position = V(0, 2 * (def.shape.radius + def.shape.half_size.x), 1000 * (float)i);
        hk_body_new(world, &def);
    }
    run_for(world, 0.1);
    hk_world_free(world);
    return warnings;
}

START_TEST(past_each_limit_there_is_one_warning)
{
    for (int past = 0; past < 2; past++) {
        float factor = past ? 1.2f : 0.8f;
        ck_assert_int_eq(warnings_about("m across", (HkBodyDef){.shape = hk_sphere(0.0025f / factor)}), past);
        ck_assert_int_eq(warnings_about("m across", (HkBodyDef){.shape = hk_sphere(100 * factor)}), past);
        ck_assert_int_eq(warnings_about("limit is 240 m/s", (HkBodyDef){.shape = hk_sphere(0.1f),
                                                                        .velocity = V(240 * factor, 0, 0)}),
                         past);
        ck_assert_int_eq(
            warnings_about("limit is 7680 rad/s", (HkBodyDef){.shape = hk_box(0.01f, 0.01f, 0.01f),
                                                              .angular_velocity = V(0, 7680 * factor, 0)}),
            past);
        HkBodyDef bullet = {
            .shape = hk_sphere(0.005f), .velocity = V(0, past ? -200 : -60, 0), .material.restitution = 1};
        ck_assert_int_eq(warnings_about("up to 138 m/s", bullet), past);
    }
}
END_TEST

SUITE(substeps, a_fixed_body_has_its_velocity_function_called,
      bodies_in_flight_move_the_same_however_the_step_is_divided,
      a_force_acts_for_one_whole_step_and_friction_holds_against_it,
      velocity_and_position_functions_are_called_once_with_the_whole_step,
      a_touch_and_a_tension_cover_the_whole_step, a_bounce_early_in_a_divided_step_is_reported_once,
      a_tower_does_not_notice_a_ball_that_rattles_elsewhere, past_each_limit_there_is_one_warning)
