/* A world while it runs: the contact function, and making and freeing things between and within steps. */
#include "fixture.h"

typedef struct Log {
    int touches, beginnings;
    HkTouch first, last;
} Log;

static void log_touch(const HkTouch *touch, void *user_data)
{
    Log *log = user_data;
    if (log->touches++ == 0)
        log->first = *touch;
    log->beginnings += touch->began;
    log->last = *touch;
}

static HkBodyId add_ground(void)
{
    hk_world_set_gravity(world, VECTOR(0, -10, 0));
    return add_floor();
}

START_TEST(a_touch_tells_who_where_and_how_hard)
{
    Log log = {0};
    const HkBodyId mover = HK_BODY(world, .shape = hk_sphere(0.5f), .mass = 2, .velocity = {{0, 0, 3}},
                                   .material = {.restitution = 0.5f});
    const HkBodyId target = add_ball(6, VECTOR(0, 0, 2));
    hk_world_on_contact(world, log_touch, &log);
    run_steps(120);
    ck_assert_int_eq(log.touches, 1);
    ck_assert(log.first.began);
    ck_assert_int_eq(log.first.a.id + log.first.b.id, mover.id + target.id);
    ASSERT_NEAR(log.first.normal, VECTOR(0, 0, log.first.b.id == target.id ? 1 : -1), 1e-6f);
    ASSERT_NEAR(log.first.point, VECTOR(0, 0, 1.5f), 0.03f);
    ck_assert_float_eq_tol(log.first.impulse, 6 * hk_body_velocity(target).z, 1e-4f);
    ck_assert_float_eq_tol(log.first.impulse, 1.5f * 3 * 1.5f, 1e-4f);
}

START_TEST(a_resting_touch_begins_once_and_carries_the_weight)
{
    Log log = {0};
    add_ground();
    add_brick(VECTOR(3, 1, 4));
    hk_world_on_contact(world, log_touch, &log);
    run_steps(30);
    ck_assert_int_eq(log.touches, 30);
    ck_assert_int_eq(log.beginnings, 1);
    ck_assert_float_eq_tol(log.last.impulse, 6 * 10.0f / 120, 1e-3f);
    ASSERT_NEAR(log.last.point, VECTOR(3, 0, 4), 0.01f);
    hk_world_on_contact(world, NULL, NULL);
    run_steps(1);
    ck_assert_int_eq(log.touches, 30);
}

START_TEST(a_near_miss_is_no_touch)
{
    Log log = {0};
    HK_BODY(world, .shape = hk_sphere(0.5f), .mass = 2, .position = {{-2, 1.01f, 0}},
            .velocity = {{1, 0, 0}});
    const HkBodyId bystander = add_ball(1, VECTOR(0, 0, 0));
    hk_world_on_contact(world, log_touch, &log);
    run_steps(480);
    ck_assert_int_eq(log.touches, 0);
    ASSERT_NEAR(hk_body_position(bystander), VECTOR(0, 0, 0), 0);
}

START_TEST(what_slept_on_a_body_falls_when_that_goes)
{
    add_ground();
    const HkBodyId below =
        HK_BODY(world, .shape = hk_box(1, 1, 1), .mass = _i % 2 == 0 ? 0 : 5, .position = {{0, 1, 0}});
    const HkBodyId above = add_brick(VECTOR(0, 3, 0));
    run_steps(240);
    ck_assert(hk_body_is_asleep(above));
    ck_assert(_i < 2 ? hk_body_free(below) : hk_body_set_position(below, VECTOR(10, 1, 0)));
    run_steps(240);
    ASSERT_NEAR(hk_body_position(above), VECTOR(0, 1, 0), 0.02f);
}

START_TEST(a_body_added_later_lands_on_a_sleeping_one)
{
    add_ground();
    const HkBodyId sleeper = add_brick(VECTOR(0, 1, 0));
    run_steps(240);
    ck_assert(hk_body_is_asleep(sleeper));
    const HkBodyId newcomer = add_ball(1, VECTOR(0, 4, 0));
    run_steps(120);
    ASSERT_NEAR(hk_body_position(newcomer), VECTOR(0, 2.5f, 0), 0.02f);
}

START_TEST(sleeping_bodies_notice_new_gravity)
{
    add_ground();
    const HkBodyId sleeper = add_brick(VECTOR(0, 1, 0));
    run_steps(240);
    hk_world_set_gravity(world, VECTOR(0, 10, 0));
    run_steps(60);
    ck_assert_float_eq_tol(hk_body_velocity(sleeper).y, 5, 1e-3f);
}

enum {
    SHARDS = 40,
    VASES = 8
};

static int vases_broken;

/* Makes enough bodies and links that the world's arrays move while it is still reporting touches. */
static void shatter(const HkTouch *touch, void *unused)
{
    (void)unused;
    ck_assert(hk_body_is_valid(touch->a) && hk_body_is_valid(touch->b));
    const HkBodyId vase = hk_body_user_data(touch->a) != NULL ? touch->a : touch->b;
    if (hk_body_user_data(vase) == NULL)
        return;
    const vec3s place = hk_body_position(vase);
    ck_assert(hk_body_free(vase));
    vases_broken++;
    HkBodyId last = add_ball(1, VECTOR(place.x, 0.5f, 10));
    for (int i = 1; i < SHARDS; i++) {
        const HkBodyId shard = add_ball(1, VECTOR(place.x, 0.5f, 10 + 2.0f * i));
        ck_assert(hk_link_is_valid(hk_rope_new(last, shard, 3)));
        last = shard;
    }
    ASSERT_NEAR(touch->point, VECTOR(place.x, 0, 0), 1.1f);
}

/* Each vase touches the floor and its neighbours in the same step, so touches are pending when it goes. */
START_TEST(the_contact_callback_may_make_and_free_bodies_and_links)
{
    hk_world_set_gravity(world, VECTOR(0, -10, 0));
    add_floor();
    for (int i = 0; i < VASES; i++)
        HK_BODY(world, .shape = hk_sphere(0.5f), .mass = 1, .position = {{i, 0.5f, 0}},
                .velocity = {{-0.1f * i, 0, 0}}, .user_data = &vases_broken);
    hk_world_on_contact(world, shatter, NULL);
    run_steps(30);
    ck_assert_int_eq(vases_broken, VASES);
    const HkBodyId last_shard = hk_body_find(world, hk_format("body%d", 1 + VASES + VASES * SHARDS).text);
    ck_assert_float_eq_tol(hk_body_position(last_shard).y, 0.5f, 0.01f);
}

Suite *running_suite(void)
{
    Suite *suite = suite_create("while running");
    TCase *tests = world_case(suite);
    tcase_add_test(tests, a_touch_tells_who_where_and_how_hard);
    tcase_add_test(tests, a_resting_touch_begins_once_and_carries_the_weight);
    tcase_add_test(tests, a_near_miss_is_no_touch);
    tcase_add_loop_test(tests, what_slept_on_a_body_falls_when_that_goes, 0, 4);
    tcase_add_test(tests, a_body_added_later_lands_on_a_sleeping_one);
    tcase_add_test(tests, sleeping_bodies_notice_new_gravity);
    tcase_add_test(tests, the_contact_callback_may_make_and_free_bodies_and_links);
    return suite;
}
