/* Soft bodies and measurements for the physics tests. */
#include "soft_rig.h"

#include "support/support.h"

const HkParticleHooks particle_answers = HK_LINKED_PARTICLE_HOOKS;

HkWorld *soft_world(void)
{
    HkWorld *world = default_world();
    hk_world_add_particle_hooks(world, &particle_answers);
    return world;
}

HkWorld *weightless_soft_world(void)
{
    HkWorld *world = soft_world();
    hk_world_set_gravity(world, V(0, 0, 0));
    return world;
}

HkSoftBodyId add_square_cloth(HkWorld *world, vec3s centre, int side, float mass)
{
    return hk_cloth_new(world, &(HkClothDef){.corner = glms_vec3_sub(centre, V(1, 0, 1)),
                                             .across = V(2, 0, 0),
                                             .along = V(0, 0, 2),
                                             .columns = side,
                                             .rows = side,
                                             .mass = mass,
                                             .material = ROUGH});
}

HkSolidDef jelly_at(vec3s centre)
{
    return (HkSolidDef){.position = centre,
                        .half_size = V(0.5f, 0.5f, 0.5f),
                        .cells = {3, 3, 3},
                        .density = 1000,
                        .youngs_modulus = 1e5f,
                        .poissons_ratio = 0.4f,
                        .damping_time = 0.02f,
                        .material = ROUGH};
}

HkSoftBodyId add_jelly(HkWorld *world, vec3s centre)
{
    HkSolidDef def = jelly_at(centre);
    return hk_solid_new(world, &def);
}

void add_soft_playground(HkWorld *world)
{
    hk_particle_pin(add_square_cloth(world, V(0, 0.8f, 0), 6, 5), 0);
    HkSolidDef def = jelly_at(V(1.5f, 0.55f, 0));
    def.cells[0] = def.cells[1] = def.cells[2] = 2;
    hk_solid_new(world, &def);
    HkSoftBodyId chain =
        hk_chain_new(world, &(HkChainDef){.from = V(-2, 1, 0), .to = V(-1, 1, 1), .particles = 8, .mass = 1});
    hk_particle_pin(chain, 0);
    hk_particle_attach(chain, 7, add_cube(world, V(-0.5f, 1, 1.5f), 2, ROUGH));
}

HkSoftBodyView view_of(HkSoftBodyId soft)
{
    HkSoftBodyView view = {0};
    for (int cursor = 0; view.id != soft.id;) {
        if (!hk_inspect_next_soft_body(soft.world, &cursor, &view))
            ck_abort_msg("soft body %d is not listed", soft.id);
    }
    return view;
}

vec3s centre_of_mass(HkSoftBodyId soft)
{
    HkSoftBodyView view = view_of(soft);
    vec3s centre = V(0, 0, 0);
    for (int i = 0; i < view.particle_count; i++)
        centre =
            glms_vec3_add(centre, glms_vec3_scale(view.positions[i], hk_particle_mass(soft, i) / view.mass));
    return centre;
}

void set_all_velocities(HkSoftBodyId soft, vec3s velocity, vec3s spin)
{
    vec3s centre = centre_of_mass(soft);
    for (int i = 0; i < hk_soft_body_particle_count(soft); i++) {
        vec3s offset = glms_vec3_sub(hk_particle_position(soft, i), centre);
        hk_particle_set_velocity(soft, i, glms_vec3_add(velocity, glms_vec3_cross(spin, offset)));
    }
}

double top_speed_of(HkSoftBodyId soft)
{
    HkSoftBodyView view = view_of(soft);
    double speed = 0;
    for (int i = 0; i < view.particle_count; i++)
        speed = worst(speed, glms_vec3_norm(view.velocities[i]));
    return speed;
}

double volume_of(HkSoftBodyId soft)
{
    HkSoftBodyView view = view_of(soft);
    double volume = 0;
    for (int i = 0; i < view.triangle_count; i++) {
        mat3s cone;
        for (int j = 0; j < 3; j++)
            cone.col[j] = glms_vec3_sub(view.positions[view.triangles[3 * i + j]], view.positions[0]);
        volume += glms_mat3_det(cone) / 6;
    }
    return volume;
}

void add_long_runs(Suite *suite, const TTest *const tests[])
{
    TCase *long_runs = tcase_create("long runs");
    tcase_set_tags(long_runs, NO_SANITIZED_CODE);
    for (int i = 0; tests[i]; i++)
        tcase_add_test(long_runs, tests[i]);
    suite_add_tcase(suite, long_runs);
}
