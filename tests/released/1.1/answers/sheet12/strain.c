/* Task 12.4: deformation and strain (worksheets/sheet12).
 * Look at scene 145; check with `./hooke check 12.4`.
 *
 * However its four corners have moved, one matrix takes all the edges of a tetrahedron at rest to its edges
 * now. That matrix also contains any turn of the whole tetrahedron. The strain leaves the turn out, and keeps
 * only the stretching and shearing. */
#include <hooke/sheet12/hooks.h>

static mat3s edge_matrix(const HkTetrahedron *tetrahedron)
{
    const vec3s *corners = tetrahedron->corners;
    mat3s edges;
    edges.col[0] = glms_vec3_sub(corners[1], corners[0]);
    edges.col[1] = glms_vec3_sub(corners[2], corners[0]);
    edges.col[2] = glms_vec3_sub(corners[3], corners[0]);
    return edges;
}

/* Return the inverse of the matrix whose columns lead from corner 0 to corners 1, 2 and 3. */
mat3s inverse_rest_edges(const HkTetrahedron *at_rest)
{
    mat3s rest_edges = edge_matrix(at_rest);
    return glms_mat3_inv(rest_edges);
}

/* Return the matrix that takes each edge at rest to the same edge now. */
mat3s deformation_gradient(const HkRestShape *rest, const HkTetrahedron *now)
{
    /* Read from the right: express a vector in the edges at rest, and rebuild it from the edges now. */
    mat3s edges_now = edge_matrix(now);
    return glms_mat3_mul(edges_now, rest->inverse_edges);
}

/* Return the Green strain. It is zero for any deformation that only turns. */
mat3s green_strain(mat3s deformation)
{
    /* Each entry is the dot product of two columns, which are what has become of two axes. */
    mat3s products = glms_mat3_mul(glms_mat3_transpose(deformation), deformation);
    /* At rest, an axis times itself is 1, and times another is 0. */
    products.raw[0][0] -= 1.0f;
    products.raw[1][1] -= 1.0f;
    products.raw[2][2] -= 1.0f;
    return glms_mat3_scale(products, 0.5f);
}
