/* Bodies at rest sleep, and whatever should wake them does. */
#include "rig.h"

static const HkMaterial WOOD = {.static_friction = 0.5f};

typedef struct Stack {
    HkWorld *world;
    HkBodyId floor;
    HkBodyId boxes[3];
} Stack;

static Stack sleeping_stack(void)
{
    Stack stack = {.world = new_world(8)};
    allow_sleep(stack.world);
    stack.floor = add_floor(stack.world, WOOD);
    for (int i = 0; i < 3; i++)
        stack.boxes[i] = add_cube(stack.world, V(0, 0.5f + i, 0), 1, WOOD);
    run_for(stack.world, 1);
    for (int i = 0; i < 3; i++)
        ck_assert(hk_body_is_asleep(stack.boxes[i]));
    return stack;
}

static void assert_top_ends_at(Stack stack, float height)
{
    run_for(stack.world, 3);
    ck_assert_float_eq_tol(hk_body_position(stack.boxes[2]).y, height, 0.01f);
    ck_assert(hk_body_is_asleep(stack.boxes[2]));
    hk_world_free(stack.world);
}

START_TEST(a_stack_falls_when_its_support_goes)
{
    Stack stack = sleeping_stack();
    hk_body_free(stack.boxes[0]);
    assert_top_ends_at(stack, 1.5f);

    stack = sleeping_stack();
    hk_body_set_position(stack.floor, V(0, -0.5f, 0));
    assert_top_ends_at(stack, 2);

    stack = sleeping_stack();
    hk_body_free(stack.floor);
    hk_body_set_position(add_floor(stack.world, WOOD), V(0, -0.5f, 0));
    assert_top_ends_at(stack, 2);
}
END_TEST

START_TEST(a_blow_wakes_the_island_that_it_hits_and_no_other)
{
    Stack stack = sleeping_stack();
    HkBodyId far = add_cube(stack.world, V(0, 0.5f, 9), 1, WOOD);
    run_for(stack.world, 1);
    hk_body_set_velocity(add_ball(stack.world, V(-2, 2.6f, 0), 1, WOOD), V(10, 0, 0));
    run_for(stack.world, 0.2);
    ck_assert(!hk_body_is_asleep(stack.boxes[0]) && hk_body_is_asleep(far));
    ck_assert_float_gt(hk_body_velocity(stack.boxes[2]).x, 2);
    hk_world_free(stack.world);
}
END_TEST

START_TEST(new_gravity_and_a_cut_rope_wake_bodies)
{
    Stack stack = sleeping_stack();
    HkBodyId hung = add_ball(stack.world, V(5, 3, 0), 1, WOOD);
    HkLinkId rope = hk_rope_new(add_pivot(stack.world, V(5, 5, 0)), hung, 2);
    run_for(stack.world, 1);
    ck_assert(hk_body_is_asleep(hung));
    hk_link_free(rope);
    run_for(stack.world, 0.5);
    ck_assert_float_eq_tol(hk_body_velocity(hung).y, -0.5f * GRAVITY, 1e-3f);
    hk_world_set_gravity(stack.world, V(0, 2, 0));
    run_for(stack.world, 0.5);
    ck_assert_float_eq_tol(hk_body_velocity(stack.boxes[2]).y, 1, 0.01f);
    hk_world_free(stack.world);
}
END_TEST

START_TEST(sleep_stops_neither_a_slow_drift_nor_a_spinning_ball)
{
    HkWorld *world = new_world(8);
    allow_sleep(world);
    hk_world_set_gravity(world, V(0, 0, 0));
    add_floor(world, WOOD);
    HkBodyId drifter = add_ball(world, V(0, 5, 0), 1, WOOD);
    hk_body_set_velocity(drifter, V(0.001f, 0, 0));
    HkBodyId top = add_ball(world, V(3, 0.5f, 0), 1, WOOD);
    hk_body_set_angular_velocity(top, V(0, 1, 0));
    run_for(world, 3);
    ck_assert_float_eq_tol(hk_body_position(drifter).x, 0.003f, 1e-6f);
    ck_assert(hk_body_is_asleep(top));
    ck_assert_float_eq_tol(hk_body_orientation(top).y, sinf(1.5f), 1e-4f);
    hk_world_free(world);
}
END_TEST

/* rad/s, after 2 s without damping and 3 s with it. */
static float spin_left(bool sleeping, float damping, float rolling_resistance, bool *slept)
{
    HkWorld *world = new_world(8);
    if (sleeping)
        allow_sleep(world);
    add_floor(world, (HkMaterial){0});
    HkBodyId ball = add_ball(world, V(0, 0.5f, 0), 1, (HkMaterial){.rolling_resistance = rolling_resistance});
    hk_body_set_angular_velocity(ball, V(0, 3, 0));
    run_for(world, 2);
    hk_world_set_damping(world, damping);
    run_for(world, 3);
    float spin = spin_of(ball);
    *slept = hk_body_is_asleep(ball);
    hk_world_free(world);
    return spin;
}

START_TEST(a_ball_that_spins_in_its_sleep_slows_as_it_does_awake)
{
    bool slept = false;
    ck_assert_float_eq_tol(spin_left(true, 0.5f, 0, &slept), 3 * powf(0.5f, 3), 1e-3f);
    ck_assert(slept);
    ck_assert_float_eq_tol(spin_left(true, 0.99f, 0, &slept), spin_left(false, 0.99f, 0, &slept), 1e-4f);
    ck_assert_float_eq_tol(spin_left(true, 1, 1e-4f, &slept), 3 - 5 * 1e-4f * GRAVITY / 0.1f, 1e-3f);
}
END_TEST

START_TEST(a_heap_of_tumbled_boxes_falls_asleep)
{
    enum {
        COUNT = 100
    };
    Random random = {6};
    HkWorld *world = new_world(8);
    allow_sleep(world);
    add_floor(world, WOOD);
    HkBodyId boxes[COUNT];
    for (int i = 0; i < COUNT; i++) {
        boxes[i] = add_cube(world, glms_vec3_add(V(0, 2 + 0.4f * i, 0), any_vector(&random, 1.5f)), 1, WOOD);
        hk_body_set_orientation(boxes[i], any_orientation(&random));
    }
    int awake = COUNT;
    while (awake > 0 && hk_world_time(world) < 30) {
        hk_world_step(world);
        awake = 0;
        for (int i = 0; i < COUNT; i++)
            awake += !hk_body_is_asleep(boxes[i]);
    }
    assert_within("heap of 100 boxes from up to 42 m: s until all sleep", hk_world_time(world), 20);
    hk_world_free(world);
}
END_TEST

SUITE(sleep, a_ball_that_spins_in_its_sleep_slows_as_it_does_awake, a_stack_falls_when_its_support_goes,
      a_blow_wakes_the_island_that_it_hits_and_no_other, new_gravity_and_a_cut_rope_wake_bodies,
      sleep_stops_neither_a_slow_drift_nor_a_spinning_ball, a_heap_of_tumbled_boxes_falls_asleep)
