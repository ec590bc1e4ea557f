/* Inverts with cross products, sums over all four corners, and gets the strain from F - I. */
#include <hooke/sheet12/hooks.h>

mat3s inverse_rest_edges(const HkTetrahedron *t)
{
    vec3s u = glms_vec3_sub(t->corners[1], t->corners[0]);
    vec3s v = glms_vec3_sub(t->corners[2], t->corners[0]);
    vec3s w = glms_vec3_sub(t->corners[3], t->corners[0]);
    mat3s rows = {.col = {glms_vec3_cross(v, w), glms_vec3_cross(w, u), glms_vec3_cross(u, v)}};
    return glms_mat3_scale(glms_mat3_transpose(rows), 1 / glms_vec3_dot(u, rows.col[0]));
}

mat3s deformation_gradient(const HkRestShape *rest, const HkTetrahedron *now)
{
    mat3s f;
    for (int c = 0; c < 3; c++) {
        vec3s weight = rest->inverse_edges.col[c];
        f.col[c] = glms_vec3_scale(now->corners[0], -(weight.x + weight.y + weight.z));
        for (int k = 0; k < 3; k++)
            f.col[c] = glms_vec3_muladds(now->corners[k + 1], weight.raw[k], f.col[c]);
    }
    return f;
}

mat3s green_strain(mat3s g)
{
    for (int k = 0; k < 3; k++)
        g.raw[k][k] -= 1;
    mat3s e;
    for (int r = 0; r < 3; r++)
        for (int c = 0; c <= r; c++)
            e.raw[r][c] = e.raw[c][r] = (g.raw[r][c] + g.raw[c][r] + glms_vec3_dot(g.col[r], g.col[c])) / 2;
    return e;
}
