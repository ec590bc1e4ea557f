/* Which bodies collide, and with what material: groups, links and materials for one pair. */
#include "fixture.h"

static const vec3s gravity = {{0, -9.81f, 0}};

/* Shoots one ball of a pair at the other, and returns whether that one was moved. */
static bool collide(HkBodyId shot, HkBodyId target)
{
    hk_body_set_position(target, VECTOR(0, 0, 0));
    hk_body_set_velocity(target, VECTOR(0, 0, 0));
    hk_body_set_position(shot, VECTOR(-1.05f, 0, 0));
    hk_body_set_velocity(shot, VECTOR(3, 0, 0));
    run_steps(30);
    return hk_body_velocity(target).x != 0;
}

START_TEST(groups_collide_until_they_are_told_not_to)
{
    const HkBodyId a = HK_BODY(world, .shape = hk_sphere(0.5f), .mass = 1, .group = 31);
    const HkBodyId b = add_ball(1, VECTOR(5, 0, 0));
    ck_assert(hk_body_group(a) == 31 && hk_body_group(b) == 0 && collide(a, b));
    hk_world_set_group_collisions(world, 0, 31, false);
    ck_assert(!collide(a, b) && !collide(b, a));
    hk_body_set_group(b, 31);
    ck_assert(collide(a, b));
    hk_world_set_group_collisions(world, 31, 31, false);
    ck_assert(!collide(a, b));
    hk_world_set_group_collisions(world, 31, 31, true);
    ck_assert(collide(a, b));
}

START_TEST(a_sleeping_body_falls_when_its_floor_stops_colliding_with_it)
{
    hk_world_set_gravity(world, gravity);
    add_floor();
    const HkBodyId faller =
        HK_BODY(world, .shape = hk_sphere(0.5f), .mass = 1, .position = {{0, 0.5f, 0}}, .group = 1);
    const HkBodyId sleeper = add_ball(1, VECTOR(3, 0.5f, 0));
    run_steps(120);
    ck_assert(hk_body_is_asleep(faller));
    hk_world_set_group_collisions(world, 0, 1, false);
    run_steps(60);
    ck_assert_float_eq_tol(hk_body_velocity(faller).y, -9.81f / 2, 1e-3f);
    ck_assert(hk_body_is_asleep(sleeper));
}

START_TEST(a_link_keeps_its_bodies_from_colliding_for_as_long_as_it_exists)
{
    const HkBodyId a = add_ball(1, VECTOR(0, 0, 0)), b = add_ball(1, VECTOR(2, 0, 0));
    const HkLinkId rope = hk_rope_new(a, b, 10), other = hk_rope_new(b, a, 10);
    ck_assert(collide(a, b));
    hk_link_set_collisions(rope, false);
    ck_assert(!collide(a, b));
    hk_link_set_collisions(rope, true);
    ck_assert(collide(a, b));
    hk_link_set_collisions(other, false);
    ck_assert(!collide(a, b));
    ck_assert(collide(a, add_ball(1, VECTOR(0, 0, 0))));
    hk_link_free(other);
    hk_body_set_position(a, VECTOR(0, 5, 0));
    ck_assert(collide(a, b));
}

/* m/s, what is left of 5 m/s after sliding for 0.5 s. */
static float speed_after_slide(HkBodyId crate)
{
    hk_body_set_velocity(crate, VECTOR(5, 0, 0));
    run_steps(60);
    return hk_body_velocity(crate).x;
}

START_TEST(a_pair_has_its_own_friction)
{
    hk_world_set_gravity(world, gravity);
    const HkBodyId floor = add_floor();
    HkBodyDef def = {
        .shape = hk_box(1, 0.2f, 1), .mass = 1, .position = {{0, 0.2f, 0}}, .material.static_friction = 0.5f};
    const HkBodyId crate = hk_body_new(world, &def);
    def.position.z = 5;
    const HkBodyId other = hk_body_new(world, &def);

    hk_pair_set_material(floor, crate, (HkMaterial){.static_friction = 0.9f});
    hk_pair_set_material(crate, floor, (HkMaterial){.static_friction = 0.1f});
    ck_assert_float_eq_tol(speed_after_slide(crate), 5 - 0.1f * 9.81f / 2, 0.01f);
    ck_assert_float_eq_tol(speed_after_slide(other), 5 - 0.5f * 9.81f / 2, 0.01f);
    hk_pair_clear_material(floor, crate);
    ck_assert_float_eq_tol(speed_after_slide(crate), 5 - 0.5f * 9.81f / 2, 0.01f);
}

START_TEST(a_pair_has_its_own_restitution_which_ends_with_either_body)
{
    const HkBodyDef def = {.shape = hk_sphere(0.5f), .mass = 1, .material.restitution = 1};
    const HkBodyId a = hk_body_new(world, &def), b = hk_body_new(world, &def);
    hk_pair_set_material(a, b, (HkMaterial){.restitution = 0.5f});
    ck_assert(collide(a, b));
    ck_assert_float_eq_tol(hk_body_velocity(b).x - hk_body_velocity(a).x, 1.5f, 1e-4f);
    hk_body_destroy(b);
    hk_body_init(b, &def);
    ck_assert(collide(a, b));
    ck_assert_float_eq_tol(hk_body_velocity(b).x - hk_body_velocity(a).x, 3, 1e-4f);
}

START_TEST(bad_groups_and_pairs_are_refused)
{
    const HkBodyId ball = add_ball(1, VECTOR(0, 0, 0)), gone = add_ball(1, VECTOR(2, 0, 0));
    const HkLinkId rope = hk_rope_new(ball, gone, 3);
    HkRayHit hit;
    REFUSED("group is 32; it must be from 0 to 31", hk_body_set_group(ball, 32));
    REFUSED("group is -1", hk_body_is_valid(HK_BODY(world, .shape = hk_sphere(1), .group = -1)));
    REFUSED("group_b is 99", hk_world_set_group_collisions(world, 0, 99, false));
    REFUSED("group is -1", hk_world_ray_cast_skipping(world, VECTOR(-2, 0, 0), GLMS_XUP, 9, -1, &hit));
    REFUSED("a pair needs two", hk_pair_set_material(ball, ball, (HkMaterial){0}));
    REFUSED("restitution is 2", hk_pair_set_material(ball, gone, (HkMaterial){.restitution = 2}));
    hk_body_free(gone);
    REFUSED("body b", hk_pair_clear_material(ball, gone));
    REFUSED("has been removed", hk_link_set_collisions(rope, false));
    ck_assert_int_eq(hk_body_group(ball), 0);
}

Suite *filter_suite(void)
{
    Suite *suite = suite_create("filters");
    TCase *tests = world_case(suite);
    tcase_add_test(tests, groups_collide_until_they_are_told_not_to);
    tcase_add_test(tests, a_sleeping_body_falls_when_its_floor_stops_colliding_with_it);
    tcase_add_test(tests, a_link_keeps_its_bodies_from_colliding_for_as_long_as_it_exists);
    tcase_add_test(tests, a_pair_has_its_own_friction);
    tcase_add_test(tests, a_pair_has_its_own_restitution_which_ends_with_either_body);
    tcase_add_test(tests, bad_groups_and_pairs_are_refused);
    return suite;
}
