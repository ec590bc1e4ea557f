/* With the edge matrix from an initialiser, and the strain from dot products as on the sheet. */
#include <hooke/sheet12/hooks.h>

static mat3s shape(const vec3s *x)
{
    mat3s m = {.col = {glms_vec3_sub(x[1], x[0]), glms_vec3_sub(x[2], x[0]), glms_vec3_sub(x[3], x[0])}};
    return m;
}

mat3s inverse_rest_edges(const HkTetrahedron *at_rest)
{
    return glms_mat3_inv(shape(at_rest->corners));
}

mat3s deformation_gradient(const HkRestShape *rest, const HkTetrahedron *now)
{
    return glms_mat3_mul(shape(now->corners), rest->inverse_edges);
}

mat3s green_strain(mat3s f)
{
    mat3s e = glms_mat3_identity();
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            e.raw[i][j] = glms_vec3_dot(f.col[i], f.col[j]) / 2 - e.raw[i][j] / 2;
    return e;
}
