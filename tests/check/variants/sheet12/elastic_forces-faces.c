/* Column by column as on the sheet, and each force as the stress on the face opposite its corner. */
#include <hooke/sheet12/hooks.h>

static float growth(mat3s f)
{
    return glms_vec3_dot(f.col[0], glms_vec3_cross(f.col[1], f.col[2])) - 1;
}

float elastic_energy_density(const HkElasticity *m, mat3s f, mat3s e)
{
    float diagonal = e.m00 * e.m00 + e.m11 * e.m11 + e.m22 * e.m22;
    float off = e.m01 * e.m01 + e.m02 * e.m02 + e.m12 * e.m12;
    return m->mu * (diagonal + 2 * off) + m->lambda * growth(f) * growth(f) / 2;
}

mat3s elastic_stress(const HkElasticity *m, mat3s f, mat3s e)
{
    mat3s p;
    p.col[0] = glms_vec3_cross(f.col[1], f.col[2]);
    p.col[1] = glms_vec3_cross(f.col[2], f.col[0]);
    p.col[2] = glms_vec3_cross(f.col[0], f.col[1]);
    p = glms_mat3_scale(p, growth(f) * m->lambda);
    for (int c = 0; c < 3; c++)
        for (int k = 0; k < 3; k++)
            p.col[c] = glms_vec3_muladds(f.col[k], 2 * m->mu * e.raw[k][c], p.col[c]);
    return p;
}

HkCornerForces tetrahedron_forces(const HkRestShape *rest, mat3s p)
{
    mat3s edges = glms_mat3_inv(rest->inverse_edges);
    vec3s x[4] = {{{0, 0, 0}}, edges.col[0], edges.col[1], edges.col[2]};
    HkCornerForces out;
    for (int k = 0; k < 4; k++) {
        vec3s base = x[(k + 1) % 4];
        vec3s area =
            glms_vec3_cross(glms_vec3_sub(x[(k + 2) % 4], base), glms_vec3_sub(x[(k + 3) % 4], base));
        float outward = glms_vec3_dot(area, glms_vec3_sub(base, x[k])) > 0 ? 1 : -1;
        out.forces[k] = glms_mat3_mulv(p, glms_vec3_scale(area, outward / 6));
    }
    return out;
}
