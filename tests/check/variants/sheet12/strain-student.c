/* A student's answer: a loop for the edges, and two for the strain. */
#include <hooke/sheet12/hooks.h>

static mat3s edges_of(const HkTetrahedron *t)
{
    mat3s s;
    for (int k = 0; k < 3; k++) {
        s.col[k] = glms_vec3_sub(t->corners[k + 1], t->corners[0]);
    }
    return s;
}

mat3s inverse_rest_edges(const HkTetrahedron *at_rest)
{
    mat3s s0 = edges_of(at_rest);
    s0 = glms_mat3_inv(s0);
    return s0;
}

mat3s deformation_gradient(const HkRestShape *rest, const HkTetrahedron *now)
{
    return glms_mat3_mul(edges_of(now), rest->inverse_edges);
}

mat3s green_strain(mat3s deformation)
{
    mat3s e;
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            float product = glms_vec3_dot(deformation.col[i], deformation.col[j]);
            if (i == j) {
                product = product - 1;
            }
            e.raw[j][i] = product / 2;
        }
    }
    return e;
}
