/* Chains, cloth and solids against theory, and what every step promises of them. */
#include "soft_rig.h"

#include <stdlib.h>
#include <string.h>

/* ---- Chains and cloth ---- */

/* The catenary y = a cosh(x / a) that has this length between two level ends. */
static double catenary_parameter(double span, double length)
{
    double low = 0.01, high = 100;
    for (int i = 0; i < 60; i++) {
        double a = 0.5 * (low + high);
        *(2 * a * sinh(0.5 * span / a) > length ? &low : &high) = a;
    }
    return low;
}

START_TEST(a_chain_hangs_in_a_catenary)
{
    const int last = 40;
    const float length = 4, span = 3;
    HkWorld *world = soft_world();
    hk_world_set_damping(world, 0.1f);
    HkSoftBodyId chain = hk_chain_new(
        world, &(HkChainDef){.from = V(0, 3, 0), .to = V(length, 3, 0), .particles = last + 1, .mass = 2.5f});
    hk_particle_pin(chain, 0);
    hk_particle_move_pin(chain, last, V(span, 3, 0));
    run_for(world, 12);

    double a = catenary_parameter(span, length);
    double sag = a * (cosh(0.5 * span / a) - 1);
    double error = 0;
    for (int i = 0; i <= last; i++) {
        double arc = length * ((double)i / last - 0.5);
        vec3s expected = V(0.5 * span + a * asinh(arc / a), 3 - sag + hypot(a, arc) - a, 0);
        error = worst(error, glms_vec3_distance(hk_particle_position(chain, i), expected));
    }
    assert_within("a chain's furthest particle from the catenary (% of the sag)", 100 * error / sag, 1);
    hk_world_free(world);
}
END_TEST

/* Pulls on one particle until everything is at rest, and returns how far that has moved it. */
static double give_under_load(HkSoftBodyId soft, int particle, vec3s force)
{
    hk_world_set_damping(soft.world, 1e-4f);
    vec3s start = hk_particle_position(soft, particle);
    while (hk_world_time(soft.world) < 4) {
        hk_particle_apply_force(soft, particle, force);
        hk_world_step(soft.world);
    }
    return glms_vec3_distance(hk_particle_position(soft, particle), start);
}

static double error_of_stretch(int particles, float dt, float max_substep)
{
    const float compliance = 0.004f, load = 30;
    HkWorld *world = weightless_soft_world();
    set_step(world, dt);
    HkSoftBodyId chain = hk_chain_new(world, &(HkChainDef){.to = V(0.6f, 0, 0.8f),
                                                           .particles = particles,
                                                           .mass = 3,
                                                           .compliance = compliance,
                                                           .max_substep = max_substep});
    hk_particle_pin(chain, 0);
    double stretch = give_under_load(chain, particles - 1, V(0.6f * load, 0, 0.8f * load));
    hk_world_free(world);
    return fabs(stretch / (compliance * load) - 1);
}

START_TEST(a_thread_stretches_by_its_compliance_whatever_the_step)
{
    double single = 0, many = 0;
    for (int rate = 15; rate <= 960; rate *= 4) {
        single = worst(single, error_of_stretch(2, 1.0f / (float)rate, 1));
        many = worst(many, error_of_stretch(11, 1.0f / (float)rate, 0));
    }
    assert_within("one thread's stretch, undivided steps of 1/15 to 1/960 s (%)", 100 * single, 0.1);
    assert_within("a chain's stretch, steps of 1/15 to 1/960 s (%)", 100 * many, 1);
}
END_TEST

/* A cell's rigid sides carry nothing when it is pulled along its diagonal. */
START_TEST(a_cloth_shears_by_its_compliance)
{
    HkWorld *world = weightless_soft_world();
    HkSoftBodyId cell = hk_cloth_new(world, &(HkClothDef){.across = V(0.6f, 0.8f, 0),
                                                          .along = V(0.6f, -0.8f, 0),
                                                          .columns = 2,
                                                          .rows = 2,
                                                          .mass = 2,
                                                          .shear_compliance = 0.01f});
    hk_particle_pin(cell, 0);
    assert_within("a cell's shear (%)", 100 * (give_under_load(cell, 3, V(7, 0, 0)) / 0.07 - 1), 1);
    hk_world_free(world);
}
END_TEST

START_TEST(a_load_on_a_chain_swings_like_a_pendulum)
{
    const float length = 2, chain_mass = 0.5f, load = 3, angle = 0.1f;
    HkWorld *world = soft_world();
    vec3s end = V(length * sinf(angle), -length * cosf(angle), 0);
    HkSoftBodyId chain = hk_chain_new(world, &(HkChainDef){.to = end, .particles = 11, .mass = chain_mass});
    HkBodyId ball = ADD(world, .shape = hk_sphere(0.1f), .mass = load, .position = end);
    hk_particle_pin(chain, 0);
    hk_particle_attach(chain, 10, ball);

    double gap = 0;
    for (int crossings = 0; crossings < 7 && hk_world_time(world) < 20;) {
        float before = hk_body_position(ball).x;
        hk_world_step(world);
        crossings += before * hk_body_position(ball).x < 0;
        gap = worst(gap, glms_vec3_distance(hk_body_position(ball), hk_particle_position(chain, 10)));
    }
    double period =
        2 * GLM_PI * sqrtf(length * (load + chain_mass / 3) / (GRAVITY * (load + chain_mass / 2)));
    assert_within("the period of a load on a chain (%)", 100 * (hk_world_time(world) / (3.25 * period) - 1),
                  0.5);
    assert_within("its attachment's gap (mm)", 1000 * gap, 0.1);
    hk_world_free(world);
}
END_TEST

START_TEST(a_level_cloth_falls_through_still_air_at_its_terminal_speed)
{
    HkWorld *world = soft_world();
    HkSoftBodyId cloth = add_square_cloth(world, V(0, 5, 0), 2, 1.2f);
    /* The frame keeps the cloth spread out. */
    HkBodyId frame = ADD(world, .shape = hk_box(1, 0.1f, 1), .mass = 0.8f, .position = V(0, 5, 0));
    for (int i = 0; i < 4; i++)
        hk_particle_attach(cloth, i, frame);
    while (hk_world_time(world) < 2) {
        hk_soft_body_apply_wind(cloth, V(0, 0, 0));
        hk_world_step(world);
    }
    double terminal = sqrt(2 * GRAVITY / (0.75 * 4));
    assert_within("a parachute's terminal speed (%)", 100 * (speed_of(frame) / terminal - 1), 1);
    hk_world_free(world);
}
END_TEST

/* ---- Solids ---- */

static double error_of_hanging_bar(float poissons_ratio)
{
    const float length = 2, density = 800, modulus = 2e6f;
    HkWorld *world = soft_world();
    hk_world_set_damping(world, 1e-4f);
    HkSoftBodyId bar = hk_solid_new(world, &(HkSolidDef){.half_size = V(0.1f, 0.1f, length / 2),
                                                         .cells = {2, 2, 20},
                                                         .density = density,
                                                         .youngs_modulus = modulus,
                                                         .poissons_ratio = poissons_ratio});
    hk_world_set_gravity(world, V(0, 0, GRAVITY));
    for (int i = 0; i < 9; i++)
        hk_particle_pin(bar, i);
    run_for(world, 1.5);

    double stretch = 0;
    for (int i = 0; i < 9; i++)
        stretch += (hk_particle_position(bar, 9 * 20 + i).z - length / 2) / 9;
    hk_world_free(world);
    return stretch / (density * GRAVITY * length * length / (2 * modulus)) - 1;
}

START_TEST(a_bar_stretches_under_its_own_weight_as_theory_says)
{
    assert_within("a hanging bar's stretch, Poisson's ratio 0 (%)", 100 * error_of_hanging_bar(0), 2);
    assert_within("a hanging bar's stretch, Poisson's ratio 0.3 (%)", 100 * error_of_hanging_bar(0.3f), 2);
}
END_TEST

START_TEST(a_stretched_cube_narrows_by_poissons_ratio)
{
    HkWorld *world = weightless_soft_world();
    HkSolidDef def = jelly_at(V(0, 0, 0));
    def.cells[0] = def.cells[1] = def.cells[2] = 1;
    def.damping_time = 0.1f;
    HkSoftBodyId cube = hk_solid_new(world, &def);
    /* An even stress loads each corner with a third of the triangles that meet there. */
    const float stress = 200, shares[8] = {2, 1, 1, 2, 1, 2, 2, 1};
    while (hk_world_time(world) < 3) {
        for (int i = 0; i < 8; i++)
            hk_particle_apply_force(cube, i, V((i % 2 ? stress : -stress) * shares[i] / 6, 0, 0));
        hk_world_step(world);
    }
    vec3s strain =
        glms_vec3_subs(glms_vec3_sub(hk_particle_position(cube, 7), hk_particle_position(cube, 0)), 1);
    assert_within("a pulled cube's strain (%)", 100 * (strain.x * def.youngs_modulus / stress - 1), 1);
    assert_within("its narrowing (%)", 100 * (-strain.y / strain.x / def.poissons_ratio - 1), 1);
    hk_world_free(world);
}
END_TEST

START_TEST(damping_does_not_slow_a_solid_that_flies_and_spins)
{
    HkWorld *world = weightless_soft_world();
    HkSoftBodyId jelly = add_jelly(world, V(0, 0, 0));
    set_all_velocities(jelly, V(1, 0.5f, 0), V(1, 3, 2));
    HkTotals before = hk_inspect_totals(world);
    run_for(world, 2);
    HkTotals after = hk_inspect_totals(world);
    assert_within("a spinning jelly's momentum (%)",
                  100 * glms_vec3_distance(before.momentum, after.momentum) / glms_vec3_norm(before.momentum),
                  0.01);
    assert_within("its angular momentum (%)",
                  100 * glms_vec3_distance(before.angular_momentum, after.angular_momentum) /
                      glms_vec3_norm(before.angular_momentum),
                  0.1);
    hk_world_free(world);
}
END_TEST

/* All of its energy is elastic at first, and much of it is kinetic a moment later. */
START_TEST(the_totals_count_elastic_energy)
{
    HkWorld *world = weightless_soft_world();
    HkSolidDef def = jelly_at(V(0, 0, 0));
    def.damping_time = 0;
    def.max_substep = 1e-4f;
    HkSoftBodyId softs[] = {
        hk_solid_new(world, &def),
        hk_chain_new(world,
                     &(HkChainDef){.to = V(0, 1, 0), .particles = 5, .mass = 900, .compliance = 1e-5f})};
    for (int s = 0; s < 2; s++) {
        for (int i = 0; i < hk_soft_body_particle_count(softs[s]); i++)
            hk_particle_set_position(softs[s], i,
                                     glms_vec3_mul(hk_particle_position(softs[s], i), V(0.96f, 1.1f, 0.96f)));
    }
    double start = total_energy(world);
    run_for(world, 0.05);
    ck_assert_double_gt(hk_inspect_totals(world).kinetic_energy, 0.7 * start);
    assert_within("the energy of a released solid and chain (%)", 100 * (total_energy(world) / start - 1), 1);
    hk_world_free(world);
}
END_TEST

START_TEST(a_solid_recovers_from_being_flattened_mirrored_or_yanked)
{
    const vec3s scales[] = {V(1, 0, 1), V(1, -0.7f, 1), V(0.1f, 0.1f, 0.1f), V(1, 8, 1)};
    double error = 0;
    for (int trial = 0; trial < 4; trial++) {
        HkWorld *world = weightless_soft_world();
        hk_world_set_damping(world, 0.1f);
        HkSoftBodyId jelly = add_jelly(world, V(0, 0, 0));
        for (int i = 0; i < hk_soft_body_particle_count(jelly); i++)
            hk_particle_set_position(jelly, i, glms_vec3_mul(hk_particle_position(jelly, i), scales[trial]));
        run_for(world, 2);
        error = worst(error, fabs(volume_of(jelly) - 1));
        ck_assert_double_lt(hk_inspect_totals(world).potential_energy, 1);
        hk_world_free(world);
    }
    assert_within("a jelly's volume 2 s after it was flat, inside out, tiny or long (%)", 100 * error, 0.1);
}
END_TEST

START_TEST(a_solid_is_stable_up_to_the_stated_limit_and_is_softened_beyond_it)
{
    HkWorld *world = soft_world();
    hk_world_on_message(world, NULL, NULL);
    add_floor(world, ROUGH);
    HkSolidDef def = jelly_at(V(0, 0.7f, 0));
    def.cells[0] = def.cells[1] = def.cells[2] = 2;
    def.damping_time = 0;
    def.youngs_modulus = 2e11f;
    ck_assert(!hk_soft_body_is_valid(hk_solid_new(world, &def)));
    def.youngs_modulus =
        strtof(strstr(hk_world_last_message(world), "above about") + strlen("above about"), NULL);
    HkSoftBodyId block = hk_solid_new(world, &def);
    ck_assert(hk_soft_body_is_valid(block));

    double start = total_energy(world);
    run_for(world, 0.5);
    ck_assert_double_lt(total_energy(world), start);
    ck_assert_double_eq_tol(volume_of(block), 1, 1e-3);
    set_step(world, 1.0f / 20);
    run_for(world, 2);
    ck_assert_ptr_nonnull(strstr(hk_world_last_message(world), "made softer"));
    ck_assert_double_eq_tol(volume_of(block), 1, 1e-3);
    ck_assert_double_lt(top_speed_of(block), 0.1);
    hk_world_free(world);
}
END_TEST

/* ---- All kinds ---- */

START_TEST(soft_bodies_obey_the_worlds_gravity_damping_and_step)
{
    const vec3s gravity = V(1, -3, 2);
    for (int rate = 60; rate <= 240; rate *= 4) {
        HkWorld *world = soft_world();
        set_step(world, 1.0f / (float)rate);
        hk_world_set_gravity(world, gravity);
        HkSoftBodyId softs[] = {add_square_cloth(world, V(0, 0, 0), 5, 1), add_jelly(world, V(0, 0, 0))};
        run_for(world, 0.5);
        for (int i = 0; i < 2; i++)
            ck_assert_float_lt(glms_vec3_distance(centre_of_mass(softs[i]), glms_vec3_scale(gravity, 0.125f)),
                               0.002f);

        hk_world_set_gravity(world, V(0, 0, 0));
        hk_world_set_damping(world, 0.25f);
        run_for(world, 0.5);
        for (int i = 0; i < 2; i++)
            ck_assert_double_eq_tol(top_speed_of(softs[i]), 0.25 * glms_vec3_norm(gravity), 0.002);
        hk_world_free(world);
    }
}
END_TEST

static uint64_t hash_of_run(const HkHooks *hooks, const HkParticleHooks *particle_hooks, double seconds)
{
    HkWorld *world = world_with(hooks, HK_LAST_SHEET);
    hk_world_add_particle_hooks(world, particle_hooks);
    allow_sleep(world);
    add_playground(world, HK_LAST_SHEET);
    add_soft_playground(world);
    run_for(world, seconds);

    HkTotals totals = hk_inspect_totals(world);
    uint64_t hash = hash_bytes(0, &totals, sizeof totals);
    HkSoftBodyView soft;
    for (int cursor = 0; hk_inspect_next_soft_body(world, &cursor, &soft);)
        hash = hash_bytes(hash, soft.positions, (size_t)soft.particle_count * sizeof *soft.positions);
    hk_world_free(world);
    return hash;
}

START_TEST(a_run_with_soft_bodies_repeats_bit_for_bit)
{
    uint64_t first = hash_of_run(&answers, &particle_answers, 1);
    ck_assert_uint_ne(hash_of_run(&answers, &particle_answers, 0.9), first);
    ck_assert_uint_eq(hash_of_run(&answers, &particle_answers, 1), first);
}
END_TEST

static void corrupt_projection(const HkDistanceConstraint *constraint, float dt, HkParticle *a, HkParticle *b)
{
    project_distance_constraint(constraint, dt, a, b);
    corrupt(a, sizeof *a);
}

static mat3s corrupt_strain(mat3s deformation)
{
    mat3s strain = green_strain(deformation);
    corrupt(&strain, sizeof strain);
    return strain;
}

static HkCornerForces corrupt_forces(const HkRestShape *rest, mat3s stress)
{
    HkCornerForces result = tetrahedron_forces(rest, glms_mat3_scale(stress, -1));
    corrupt(&result, sizeof result);
    return result;
}

static mat3s unwritten_inverse(const HkTetrahedron *at_rest)
{
    (void)at_rest;
    return glms_mat3_zero();
}

static void corrupt_axis(const HkContact *contact, const HkBody *a, const HkBody *b, HkAxis *axis)
{
    prepare_axis(contact, a, b, axis);
    corrupt(axis, sizeof *axis);
}

/* A hang or a crash fails this test in any build. Memory errors need the sanitizers to show up. */
START_TEST(soft_bodies_survive_hooks_that_return_anything)
{
    uint64_t right = hash_of_run(&answers, &particle_answers, 0.4);
    for (int trial = 0; trial < 5; trial++) {
        corruption = (Random){trial};
        HkHooks hooks = answers;
        HkParticleHooks wrong = particle_answers;
        wrong.project_distance_constraint = trial % 5 == 0 ? corrupt_projection : project_distance_constraint;
        wrong.green_strain = trial % 5 == 1 ? corrupt_strain : green_strain;
        wrong.tetrahedron_forces = trial % 5 == 2 ? corrupt_forces : tetrahedron_forces;
        wrong.inverse_rest_edges = trial % 5 == 3 ? unwritten_inverse : inverse_rest_edges;
        hooks.prepare_axis = trial % 5 == 4 ? corrupt_axis : prepare_axis;
        ck_assert_uint_ne(hash_of_run(&hooks, &wrong, 0.4), right);
    }
}
END_TEST

SUITE_WITH_LONG_RUNS(
    soft_bodies,
    (a_bar_stretches_under_its_own_weight_as_theory_says, a_run_with_soft_bodies_repeats_bit_for_bit),
    a_chain_hangs_in_a_catenary, a_thread_stretches_by_its_compliance_whatever_the_step,
    a_cloth_shears_by_its_compliance, a_load_on_a_chain_swings_like_a_pendulum,
    a_level_cloth_falls_through_still_air_at_its_terminal_speed, a_stretched_cube_narrows_by_poissons_ratio,
    damping_does_not_slow_a_solid_that_flies_and_spins, the_totals_count_elastic_energy,
    a_solid_recovers_from_being_flattened_mirrored_or_yanked,
    a_solid_is_stable_up_to_the_stated_limit_and_is_softened_beyond_it,
    soft_bodies_obey_the_worlds_gravity_damping_and_step, soft_bodies_survive_hooks_that_return_anything)
