/* The cases and laws that task 12.5 (The forces of a tetrahedron) is checked with. */
#include "tetrahedra.h"

static const HkElasticity ONLY_MU = {.mu = 3}, ONLY_LAMBDA = {.lambda = 5}, BOTH = {.mu = 3, .lambda = 5};

static mat3s strain_for(Dice *dice, mat3s deformation)
{
    GreenStrainCall call = {.deformation = deformation};
    ASK_SOLUTION(dice, green_strain, &call);
    return call.result;
}

static HkElasticity dice_elasticity(Dice *dice)
{
    const float mu = dice_size(dice, 0.1f, 1e9f);
    return (HkElasticity){mu, dice_chance(dice, 0.1f) ? 0 : dice_size(dice, mu / 10, mu * 30)};
}

/* ---- elastic_energy_density ---- */

static ElasticEnergyDensityCall energy_of(Dice *dice, HkElasticity elasticity, mat3s deformation)
{
    return (ElasticEnergyDensityCall){
        .elasticity = elasticity, .deformation = deformation, .strain = strain_for(dice, deformation)};
}

static void energy_examples(Cases *cases)
{
    Dice *dice = cases_dice(cases);
    EXAMPLE(cases, "At rest, the material should store no energy.", energy_of(dice, BOTH, scaling(1, 1, 1)));
    EXAMPLE(cases, "The part with mu should grow with the square of the strain.",
            energy_of(dice, ONLY_MU, scaling(3, 1, 1)));
    EXAMPLE(cases, "All nine entries of the strain should count.", energy_of(dice, ONLY_MU, shearing(2)));
    EXAMPLE(cases, "The part with lambda should grow with the square of the change in volume.",
            energy_of(dice, ONLY_LAMBDA, scaling(2, 2, 1)));
    EXAMPLE(cases, "A tetrahedron that is inside out should store energy, even without any strain.",
            energy_of(dice, BOTH, scaling(1, -1, 1)));
    SPECIAL_EXAMPLE(cases, "A flat tetrahedron should need no special treatment.",
                    energy_of(dice, BOTH, scaling(1, 0, 1)));
}

static void draw_energy(Dice *dice, ElasticEnergyDensityCall *call)
{
    const HkElasticity elasticity = dice_elasticity(dice);
    *call = energy_of(dice, elasticity, dice_deformation(dice));
}

static bool is_not_negative(const ElasticEnergyDensityCall *given, const ElasticEnergyDensityCall *got)
{
    (void)given;
    return got->result >= 0;
}

HOOK_CHECKS(elastic_energy_density,
            .rule = "The result should be the energy of the strain, plus that of the change in volume.",
            .examples = energy_examples, .draw = draw_energy, .result_is_like = "energy_density",
            .laws = {{is_not_negative, "The stored energy should never be negative."}});

/* ---- elastic_stress ---- */

static ElasticStressCall stress_of(Dice *dice, HkElasticity elasticity, mat3s deformation)
{
    return (ElasticStressCall){
        .elasticity = elasticity, .deformation = deformation, .strain = strain_for(dice, deformation)};
}

static void stress_examples(Cases *cases)
{
    Dice *dice = cases_dice(cases);
    EXAMPLE(cases, "At rest, there should be no stress.", stress_of(dice, BOTH, scaling(1, 1, 1)));
    EXAMPLE(cases, "The part with mu should be the slope of the strain's energy.",
            stress_of(dice, ONLY_MU, scaling(3, 1, 1)));
    EXAMPLE(cases, "The part with lambda should be the slope of the volume's energy.",
            stress_of(dice, ONLY_LAMBDA, scaling(3, 1, 1)));
    EXAMPLE(cases, "When a stretched tetrahedron turns, each column of its stress should turn with it.",
            stress_of(dice, BOTH, with_columns(xyz(0, 3, 0), xyz(-1, 0, 0), xyz(0, 0, 1))));
    EXAMPLE(cases, "A tetrahedron that is inside out should have a stress, even without any strain.",
            stress_of(dice, BOTH, scaling(1, -1, 1)));

    ElasticStressCall call = stress_of(dice, BOTH, scaling(1, 1, 1));
    call.strain = scaling(0.5f, 0, 0);
    EXAMPLE(cases, "The stress should use the strain that is given, even if the deformation has another.",
            call);

    static const char FLAT[] = "A flat tetrahedron should have the stress that opens it up again.";
    SPECIAL_EXAMPLE(cases, FLAT, stress_of(dice, BOTH, scaling(1, 0, 1)));
    SPECIAL_EXAMPLE(cases, FLAT,
                    stress_of(dice, BOTH, with_columns(xyz(2, 0, 0), xyz(1, 0, 1), xyz(0, 0, 1))));
}

/* As in a damped solid, the strain is often not that of the deformation. */
static void draw_stress(Dice *dice, ElasticStressCall *call)
{
    const HkElasticity elasticity = dice_elasticity(dice);
    *call = stress_of(dice, elasticity, dice_deformation(dice));
    if (dice_chance(dice, 0.4f))
        call->strain = strain_for(dice, dice_deformation(dice));
}

static bool gives_no_torque(const ElasticStressCall *given, const ElasticStressCall *got)
{
    vec3s torque = xyz(0, 0, 0);
    float scale = given->elasticity.mu + given->elasticity.lambda;
    for (int i = 0; i < 3; i++) {
        torque = glms_vec3_add(torque, glms_vec3_cross(given->deformation.col[i], got->result.col[i]));
        scale += glms_vec3_norm(given->deformation.col[i]) * glms_vec3_norm(got->result.col[i]);
    }
    return is_near(glms_vec3_norm(torque), 0, scale);
}

HOOK_CHECKS(
    elastic_stress,
    .rule = "Each entry should be the slope of the energy density along that entry of the deformation.",
    .examples = stress_examples, .draw = draw_stress, .result_is_like = "stress",
    .laws = {
        {gives_no_torque, "Turning changes no energy, so the stress should not make the tetrahedron spin."}});

/* ---- tetrahedron_forces ---- */

static TetrahedronForcesCall forces_of(Cases *cases, mat3s rest_edges, mat3s stress)
{
    return (TetrahedronForcesCall){
        .rest = rest_shape_of(cases_dice(cases), spanned_by(xyz(0, 0, 0), rest_edges)), .stress = stress};
}

static void force_examples(Cases *cases)
{
    const mat3s edges = scaling(2, 2, 3);
    EXAMPLE(cases, "Without any stress, there should be no forces.",
            forces_of(cases, edges, scaling(0, 0, 0)));
    EXAMPLE(cases, "A stress along x should pull the two ends of the edge along x together.",
            forces_of(cases, edges, scaling(5, 0, 0)));
    EXAMPLE(cases, "Each column of the stress should act on the corner that lies along its axis.",
            forces_of(cases, edges, with_columns(xyz(0, 5, 0), xyz(0, 0, 7), xyz(3, 0, 0))));
    EXAMPLE(cases, "Each corner should go with a row of the inverse edge matrix.",
            forces_of(cases, with_columns(xyz(2, 0, 0), xyz(2, 2, 0), xyz(0, 0, 3)), scaling(5, 7, 3)));
}

static void draw_forces(Dice *dice, TetrahedronForcesCall *call)
{
    call->rest = rest_shape_of(dice, dice_tetrahedron(dice, dice_size(dice, 1e-3f, 100)));
    const float pressure = dice_size(dice, 0.1f, 1e9f);
    for (int i = 0; i < 3; i++)
        call->stress.col[i] = dice_vector(dice, pressure / 3, pressure * 3);
}

static bool forces_balance(const TetrahedronForcesCall *given, const TetrahedronForcesCall *got)
{
    (void)given;
    vec3s sum = xyz(0, 0, 0);
    float scale = 0;
    for (int i = 0; i < 4; i++) {
        sum = glms_vec3_add(sum, got->result.forces[i]);
        scale += glms_vec3_norm(got->result.forces[i]);
    }
    return is_near(glms_vec3_norm(sum), 0, scale);
}

HOOK_CHECKS(tetrahedron_forces,
            .rule = "Each force should be minus the slope of the tetrahedron's energy for that corner.",
            .examples = force_examples, .draw = draw_forces,
            .laws = {{forces_balance,
                      "The four forces should add up to 0: a tetrahedron cannot push itself along."}});
