/* Task 12.5: the forces of a tetrahedron (worksheets/sheet12).
 * Look at scenes 146 and 147; check with `./hooke check 12.5`.
 *
 * A deformed tetrahedron stores energy, and pushes each corner in the direction in which that energy falls
 * fastest. We find that in two stages. The stress says how the energy changes with the deformation
 * gradient, and the rest shape says how the deformation gradient changes with each corner. */
#include <hooke/sheet12/hooks.h>

/* Return the energy in each cubic metre: one part for the strain, and one for the change in volume. */
float elastic_energy_density(const HkElasticity *elasticity, mat3s deformation, mat3s strain)
{
    float squares = 0.0f;
    for (int i = 0; i < 3; i++)
        squares += glms_vec3_norm2(strain.col[i]);
    float volume_change = glms_mat3_det(deformation) - 1.0f;
    return elasticity->mu * squares + 0.5f * elasticity->lambda * volume_change * volume_change;
}

/* Return the slopes of that energy: one column for each column of the deformation gradient. Use the strain
 * that you are given. The tetrahedron may be flat, so do not invert anything. */
mat3s elastic_stress(const HkElasticity *elasticity, mat3s deformation, mat3s strain)
{
    mat3s stress = glms_mat3_scale(glms_mat3_mul(deformation, strain), 2.0f * elasticity->mu);

    /* The volume is one column times the cross product of the other two, so that product is its slope. */
    const vec3s *columns = deformation.col;
    float volume_stress = elasticity->lambda * (glms_mat3_det(deformation) - 1.0f);
    stress.col[0] = glms_vec3_muladds(glms_vec3_cross(columns[1], columns[2]), volume_stress, stress.col[0]);
    stress.col[1] = glms_vec3_muladds(glms_vec3_cross(columns[2], columns[0]), volume_stress, stress.col[1]);
    stress.col[2] = glms_vec3_muladds(glms_vec3_cross(columns[0], columns[1]), volume_stress, stress.col[2]);
    return stress;
}

/* Return the force on each of the four corners. */
HkCornerForces tetrahedron_forces(const HkRestShape *rest, mat3s stress)
{
    /* Column i says how the energy density changes with the edge that leads to corner i + 1. */
    mat3s slopes = glms_mat3_mul(stress, glms_mat3_transpose(rest->inverse_edges));

    /* A tetrahedron cannot push itself along, so corner 0 gets the opposite of the other three forces. */
    HkCornerForces result;
    result.forces[0] = glms_vec3_zero();
    for (int i = 0; i < 3; i++) {
        result.forces[i + 1] = glms_vec3_scale(slopes.col[i], -rest->volume);
        result.forces[0] = glms_vec3_sub(result.forces[0], result.forces[i + 1]);
    }
    return result;
}
