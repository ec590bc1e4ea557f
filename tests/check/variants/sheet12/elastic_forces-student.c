/* A student's answer: three cross products in an array, and the rows picked out by hand. */
#include <hooke/sheet12/hooks.h>

float elastic_energy_density(const HkElasticity *elasticity, mat3s deformation, mat3s strain)
{
    float squares = 0;
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            squares += strain.raw[i][j] * strain.raw[i][j];
        }
    }
    float delta = glms_mat3_det(deformation) - 1;
    return elasticity->mu * squares + elasticity->lambda / 2 * delta * delta;
}

mat3s elastic_stress(const HkElasticity *elasticity, mat3s deformation, mat3s strain)
{
    float delta = glms_mat3_det(deformation) - 1;
    vec3s c0 = deformation.col[0], c1 = deformation.col[1], c2 = deformation.col[2];
    vec3s faces[3];
    faces[0] = glms_vec3_cross(c1, c2);
    faces[1] = glms_vec3_cross(c2, c0);
    faces[2] = glms_vec3_cross(c0, c1);
    mat3s p;
    for (int k = 0; k < 3; k++) {
        vec3s mixed = glms_mat3_mulv(deformation, strain.col[k]);
        vec3s first = glms_vec3_scale(mixed, 2 * elasticity->mu);
        vec3s second = glms_vec3_scale(faces[k], elasticity->lambda * delta);
        p.col[k] = glms_vec3_add(first, second);
    }
    return p;
}

HkCornerForces tetrahedron_forces(const HkRestShape *rest, mat3s stress)
{
    HkCornerForces result;
    mat3s inv = rest->inverse_edges;
    vec3s sum = glms_vec3_zero();
    for (int k = 0; k < 3; k++) {
        vec3s row = {{inv.col[0].raw[k], inv.col[1].raw[k], inv.col[2].raw[k]}};
        result.forces[k + 1] = glms_vec3_scale(glms_mat3_mulv(stress, row), -rest->volume);
        sum = glms_vec3_add(sum, result.forces[k + 1]);
    }
    result.forces[0] = glms_vec3_negate(sum);
    return result;
}
