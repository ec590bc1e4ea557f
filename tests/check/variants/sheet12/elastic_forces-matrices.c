/* With traces, and with the cofactors from the Cayley-Hamilton theorem instead of cross products. */
#include <hooke/sheet12/hooks.h>

float elastic_energy_density(const HkElasticity *m, mat3s f, mat3s e)
{
    return m->mu * glms_mat3_trace(glms_mat3_mul(e, e)) + m->lambda / 2 * powf(1 - glms_mat3_det(f), 2);
}

mat3s elastic_stress(const HkElasticity *m, mat3s f, mat3s e)
{
    mat3s p = glms_mat3_scale(glms_mat3_mul(f, e), 2 * m->mu), f2 = glms_mat3_mul(f, f);
    float t = glms_mat3_trace(f), j = glms_mat3_det(f);
    for (int c = 0; c < 3; c++) {
        for (int r = 0; r < 3; r++) {
            float cofactor =
                f2.raw[r][c] - t * f.raw[r][c] + (r == c ? (t * t - glms_mat3_trace(f2)) / 2 : 0);
            p.raw[c][r] += m->lambda * (j - 1) * cofactor;
        }
    }
    return p;
}

HkCornerForces tetrahedron_forces(const HkRestShape *rest, mat3s p)
{
    mat3s h = glms_mat3_transpose(glms_mat3_mul(rest->inverse_edges, glms_mat3_transpose(p)));
    h = glms_mat3_scale(h, -rest->volume);
    HkCornerForces out = {{glms_mat3_mulv(h, (vec3s){{-1, -1, -1}}), h.col[0], h.col[1], h.col[2]}};
    return out;
}
