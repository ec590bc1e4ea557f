/* The public functions for soft bodies: what they make, change and refuse. */
#include "fixture.h"

#include "physics/inspect.h"

#include <hooke/sheet12/hooks.h>

static const HkParticleHooks HOOKS = HK_LINKED_PARTICLE_HOOKS;

static const HkChainDef CHAIN = {.from = {{1, 2, 3}}, .to = {{1, 2, 7}}, .particles = 5, .mass = 8};
static const HkClothDef CLOTH = {
    .across = {{3, 0, 0}}, .along = {{0, 0, 1}}, .columns = 4, .rows = 3, .mass = 6};
static const HkSolidDef BLOCK = {.position = {{0, 5, 0}},
                                 .half_size = {{1, 1.5f, 0.5f}},
                                 .cells = {2, 3, 1},
                                 .density = 10,
                                 .youngs_modulus = 1e3f,
                                 .poissons_ratio = 0.3f};
/* Two tetrahedra that share a face, with their corners in opposite orders. */
static const vec3s POINTS[] = {{{0, 0, 0}}, {{1, 0, 0}}, {{0, 1, 0}}, {{0, 0, 2}}, {{0, 0, -1}}};
static const int TETRAHEDRA[] = {0, 1, 2, 3, 0, 1, 2, 4};
static const HkSolidDef MESH = {.points = POINTS,
                                .point_count = 5,
                                .tetrahedra = TETRAHEDRA,
                                .tetrahedron_count = 2,
                                .density = 10,
                                .youngs_modulus = 1e3f};

static void add_hooks(void)
{
    ck_assert(hk_world_add_particle_hooks(world, &HOOKS));
}

static HkSoftBodyView only_view(void)
{
    HkSoftBodyView view, other;
    int cursor = 0;
    ck_assert(hk_inspect_next_soft_body(world, &cursor, &view));
    ck_assert(!hk_inspect_next_soft_body(world, &cursor, &other));
    return view;
}

/* m^2, the triangle's area times its normal. */
static vec3s area_of(const HkSoftBodyView *view, int triangle)
{
    const int *corners = view->triangles + 3 * (size_t)triangle;
    vec3s start = view->positions[corners[0]];
    return glms_vec3_scale(glms_vec3_cross(glms_vec3_sub(view->positions[corners[1]], start),
                                           glms_vec3_sub(view->positions[corners[2]], start)),
                           0.5f);
}

static float volume_within(const HkSoftBodyView *view)
{
    float volume = 0;
    for (int i = 0; i < view->triangle_count; i++)
        volume += glms_vec3_dot(area_of(view, i), view->positions[view->triangles[3 * (size_t)i]]) / 3;
    return volume;
}

START_TEST(a_chain_is_a_line_of_particles)
{
    HkBodyId ball = add_ball(1, VECTOR(0, 0, 0));
    HkSoftBodyId chain = hk_chain_new(world, &CHAIN);
    ck_assert_int_eq(hk_soft_body_particle_count(chain), 5);
    ASSERT_NEAR(hk_particle_position(chain, 3), VECTOR(1, 2, 6), 1e-6f);
    ck_assert_float_eq(hk_particle_mass(chain, 0), 1);
    ck_assert_float_eq(hk_particle_mass(chain, 1), 2);

    HkSoftBodyView view = only_view();
    ck_assert(view.id == chain.id && view.id != ball.id && view.id != add_floor().id);
    ck_assert_str_eq(view.name, "chain2");
    ck_assert(view.mass == 8 && view.edge_count == 4 && view.triangle_count == 0 && view.colour == 2);
    ck_assert(view.edges[6] == 3 && view.edges[7] == 4);
}

START_TEST(a_cloth_is_a_grid_whose_triangles_face_upward)
{
    HkClothDef def = CLOTH;
    def.along.z = _i == 0 ? 1 : -1;
    def.name = "flag";
    def.radius = 0.1f;
    HkSoftBodyId cloth = hk_cloth_new(world, &def);
    ASSERT_NEAR(hk_particle_position(cloth, 1 * 4 + 2), VECTOR(2, 0, def.along.z / 2), 1e-6f);

    HkSoftBodyView view = only_view();
    ck_assert_str_eq(view.name, "flag");
    ck_assert(view.particle_count == 12 && view.edge_count == 0 && view.triangle_count == 12 &&
              view.radius == 0.1f);
    ck_assert_float_eq_tol(view.mass, 6, 1e-5f);
    for (int i = 0; i < view.triangle_count; i++)
        ASSERT_NEAR(area_of(&view, i), VECTOR(0, 0.25f, 0), 1e-6f);
}

START_TEST(a_solid_has_the_mass_and_the_surface_of_its_tetrahedra)
{
    HkSoftBodyId block = hk_solid_new(world, &BLOCK);
    ASSERT_NEAR(hk_particle_position(block, (1 * 4 + 2) * 3 + 0), VECTOR(-1, 5.5f, 0.5f), 1e-6f);
    HkSoftBodyView view = only_view();
    ck_assert_int_eq(view.triangle_count, 44); /* two for each of the 22 cells' faces that show */
    ck_assert_float_eq_tol(view.mass, 60, 1e-4f);
    ck_assert_float_eq_tol(volume_within(&view), 6, 1e-4f);

    hk_soft_body_free(block);
    HkSoftBodyId mesh = hk_solid_new(world, &MESH);
    run_steps(10);
    view = only_view();
    ck_assert_int_eq(view.triangle_count, 6);
    ck_assert_float_eq_tol(view.mass, 5, 1e-5f);
    ck_assert_float_eq_tol(volume_within(&view), 0.5f, 1e-5f);
    ASSERT_NEAR(hk_particle_position(mesh, 4), POINTS[4], 1e-5f);
}

START_TEST(a_force_acts_for_one_step)
{
    HkSoftBodyId chain = hk_chain_new(world, &CHAIN);
    hk_particle_set_velocity(chain, 1, VECTOR(0, 0, 1));
    hk_particle_apply_force(chain, 2, VECTOR(120, 0, 0));
    hk_particle_apply_force(chain, 2, VECTOR(0, 360, 0));
    run_steps(5);
    ASSERT_NEAR(hk_inspect_totals(world).momentum, VECTOR(1, 3, 2), 1e-4f);
}

START_TEST(wind_presses_only_along_the_normal_and_never_blows_a_cloth_past_itself)
{
    HkSoftBodyId cloth = hk_cloth_new(world, &CLOTH);
    hk_soft_body_apply_wind(cloth, VECTOR(5, 2, 0));
    run_steps(1);
    ASSERT_NEAR(hk_inspect_totals(world).momentum, VECTOR(0, 0.75f * 3 * 2 * 2 / 120, 0), 1e-5f);
    hk_soft_body_apply_wind(cloth, VECTOR(0, 1000, 0));
    run_steps(1);
    ASSERT_NEAR(hk_particle_velocity(cloth, 5), VECTOR(0, 1000, 0), 1);
}

START_TEST(a_pin_holds_moves_and_lets_go)
{
    hk_world_set_gravity(world, VECTOR(0, -10, 0));
    HkSoftBodyId chain = hk_chain_new(world, &CHAIN);
    hk_particle_pin(chain, 0);
    hk_particle_set_velocity(chain, 0, VECTOR(1, 0, 0));
    run_steps(30);
    ASSERT_NEAR(hk_particle_position(chain, 0), CHAIN.from, 0);

    hk_particle_move_pin(chain, 0, VECTOR(1.01f, 2, 3));
    run_steps(1);
    ASSERT_NEAR(hk_particle_velocity(chain, 0), VECTOR(1.2f, 0, 0), 1e-4f);
    run_steps(1);
    ASSERT_NEAR(hk_particle_position(chain, 0), VECTOR(1.01f, 2, 3), 0);
    ASSERT_NEAR(hk_particle_velocity(chain, 0), VECTOR(0, 0, 0), 0);

    hk_particle_set_position(chain, 0, CHAIN.from);
    run_steps(1);
    ASSERT_NEAR(hk_particle_position(chain, 0), CHAIN.from, 0);
    hk_particle_release(chain, 0);
    run_steps(120);
    ck_assert_float_lt(hk_particle_position(chain, 0).y, -2);
}

START_TEST(an_attached_particle_follows_its_body_until_that_is_freed)
{
    HkSoftBodyId chain = hk_chain_new(world, &CHAIN);
    HkBodyId arm = HK_BODY(world, .shape = hk_box(1, 1, 1), .position = {{0, 2, 2}}, .velocity = {{0, 1, 0}},
                           .angular_velocity = {{0, 0, 2}});
    ck_assert(hk_particle_attach(chain, 0, arm));
    run_steps(60);
    ASSERT_NEAR(hk_body_world_to_local(arm, hk_particle_position(chain, 0)), VECTOR(1, 0, 1), 1e-3f);

    hk_body_free(arm);
    add_ball(1, VECTOR(50, 0, 0)); /* it takes the arm's slot */
    vec3s momentum = hk_inspect_totals(world).momentum;
    run_steps(30);
    ASSERT_NEAR(hk_inspect_totals(world).momentum, momentum, 1e-3f);
}

START_TEST(a_freed_soft_body_is_refused_even_when_another_has_its_slot)
{
    HkSoftBodyId old = hk_chain_new(world, &CHAIN);
    ck_assert(hk_soft_body_free(old));
    run_steps(1);
    HkSoftBodyId cloth = hk_cloth_new(world, &CLOTH);
    ck_assert(cloth.slot == old.slot && hk_soft_body_is_valid(cloth) && !hk_soft_body_is_valid(old));
    REFUSED("freed", hk_soft_body_free(old));
    REFUSED("freed", hk_soft_body_particle_count(old));
    REFUSED("freed", hk_particle_pin(old, 0));
    REFUSED("freed", hk_soft_body_apply_wind(old, VECTOR(1, 0, 0)));
    ck_assert(!hk_soft_body_is_valid((HkSoftBodyId){0}) && !hk_particle_release((HkSoftBodyId){0}, 0));
    ck_assert(!hk_soft_body_is_valid(hk_chain_new(NULL, &CHAIN)));
}

START_TEST(bad_calls_on_particles_are_refused)
{
    const vec3s bad = VECTOR(0, NAN, 0);
    HkSoftBodyId chain = hk_chain_new(world, &CHAIN);
    HkBodyId ball = add_ball(1, VECTOR(0, 0, 0));
    hk_body_free(ball);
    REFUSED("from 0 to 4", hk_particle_pin(chain, 5));
    REFUSED("particle is -1", hk_particle_release(chain, -1));
    REFUSED("particle is 5", hk_particle_mass(chain, 5) != 0);
    REFUSED("particle is 5", hk_particle_position(chain, 5).x != 0);
    REFUSED("particle is 5", hk_particle_velocity(chain, 5).x != 0);
    REFUSED("position", hk_particle_set_position(chain, 0, bad));
    REFUSED("velocity", hk_particle_set_velocity(chain, 0, bad));
    REFUSED("force", hk_particle_apply_force(chain, 0, bad));
    REFUSED("target", hk_particle_move_pin(chain, 0, bad));
    REFUSED("velocity", hk_soft_body_apply_wind(chain, bad));
    REFUSED("no surface", hk_soft_body_apply_wind(chain, VECTOR(1, 0, 0)));
    REFUSED("removed", hk_particle_attach(chain, 0, ball));

    HkWorld *other = hk_world_new(&(HkHooks)HK_LINKED_HOOKS, HK_LAST_SHEET);
    REFUSED("different worlds", hk_particle_attach(chain, 0, HK_BODY(other, .shape = hk_sphere(1))));
    hk_world_free(other);
    run_steps(1);
    ASSERT_NEAR(hk_particle_position(chain, 0), CHAIN.from, 0);
}

/* The definition is good except for one change. */
#define REFUSED_DEF(word, make, good, change)                    \
    do {                                                         \
        __typeof__(((void)0, good)) def = good;                  \
        def.change;                                              \
        REFUSED(word, hk_soft_body_is_valid(make(world, &def))); \
    } while (0)

START_TEST(bad_chains_and_cloths_are_refused)
{
    REFUSED("def is NULL", hk_soft_body_is_valid(hk_chain_new(world, NULL)));
    REFUSED("def is NULL", hk_soft_body_is_valid(hk_cloth_new(world, NULL)));
    REFUSED_DEF("particles is 1", hk_chain_new, CHAIN, particles = 1);
    REFUSED_DEF("may have 65536", hk_chain_new, CHAIN, particles = HK_MAX_PARTICLES + 1);
    REFUSED_DEF("0 m apart", hk_chain_new, CHAIN, to = CHAIN.from);
    REFUSED_DEF("from is", hk_chain_new, CHAIN, from.x = NAN);
    REFUSED_DEF("mass", hk_chain_new, CHAIN, mass = 0);
    REFUSED_DEF("mass of a particle", hk_chain_new, CHAIN, mass = 2e-38f);
    REFUSED_DEF("compliance", hk_chain_new, CHAIN, compliance = -1);
    REFUSED_DEF("name", hk_chain_new, CHAIN, name = "a name that is far too long for a soft body");
    REFUSED_DEF("group", hk_chain_new, CHAIN, group = HK_GROUP_COUNT);
    REFUSED_DEF("radius", hk_chain_new, CHAIN, radius = -1);
    REFUSED_DEF("max_substep", hk_chain_new, CHAIN, max_substep = NAN);
    REFUSED_DEF("static_friction", hk_chain_new, CHAIN, material.static_friction = -1);

    REFUSED_DEF("rows is 0", hk_cloth_new, CLOTH, rows = 0);
    REFUSED_DEF("may have 65536", hk_cloth_new, CLOTH, columns = 2000000000);
    REFUSED_DEF("parallel", hk_cloth_new, CLOTH, along = CLOTH.across);
    REFUSED_DEF("across", hk_cloth_new, CLOTH, across.x = 0);
    REFUSED_DEF("m apart", hk_cloth_new, CLOTH, across.x = 1e30f);
    REFUSED_DEF("bend_compliance", hk_cloth_new, CLOTH, bend_compliance = INFINITY);
    ck_assert_int_eq(hk_cloth_new(world, &CLOTH).id, 1);
}

START_TEST(bad_solids_are_refused)
{
    static const int beyond[] = {0, 1, 2, 3, 0, 1, 2, 5}, flat[] = {0, 1, 2, 3, 0, 1, 3, 4};
    static const vec3s nowhere[5] = {{{NAN, 0, 0}}};
    REFUSED("def is NULL", hk_soft_body_is_valid(hk_solid_new(world, NULL)));
    REFUSED_DEF("poissons_ratio is 0.5", hk_solid_new, BLOCK, poissons_ratio = 0.5f);
    REFUSED_DEF("poissons_ratio", hk_solid_new, BLOCK, poissons_ratio = NAN);
    REFUSED_DEF("density", hk_solid_new, BLOCK, density = 0);
    REFUSED_DEF("youngs_modulus", hk_solid_new, BLOCK, youngs_modulus = 0);
    REFUSED_DEF("stay stable", hk_solid_new, BLOCK, youngs_modulus = 2e11f);
    REFUSED_DEF("damping_time", hk_solid_new, BLOCK, damping_time = -1);
    REFUSED_DEF("cells[1] is 0", hk_solid_new, BLOCK, cells[1] = 0);
    REFUSED_DEF("half_size", hk_solid_new, BLOCK, half_size.z = -1);
    REFUSED_DEF("flat", hk_solid_new, BLOCK, position.x = 1e20f);

    REFUSED_DEF("point_count is 3", hk_solid_new, MESH, point_count = 3);
    REFUSED_DEF("may have 65536", hk_solid_new, MESH, point_count = HK_MAX_PARTICLES + 1);
    REFUSED_DEF("tetrahedron_count", hk_solid_new, MESH, tetrahedron_count = HK_MAX_TETRAHEDRA + 1);
    REFUSED_DEF("tetrahedra is NULL", hk_solid_new, MESH, tetrahedra = NULL);
    REFUSED_DEF("has the corner 5", hk_solid_new, MESH, tetrahedra = beyond);
    REFUSED_DEF("tetrahedron 1 is flat", hk_solid_new, MESH, tetrahedra = flat);
    REFUSED_DEF("point 4 is not a corner", hk_solid_new, MESH, tetrahedron_count = 1);
    REFUSED_DEF("points", hk_solid_new, MESH, points = nowhere);
    ck_assert_int_eq(hk_solid_new(world, &MESH).id, 1);
}

START_TEST(soft_bodies_need_all_the_hooks_of_their_sheet)
{
    start_world(HK_LAST_SHEET);
    HkParticleHooks incomplete = HOOKS;
    incomplete.green_strain = NULL;
    REFUSED("NULL", hk_world_add_particle_hooks(world, &incomplete));
    REFUSED("NULL", hk_world_add_particle_hooks(world, NULL));
    REFUSED("hk_world_add_particle_hooks", hk_soft_body_is_valid(hk_cloth_new(world, &CLOTH)));
    start_world(7);
    REFUSED("sheet 8", hk_world_add_particle_hooks(world, &HOOKS));
}

static HkSoftBodyId victim;

static void meddle(HkBodyId body, vec3s gravity, float damping, float dt)
{
    (void)gravity, (void)damping, (void)dt;
    REFUSED("between steps", hk_soft_body_free(victim));
    REFUSED("between steps", hk_soft_body_is_valid(hk_chain_new(world, &CHAIN)));
    REFUSED("between steps", hk_particle_attach(victim, 1, body));
    ck_assert(hk_particle_move_pin(victim, 0, VECTOR(1, 2.01f, 3)));
}

START_TEST(a_velocity_function_may_change_particles_but_not_make_or_free_soft_bodies)
{
    victim = hk_chain_new(world, &CHAIN);
    HkBodyId ball = add_ball(1, VECTOR(0, 0, 0));
    hk_particle_attach(victim, 0, ball);
    hk_body_set_velocity_function(ball, meddle);
    run_steps(1);
    ASSERT_NEAR(hk_particle_position(victim, 0), VECTOR(1, 2.01f, 3), 0);
}

Suite *soft_body_suite(void)
{
    Suite *suite = suite_create("soft bodies");
    TCase *tests = world_case(suite);
    tcase_add_checked_fixture(tests, add_hooks, NULL);
    tcase_add_test(tests, a_chain_is_a_line_of_particles);
    tcase_add_loop_test(tests, a_cloth_is_a_grid_whose_triangles_face_upward, 0, 2);
    tcase_add_test(tests, a_solid_has_the_mass_and_the_surface_of_its_tetrahedra);
    tcase_add_test(tests, a_force_acts_for_one_step);
    tcase_add_test(tests, wind_presses_only_along_the_normal_and_never_blows_a_cloth_past_itself);
    tcase_add_test(tests, a_pin_holds_moves_and_lets_go);
    tcase_add_test(tests, an_attached_particle_follows_its_body_until_that_is_freed);
    tcase_add_test(tests, a_freed_soft_body_is_refused_even_when_another_has_its_slot);
    tcase_add_test(tests, bad_calls_on_particles_are_refused);
    tcase_add_test(tests, bad_chains_and_cloths_are_refused);
    tcase_add_test(tests, bad_solids_are_refused);
    tcase_add_test(tests, soft_bodies_need_all_the_hooks_of_their_sheet);
    tcase_add_test(tests, a_velocity_function_may_change_particles_but_not_make_or_free_soft_bodies);
    suite_add_tcase(suite, tests);
    return suite;
}
